#pragma once

#include "ui/Face.h"

#include <QPushButton>

namespace noughts {

/// A button with a person's face and name, whose menu lists the others.
class PersonChooser final : public QPushButton {
    Q_OBJECT

public:
    struct Person {
        QString name;
        Face face;
    };

    PersonChooser();

    /// Replaces the menu. `choose` is given the index of whoever is chosen there.
    void setPeople(const QList<Person>& people, int current,
                   const std::function<void(int)>& choose);

protected:
    void changeEvent(QEvent* event) override;

private:
    void display(const Person& person);
    QString labelOf(const Person& person) const;
};

} // namespace noughts
