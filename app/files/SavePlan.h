#pragma once

#include "app/files/GameSource.h"

namespace noughts {

struct GameToSave {
    std::shared_ptr<const TreeRecord> whole;
    /// For the formats that hold no tree.
    Record line;
    /// The files that it was read from or saved to, the latest first.
    QList<FileOrigin> origins{};
    /// Any U+FFFD in it is taken to stand for text that was not decoded.
    bool mayBeUndecoded = false;
    /// GameSource::undecodedSgf(), which is written in its place.
    QByteArray undecodedSgf{};
    /// For a library. With none, it keeps that of the file that it is put back in, or has the
    /// usual.
    std::optional<Charset> charset{};
    /// Of the library that it was read from.
    UndecodedTexts undecoded{};
};

/// What saving a game under a name would do, worked out before anything is written. No other game
/// in the file is ever changed. Whatever cannot be done throws UserError.
class SavePlan {
    Q_DECLARE_TR_FUNCTIONS(noughts::SavePlan)

public:
    enum class Effect {
        Create,
        /// The game takes the place that it was read from.
        PutBack,
        /// The file holds one other game, or something that is none.
        Replace,
        /// The game goes after those that the file holds.
        Add,
    };

    /// The extension chooses the format, except that a file of several games keeps its own.
    SavePlan(GameToSave game, QString path);

    static bool isLibraryName(const QString& path);

    Effect effect() const { return m_effect; }
    /// Whether the game came from this file, however the two are spelled.
    bool isOwnFile() const { return m_origin.has_value(); }
    /// Whether text that was not decoded would be written in its damaged form.
    bool damagesText() const { return m_damagesText; }
    /// That of a library's text. None where any would give the same bytes.
    const std::optional<Charset>& charset() const { return m_charset; }
    /// What would be left out, in sentences. Usually empty.
    QString losses() const;
    /// Why the game does not simply go where it was. Empty for Create and PutBack.
    QString obstacle() const;

    struct Saved {
        GameSource source;
        int index = 0;
    };
    /// Writes all or nothing, and nothing if the file has changed since the plan was made.
    Saved carryOut() const;
    /// Says that the file is left as it is, and why.
    [[noreturn]] void refuse(const QString& reason) const;

private:
    using Format = FileContents::Format;

    void readFile();
    void chooseEffect();
    std::optional<int> findGame() const;
    /// Refuses to put the game back over anything that was not read. True where the file already
    /// has this game, in a form that is not written here.
    bool checkOwnGame();
    /// Without the end of its last line.
    QByteArray gameText() const;
    void writeLibrary();
    void splice(const QByteArray& game);
    bool trySplice(const QByteArray& game);

    GameToSave m_game;
    QString m_path;
    Format m_format;
    std::optional<FileOrigin> m_origin;
    /// None where there is no file.
    std::optional<QByteArray> m_oldBytes;
    /// None where it holds no games.
    std::optional<FileContents> m_old;
    Effect m_effect = Effect::Create;
    int m_index = 0;
    QStringList m_lost;
    bool m_losesPsqDetails = false;
    bool m_damagesText = false;
    std::optional<Charset> m_charset;
    bool m_lacksLetters = false;
    QByteArray m_bytes;
    CharsetChoices m_choices;
};

} // namespace noughts
