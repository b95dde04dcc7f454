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

    /// Call it once.
    void setPeople(const QList<Person>& people, int current);

signals:
    void chosen(int index);

protected:
    void changeEvent(QEvent* event) override;

private:
    void display(const Person& person);
    QString labelOf(const Person& person) const;
};

} // namespace noughts
