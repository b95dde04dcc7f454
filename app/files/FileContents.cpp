#include "app/files/FileContents.h"

#include "app/files/LibraryText.h"
#include "app/files/Links.h"
#include "app/files/Rif.h"
#include "app/files/SgfSplitter.h"
#include "engine/records/GameLines.h"
#include "engine/records/RecordError.h"
#include "engine/records/Records.h"
#include "engine/records/RenLib.h"
#include "engine/records/Sgf.h"

#include <QRegularExpression>

namespace noughts {
namespace {

constexpr qsizetype tellingStart = 4096;

std::string_view viewOfBytes(const QByteArray& bytes)
{
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

/// SGF's values may hold any byte, so only what stands before its first game counts.
bool isBinary(const QString& text)
{
    constexpr char16_t endOfDosFile = 0x1A;
    static const QRegularExpression sgfStart(R"(\(\s*;)");
    const QString start = text.left(tellingStart);
    return std::ranges::any_of(start.left(start.indexOf(sgfStart)), [](QChar each) {
        return each < u' ' && !each.isSpace() && each != endOfDosFile;
    });
}

GameList gamesInText(const QString& text)
{
    if (isBinary(text))
        throw RecordError(RecordError::Kind::Binary);
    if (const auto linked = gamesInLink(text))
        return *linked;
    return isXml(text) ? listRif(text) : listGames(text.toStdString());
}

void addGames(FileContents& file, GameList games, FileContents::Part part)
{
    part.isShared = games.size() > 1;
    for (ListedGame& game : games) {
        addGame(file.games, std::move(game));
        file.parts.push_back(part);
    }
}

void listRenLibFile(FileContents& file)
{
    const auto chosen = file.choices.find({});
    file.format = FileContents::Format::RenLib;
    FileContents::Part part{.end = file.text.size(),
                            .charset = chosen ? *chosen : LibraryText::usualCharset(),
                            .choiceKey = QString()};
    const auto whole = std::make_shared<const TreeRecord>(
        readRenLib(viewOfBytes(file.text), [&](std::string_view text) {
            const Charset::Decoded decoded = part.charset.decode(text);
            part.hasBadBytes = part.hasBadBytes || decoded.hasBadBytes;
            part.isCharsetInDoubt = part.isCharsetInDoubt || (!chosen && !isAscii(text));
            if (decoded.hasBadBytes)
                file.undecoded.bytes.emplace(decoded.text.toStdString(), text);
            return decoded.text.toStdString();
        }));
    file.undecoded.charset = part.charset.id();
    addGames(file, {{[whole] { return *whole; }}}, part);
}

void listSgfFile(FileContents& file, const CharsetChoices& choices)
{
    file.format = FileContents::Format::Sgf;
    SgfSplitter splitter(file.text, choices);
    while (const auto piece = splitter.next()) {
        const std::string_view game =
            viewOfBytes(file.text).substr(piece->begin, piece->end - piece->begin);
        const bool mayBeUtf8 = piece->charset.id() != Charset().id() && !isAscii(game) &&
                               !choices.find(piece->choiceKey) &&
                               !Charset().decode(game).hasBadBytes;
        // Words between games stay where they are. Moves there have fallen out of this game.
        const bool hasLostMoves = piece->after.find(']') != std::string_view::npos;
        addGames(
            file,
            listSgf(piece->decoded.text.toStdString().append(hasLostMoves ? piece->after : "")),
            {.begin = piece->begin,
             .end = piece->end,
             .charset = piece->charset,
             .choiceKey = piece->choiceKey,
             .hasBadBytes = piece->decoded.hasBadBytes,
             .isCharsetInDoubt = mayBeUtf8,
             .hidesSyntax = piece->hidesSyntax});
    }
    if (file.games.empty())
        throw RecordError(RecordError::Kind::Empty);
}

void placeGameLines(FileContents& file)
{
    const std::vector<std::string_view> lines = splitGameLines(viewOfBytes(file.text));
    if (lines.size() != file.parts.size())
        return;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const QByteArrayView game = QByteArrayView(lines[index]).trimmed();
        FileContents::Part& part = file.parts[index];
        part.begin = game.data() - file.text.constData();
        part.end = part.begin + game.size();
        part.isShared = false;
    }
}

/// For the formats that have one charset for the whole file.
void listOtherFile(FileContents& file, const QString& start, const CharsetChoices& choices)
{
    static const QRegularExpression encoding(
        R"(^\s*<\?xml[^>]*encoding\s*=\s*["']([\w:.-]{1,40})["'])");
    const auto declared = Charset::named(encoding.match(start).captured(1));
    const Charset charset =
        choices.find({}).value_or(declared && !declared->isWide() ? *declared : Charset());
    const Charset::Decoded decoded = charset.decode(file.text);
    addGames(file, gamesInText(decoded.text),
             {.end = file.text.size(),
              .charset = charset,
              .choiceKey = QString(),
              .hasBadBytes = decoded.hasBadBytes});
    if (isLink(decoded.text) || isXml(decoded.text))
        return;
    const TextFormat format = formatOf(viewOfBytes(file.text));
    if (format == TextFormat::Psq)
        file.format = FileContents::Format::Psq;
    if (format == TextFormat::GameLines) {
        file.format = FileContents::Format::GameText;
        placeGameLines(file);
    }
}

void listTextFile(FileContents& file)
{
    const auto marked = Charset::ofByteOrderMark(file.bytes);
    const auto forAll = marked ? marked : file.choices.find({});
    bool hasBadBytes = false;
    if (forAll && forAll->isWide()) {
        const Charset::Decoded decoded = forAll->decode(file.bytes);
        file.wide = forAll;
        file.text = decoded.text.toUtf8();
        hasBadBytes = decoded.hasBadBytes;
    }
    CharsetChoices choices = file.choices;
    if (marked || file.wide)
        choices.impose(Charset());

    const QString start = QString::fromUtf8(file.text.left(tellingStart));
    if (!isBinary(start) && !isLink(start) && !isXml(start) &&
        formatOf(viewOfBytes(file.text)) == TextFormat::Sgf)
        listSgfFile(file, choices);
    else
        listOtherFile(file, start, choices);

    if (!marked && !file.wide)
        return;
    for (FileContents::Part& part : file.parts) {
        part.charset = *forAll;
        part.choiceKey = marked ? std::nullopt : std::optional(QString());
        part.hasBadBytes = part.hasBadBytes || hasBadBytes;
    }
}

} // namespace

