#include "app/files/SgfSplitter.h"

#include "engine/records/Scanner.h"

#include <QRegularExpression>

#include <utility>

namespace noughts {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

QString latin1Start(std::string_view bytes)
{
    constexpr std::size_t enough = 256;
    return QString::fromLatin1(QByteArrayView(bytes.substr(0, enough)));
}

/// Whether this is what follows the end of a value: a property, a point, or the end of the file.
bool followsValue(std::string_view rest)
{
    static const QRegularExpression syntax(
        R"(^(?:[\s;()]*[A-Z]{1,2}\s*\[|\s*\[[a-z]{2}[:\]]|[\s;]*\)[\s)\x1A]*$))");
    return latin1Start(rest).contains(syntax);
}

bool isOneCharacter(QByteArrayView bytes, const Charset& charset)
{
    const Charset::Decoded decoded = charset.decode(bytes);
    return !decoded.hasBadBytes && decoded.text.toUcs4().size() == 1;
}

/// One that cannot be meant counts as none.
Charset declaredCharset(const QString& name)
{
    const auto charset = name.isEmpty() ? std::nullopt : Charset::named(name);
    return charset && !charset->isWide() ? *charset : Charset();
}

/// Anything may stand before the "(;".
std::size_t sgfGameFrom(std::string_view bytes, std::size_t from)
{
    for (std::size_t at = bytes.find('(', from); at != nowhere; at = bytes.find('(', at + 1)) {
        Scanner rest(bytes.substr(at + 1));
        rest.skipSpace();
        if (rest.take(";"))
            return at;
    }
    return nowhere;
}

} // namespace

SgfSplitter::SgfSplitter(const QByteArray& bytes, const CharsetChoices& choices)
    : m_bytes(bytes.constData(), bytes.size()),
      m_choices(choices),
      m_next(sgfGameFrom(m_bytes, 0)),
      m_declaration(declarationFrom(0))
{
}

std::optional<SgfSplitter::Piece> SgfSplitter::next()
{
    const std::size_t begin = m_next;
    if (begin == nowhere)
        return std::nullopt;
    const QString declared = declaredAt(begin);
    Piece piece{.begin = static_cast<qsizetype>(begin), .charset = declaredCharset(declared)};
    Walk game = walk(begin, piece.charset, m_bytes.size());
    piece.choiceKey = m_choices.keyOf(declared, m_bytes.substr(begin, game.end - begin));
    if (const auto chosen = m_choices.find(piece.choiceKey)) {
        piece.charset = *chosen;
        game = walk(begin, piece.charset, m_bytes.size());
    }
    m_next = sgfGameFrom(m_bytes, game.end);
    piece.after = m_bytes.substr(0, m_next).substr(game.end);
    piece.end = static_cast<qsizetype>(game.end);
    piece.hidesSyntax = game.hidesSyntax;

    game.cuts.push_back(game.end);
    for (std::size_t from = begin; const std::size_t cut : game.cuts) {
        const Charset::Decoded part = piece.charset.decode(m_bytes.substr(from, cut - from));
        piece.decoded.text += part.text;
        piece.decoded.hasBadBytes = piece.decoded.hasBadBytes || part.hasBadBytes;
        from = cut;
    }
    return piece;
}

SgfSplitter::Declaration SgfSplitter::declarationFrom(std::size_t from) const
{
    static const QRegularExpression property(R"(^CA\s*\[\s*([\w:.-]{1,40})\s*\])");
    for (std::size_t at = m_bytes.find("CA", from); at != nowhere;
         at = m_bytes.find("CA", at + 1)) {
        Scanner rest(m_bytes.substr(at + 2));
        rest.skipSpace();
        const bool endsAName = at > 0 && m_bytes[at - 1] >= 'A' && m_bytes[at - 1] <= 'Z';
        if (endsAName || !rest.take("["))
            continue;
        if (const auto match = property.match(latin1Start(m_bytes.substr(at))); match.hasMatch())
            return {at, match.captured(1)};
    }
    return {nowhere};
}

