#pragma once

#include <QAction>
#include <QActionGroup>
#include <QCoreApplication>
#include <QMenu>

namespace noughts {

/// What the user can ask for, whatever the state of the game. Controllers connect and enable them.
struct Actions {
    Q_DECLARE_TR_FUNCTIONS(noughts::Actions)

public:
    explicit Actions(QObject* owner);

    QAction* newRound;
    QAction* nextRound;
    QAction* undo;
    QAction* redo;
    QAction* stepBack;
    QAction* stepForward;
    QAction* moveNow;
    QAction* pause;
    QAction* playOn;
    QAction* open;
    QAction* saveAs;
    QAction* exportImage;
    QAction* history;
    QAction* copy;
    QAction* paste;
    QAction* hint;
    QAction* moveValues;
    QAction* analyse;
    QAction* review;
    QAction* puzzles;
    QAction* backToGame;
    QAction* resetScore;
    QAction* howToPlay;
    QAction* quit;
};

/// Adds one of a set of choices to a menu. Only triggering it calls `chosen`.
QAction* addChoice(QMenu& menu, QActionGroup& group, const QString& text,
                   std::function<void()> chosen);

} // namespace noughts
