#pragma once

#include "app/files/CharsetChoices.h"
#include "engine/records/TreeRecord.h"

namespace noughts {

/// The games in the bytes of a file, with where each lies and how it was decoded.
struct FileContents {
    /// Those that are also written, and the rest.
    enum class Format { Sgf, GameText, Psq, RenLib, Other };

    struct Part {
        /// In `text`. Where a game has no bytes to itself, these are of all that share them.
        qsizetype begin = 0;
        qsizetype end = 0;
        bool isShared = false;
        Charset charset{};
        /// None where no choice could change the charset.
        std::optional<QString> choiceKey{};
        bool hasBadBytes = false;
        /// The text is not ASCII, and the user has not said what it is. The file either does not
        /// say, or names another charset for bytes that are valid UTF-8.
        bool isCharsetInDoubt = false;
        /// Were the charset wrong, the game would seem damaged.
        bool hidesSyntax = false;
    };

    QByteArray bytes{};
    /// The same, unless the file is in a wide charset: then it is all in UTF-8.
    QByteArray text{};
    std::optional<Charset> wide{};
    CharsetChoices choices{};
    Format format = Format::Other;
    /// There is at least one, and a part for each.
    GameList games{};
    std::vector<Part> parts{};
    /// Only a library keeps them.
    UndecodedTexts undecoded{};

    /// Only the extension of `path` counts. Both throw RecordError.
    static FileContents of(const QByteArray& bytes, const QString& path,
                           const CharsetChoices& choices);
    /// Of text that was typed or pasted.
    static FileContents ofText(const QString& text);

    int count() const { return static_cast<int>(games.size()); }
    QByteArrayView textOf(int index) const;
    /// FileOrigin::hash.
    QString hashOf(int index) const;
    /// The bytes of a file like this one with other `text`. None where they would not be exact.
    std::optional<QByteArray> bytesWith(const QByteArray& otherText) const;
};

} // namespace noughts
