#pragma once

#include <QPushButton>

namespace noughts {

/// A button with a person's name, whose menu lists the others.
class PersonChooser final : public QPushButton {
    Q_OBJECT

public:
    PersonChooser();

    void setPeople(const QStringList& names, int current);

signals:
    void chosen(int index);
};

} // namespace noughts
