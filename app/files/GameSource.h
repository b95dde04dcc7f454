#pragma once

#include "app/files/FileOrigin.h"
#include "engine/records/RecordError.h"
#include "engine/records/TreeRecord.h"

#include <QCoreApplication>

namespace noughts {

/// The games in a file, or in text that was typed or pasted. Whatever cannot be done throws
/// UserError.
class GameSource {
    Q_DECLARE_TR_FUNCTIONS(noughts::GameSource)

public:
    static GameSource ofText(const QString& text);
    /// `charset` takes the place of the one that the file declares, or that its format usually has.
    static GameSource ofFile(const QString& path, const QString& charset = {});
    /// GAME on a command line.
    static GameSource ofArgument(const QString& argument, const QString& charset = {});

    /// There is at least one.
    const GameList& games() const { return *m_games; }
    int count() const { return static_cast<int>(m_games->size()); }
    /// Empty for text.
    const QString& path() const { return m_path; }

    /// `rules` are for a game that names none. A file opens up to an illegal move, and text with
    /// one is refused.
    TreeRecord read(int index = 0, const std::optional<Rules>& rules = {}) const;
    /// None for text or a pipe.
    std::optional<FileOrigin> origin(int index) const;

private:
    GameSource(QString path, const std::function<GameList()>& list);

    [[noreturn]] void refuse(const RecordError& error) const;
    [[noreturn]] void refuse(const QString& reason) const;

    QString m_path;
    std::shared_ptr<const GameList> m_games;
};

} // namespace noughts
