#pragma once

#include <QDialog>

#include <functional>

namespace noughts {

struct Choice {
    QString button;
    std::function<void()> act;
    bool isDestructive = false;
};

/// Offers the choices and Cancel. The default is the first choice, or Cancel if that one is
/// destructive. It does not block.
QDialog& askToChoose(QWidget* parent, const QString& question, const QList<Choice>& choices);

/// Asks before something that cannot be taken back, with Cancel as the default. It does not block.
void confirm(QWidget* parent, const QString& question, const QString& button,
             std::function<void()> act);

} // namespace noughts
