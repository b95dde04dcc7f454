#pragma once

#include "app/files/CharsetChoices.h"

#include <bitset>
#include <map>
#include <string_view>
#include <vector>

namespace noughts {

/// Cuts the bytes of an SGF file into games, and decodes each by itself. Where a game ends depends
/// on its charset, since in some a character's second byte can be "]" or "\".
class SgfSplitter {
public:
    struct Piece {
        qsizetype begin = 0;
        qsizetype end = 0;
        /// CharsetChoices::keyOf() the game.
        QString choiceKey{};
        Charset charset{};
        Charset::Decoded decoded{};
        /// What stands between it and the next game.
        std::string_view after{};
        /// A byte that could have been SGF's own was taken for part of a character.
        bool hidesSyntax = false;
    };

    /// Both must outlive it.
    SgfSplitter(const QByteArray& bytes, const CharsetChoices& choices);

    /// None after the last.
    std::optional<Piece> next();

private:
    struct Declaration {
        std::size_t at = 0;
        QString name{};
    };

    struct Walk {
        std::size_t end = 0;
        /// The bytes that are SGF's own, though a decoder could join them to those before.
        std::vector<std::size_t> cuts{};
        bool hidesSyntax = false;
    };

    Declaration declarationFrom(std::size_t from) const;
    /// The CA of the game that begins there. Empty where it has none.
    QString declaredAt(std::size_t begin);
    /// Up to the end of the game, or to the first place outside a value from `limit` on.
    Walk walk(std::size_t begin, const Charset& charset, std::size_t limit);
    /// From after a "[" to after its "]".
    void passValue(Walk& walk, const Charset& charset);
    bool isSecondByte(std::size_t at, const Charset& charset) const;
    /// Empty for a charset in which no character ends in "]".
    const std::bitset<256>& firstBytesOf(const Charset& charset);

    std::string_view m_bytes;
    const CharsetChoices& m_choices;
    /// Where the next game begins.
    std::size_t m_next;
    /// The first that has not been passed.
    Declaration m_declaration;
    std::map<QByteArray, std::bitset<256>> m_firstBytes;
};

} // namespace noughts
