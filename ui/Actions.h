#pragma once

#include "ui/Command.h"

#include <QAction>
#include <QActionGroup>
#include <QCoreApplication>
#include <QMenu>

#include <map>

namespace noughts {

/// What the user can ask for, whatever the state of the game. Each has one handler.
struct Actions {
    Q_DECLARE_TR_FUNCTIONS(noughts::Actions)

public:
    explicit Actions(QObject* owner);

    QAction* operator[](Command command) const { return byCommand.at(command); }
    /// Has the actions speak of Black and White, or of X and O.
    void nameSides(bool areStones) const;

    /// The activity on show says what these do.
    std::map<Command, QAction*> byCommand;

    // These do the same in every activity.
    QAction* newGame;
    QAction* open;
    QAction* otherGames;
    QAction* charset;
    QAction* saveAs;
    QAction* diagram;
    /// The same on the toolbar, which has it only in a study.
    QAction* diagramButton;
    QAction* solveFile;
    QAction* sheetOfFile;
    QAction* sheetOfPuzzles;
    QAction* history;
    QAction* progress;
    QAction* copy;
    QAction* paste;
    QAction* hint;
    QAction* findComment;
    QAction* findNext;
    QAction* goToMoves;
    QAction* merge;
    QAction* prove;
    QAction* proveByFours;
    QAction* defend;
    /// On a study's toolbar: Defend within a proof, and else Prove.
    QAction* proofButton;
    QAction* engineLines;
    QAction* addEngine;
    QAction* explorer;
    QAction* explorerGames;
    QAction* explorerSources;
    QAction* host;
    QAction* join;
    QAction* moveList;
    QAction* preferences;
    QAction* fullScreen;
    QAction* howToPlay;
    QAction* quit;
};

/// Sets the text for menus, and the same without its mnemonic for buttons.
void setActionText(QAction& action, const QString& text);
/// Adds one of a set of choices to a menu. Only triggering it calls `chosen`.
QAction* addChoice(QMenu& menu, QActionGroup& group, const QString& text,
                   std::function<void()> chosen);
/// The menu's own set of choices, which outlasts QMenu::clear().
QActionGroup& groupOf(QMenu& menu);
/// A user's text, in which & is no mnemonic.
QString menuText(QString text);

} // namespace noughts
