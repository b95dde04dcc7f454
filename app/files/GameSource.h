#pragma once

#include "app/files/FileContents.h"
#include "app/files/FileOrigin.h"
#include "engine/records/RecordError.h"

#include <QCoreApplication>

namespace noughts {

/// The games in a file, or in text that was typed or pasted. Whatever cannot be done throws
/// UserError.
class GameSource {
    Q_DECLARE_TR_FUNCTIONS(noughts::GameSource)

public:
    GameSource(QString path, const std::function<FileContents()>& list);

    static GameSource ofText(const QString& text);
    /// `charset` is a choice for the game at `index`, which is remembered if it fits.
    static GameSource ofFile(const QString& path, const QString& charset = {}, int index = 0);
    /// GAME on a command line.
    static GameSource ofArgument(const QString& argument, const QString& charset = {},
                                 int index = 0);

    const FileContents& contents() const { return *m_contents; }
    /// There is at least one.
    const GameList& games() const { return m_contents->games; }
    int count() const { return m_contents->count(); }
    /// Empty for text.
    const QString& path() const { return m_path; }

    /// `rules` are for a game that names none. A file opens up to an illegal move, and text with
    /// one is refused.
    TreeRecord read(int index = 0, const std::optional<Rules>& rules = {}) const;
    /// The same for a command line: a refusal names --charset where that may help.
    TreeRecord pick(int index, const std::optional<Rules>& rules) const;
    /// None for text or a pipe.
    std::optional<FileOrigin> origin(int index) const;

    bool canChooseCharset(int index) const;
    /// The same bytes, with this game and those that declare the same in another charset.
    GameSource withCharset(int index, const Charset& charset) const;
    void rememberCharsets() const;
    /// Names the charset that a game was read in, if that may be the wrong one. Usually empty.
    QString charsetDoubt(int index, bool isDamaged) const;
    /// The same, followed by the option that chooses another.
    QString charsetAdvice(int index, bool isDamaged) const;
    /// The game's own bytes, where it is SGF with text that was not decoded and `whole` is still
    /// as it was read. Otherwise empty.
    QByteArray undecodedSgf(int index, const TreeRecord& whole) const;
    /// The lines of a game's text that depend on its charset, as far as a preview needs them.
    static QStringList sampleOf(const TreeRecord& whole);

private:
    [[noreturn]] void refuse(const RecordError& error) const;
    [[noreturn]] void refuse(const QString& reason) const;

    QString m_path;
    std::shared_ptr<const FileContents> m_contents;
};

} // namespace noughts