FileContents FileContents::of(const QByteArray& bytes, const QString& path,
                              const CharsetChoices& choices)
{
    FileContents file{.bytes = bytes, .text = bytes, .choices = choices};
    // Nothing in a .pos file tells it from other bytes.
    const bool isPos = path.endsWith(".pos", Qt::CaseInsensitive);
    if (isRenLib(viewOfBytes(bytes)) && (!isPos || bytes.front() + 1 != bytes.size()))
        listRenLibFile(file);
    else if (isPos)
        addGames(file, {{[bytes] { return readPos(viewOfBytes(bytes)); }}}, {.end = bytes.size()});
    else
        listTextFile(file);
    return file;
}

FileContents FileContents::ofText(const QString& text)
{
    FileContents file;
    addGames(file, gamesInText(text), {});
    return file;
}

QByteArrayView FileContents::textOf(int index) const
{
    const Part& part = parts.at(index);
    return QByteArrayView(text).sliced(part.begin, part.end - part.begin);
}

QString FileContents::hashOf(int index) const
{
    const Part& part = parts.at(index);
    const QByteArrayView game = textOf(index);
    return digestOf(QByteArray(digestOf(game).toLatin1() +
                               (isAscii(game) ? QByteArray() : part.charset.id()) +
                               (part.isShared ? QByteArray::number(index) : QByteArray())));
}

std::optional<QByteArray> FileContents::bytesWith(const QByteArray& otherText) const
{
    if (!wide)
        return otherText;
    const QByteArray afterMark = wide->encode(QString::fromUtf8(text));
    if (!bytes.endsWith(afterMark))
        return std::nullopt;
    return bytes.chopped(afterMark.size()) + wide->encode(QString::fromUtf8(otherText));
}

} // namespace noughts