QString SgfSplitter::declaredAt(std::size_t begin)
{
    if (m_declaration.at < begin)
        m_declaration = declarationFrom(begin);
    // Text before a CA is already in its charset, so each is tried by its own. One that is only
    // quoted in a value is passed, and only so many, to keep the time in step with the size.
    constexpr int mostQuoted = 8;
    for (int quoted = 0; quoted <= mostQuoted && m_declaration.at != nowhere; ++quoted) {
        const std::size_t reached =
            walk(begin, declaredCharset(m_declaration.name), m_declaration.at).end;
        if (reached == m_declaration.at)
            return m_declaration.name;
        if (reached < m_declaration.at)
            break;
        m_declaration = declarationFrom(reached);
    }
    return {};
}

SgfSplitter::Walk SgfSplitter::walk(std::size_t begin, const Charset& charset, std::size_t limit)
{
    Walk walk{begin + 1};
    for (int depth = 1; depth > 0 && walk.end < limit;) {
        const char byte = m_bytes[walk.end++];
        if (byte == '[')
            passValue(walk, charset);
        depth += static_cast<int>(byte == '(') - static_cast<int>(byte == ')');
    }
    return walk;
}

void SgfSplitter::passValue(Walk& walk, const Charset& charset)
{
    const std::bitset<256>* firstBytes = nullptr;
    bool hasHighByte = false;
    bool isEscaped = false;
    for (std::size_t& at = walk.end; at < m_bytes.size();) {
        const char byte = m_bytes[at++];
        if (std::exchange(isEscaped, false) && (byte & 0x80) == 0)
            continue;
        if (byte == ']' || byte == '\\') {
            if (std::exchange(hasHighByte, false))
                walk.cuts.push_back(at - 1);
            if (byte == ']')
                return;
            isEscaped = true;
        } else if ((byte & 0x80) != 0) {
            hasHighByte = true;
            firstBytes = firstBytes ? firstBytes : &firstBytesOf(charset);
            if ((*firstBytes)[byte & 0xFF] && isSecondByte(at, charset)) {
                walk.hidesSyntax = walk.hidesSyntax || (m_bytes[at] & 0x80) == 0;
                ++at;
            }
        } else if (byte == '\x1B' && m_bytes.substr(at).starts_with('$') &&
                   charset.id().startsWith("ISO-2022-JP")) {
            // Its characters are pairs of any ASCII, up to the next escape.
            at = std::min(m_bytes.find('\x1B', at), m_bytes.size());
            walk.hidesSyntax = true;
        }
    }
}

/// A value's own "]" is never hidden, so that a wrong charset gives bad bytes and loses no move.
bool SgfSplitter::isSecondByte(std::size_t at, const Charset& charset) const
{
    const std::string_view rest = m_bytes.substr(at);
    if (!rest.starts_with(']') && !rest.starts_with('\\'))
        return !rest.empty() && (rest.front() & 0x80) != 0;
    for (const std::string_view end : {"]", R"(\\])"}) {
        if (rest.starts_with(end) && followsValue(rest.substr(end.size())))
            return false;
    }
    return isOneCharacter(m_bytes.substr(at - 1, 2), charset);
}

const std::bitset<256>& SgfSplitter::firstBytesOf(const Charset& charset)
{
    const auto [entry, isNew] = m_firstBytes.try_emplace(charset.id());
    if (isNew) {
        bool endsInBracket = false;
        for (int byte = 0x80; byte <= 0xFF; ++byte) {
            const QByteArray first(1, static_cast<char>(byte));
            entry->second[byte] = !isOneCharacter(first, charset);
            endsInBracket = endsInBracket || isOneCharacter(QByteArray(first + ']'), charset);
        }
        if (!endsInBracket)
            entry->second.reset();
    }
    return entry->second;
}

} // namespace noughts
