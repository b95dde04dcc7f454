#pragma once

#include "ui/Actions.h"

#include <QMenuBar>

namespace noughts {

/// Five menus at a time: in a study, Study takes the place of Opponent.
class MenuBar final : public QMenuBar {
    Q_OBJECT

public:
    explicit MenuBar(const Actions& actions);

    void setInStudy(bool isInStudy);

    // These start empty.
    QMenu& recent() const { return *m_recent; }
    QMenu& opponent() const { return *m_opponent; }
    QMenu& engine() const { return *m_engine; }
    /// It has only How to Play.
    QMenu& help() const { return *m_help; }

private:
    void addGameMenu(const Actions& actions);
    void addStudyMenu(const Actions& actions);

    QMenu* m_recent = nullptr;
    QMenu* m_opponent = nullptr;
    QMenu* m_study = nullptr;
    QMenu* m_engine = nullptr;
    QMenu* m_help = nullptr;
};

} // namespace noughts
