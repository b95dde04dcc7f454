#include "app/files/GameSource.h"

#include "app/files/GameFiles.h"
#include "app/files/Links.h"
#include "app/files/Rif.h"
#include "app/session/Names.h"
#include "app/wording/ProblemWords.h"
#include "app/wording/UserError.h"
#include "engine/records/Records.h"
#include "engine/records/RenLib.h"
#include "engine/records/Sgf.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTextCodec>

namespace noughts {
namespace {

/// The value of SGF's CA or of XML's encoding, or else UTF-8.
QTextCodec* declaredCodec(const QByteArray& bytes)
{
    constexpr int longestRoot = 1 << 20;
    static const QRegularExpression declaration(
        R"((?:(?<![A-Z])CA\s*\[\s*|^\s*<\?xml[^>]*encoding=["'])([\w:.-]{1,40})\s*[\]"'])");
    QString name = declaration.match(QString::fromLatin1(bytes.left(longestRoot))).captured(1);
    // Files that say GB2312 use its supersets freely.
    if (name.startsWith("gb", Qt::CaseInsensitive))
        name = "GB18030";
    QTextCodec* codec = QTextCodec::codecForName(name.toLatin1());
    return codec ? codec : QTextCodec::codecForName("UTF-8");
}

/// SGF's values may hold any byte, so only what stands before its first game counts.
bool isBinary(const QString& text)
{
    constexpr char16_t endOfDosFile = 0x1A;
    static const QRegularExpression sgfStart(R"(\(\s*;)");
    const QString start = text.left(4096);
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

GameList gamesInFile(const QByteArray& bytes, const QString& path, QTextCodec* chosen)
{
    const auto view = [](const QByteArray& all) {
        return std::string_view(all.data(), all.size());
    };
    if (isRenLib(view(bytes))) {
        // The format declares no charset, and most libraries that are not ASCII are Chinese.
        const Decoder decode =
            [codec = chosen ? chosen : QTextCodec::codecForName("GB18030")](std::string_view text) {
                return codec->toUnicode(text.data(), static_cast<int>(text.size())).toStdString();
            };
        return {{[=] { return readRenLib(view(bytes), decode); }}};
    }
    // Nothing in a .pos file tells it from other bytes.
    if (path.endsWith(".pos", Qt::CaseInsensitive))
        return {{[=] { return readPos(view(bytes)); }}};
    return gamesInText(QTextCodec::codecForUtfText(bytes, chosen ? chosen : declaredCodec(bytes))
                           ->toUnicode(bytes));
}

} // namespace

GameSource::GameSource(QString path, const std::function<GameList()>& list)
    : m_path(std::move(path))
{
    try {
        m_games = std::make_shared<const GameList>(list());
    } catch (const RecordError& error) {
        refuse(error);
    }
}

GameSource GameSource::ofText(const QString& text)
{
    if (text.size() > GameFiles::largestText)
        throw UserError(
            tr("The text is longer than the limit of %1 MiB.").arg(GameFiles::largestText >> 20));
    return {{}, [&] { return gamesInText(text); }};
}

GameSource GameSource::ofFile(const QString& path, const QString& charset)
{
    QTextCodec* codec = charset.isEmpty() ? nullptr : QTextCodec::codecForName(charset.toLatin1());
    if (!codec && !charset.isEmpty())
        throw UserError(tr("\"%1\" is not a charset, such as %2.").arg(charset, "windows-1251"));
    return {path, [&] { return gamesInFile(GameFiles::readBytes(path), path, codec); }};
}

GameSource GameSource::ofArgument(const QString& argument, const QString& charset)
{
    return GameFiles::isPath(argument) ? ofFile(argument, charset) : ofText(argument);
}

TreeRecord GameSource::read(int index, const std::optional<Rules>& rules) const
{
    if (index >= count())
        refuse(tr("There is no game %1: the last is game %2.").arg(index + 1).arg(count()));
    try {
        TreeRecord whole = games().at(index).read();
        if (rules)
            whole.assume(*rules);
        if (m_path.isEmpty() && whole.record.illegalMove)
            refuse(ProblemWords::illegalMove(*whole.record.illegalMove));
        for (std::string* name : {&whole.record.xName, &whole.record.oName})
            *name = withoutBidiControls(QString::fromStdString(*name)).toStdString();
        return whole;
    } catch (const RecordError& error) {
        refuse(error);
    }
}

std::optional<FileOrigin> GameSource::origin(int index) const
{
    const QFileInfo file(m_path);
    if (!file.isFile())
        return std::nullopt;
    const QByteArray hash = QCryptographicHash::hash(
        QByteArray::fromStdString(writeSgfTree(read(index))), QCryptographicHash::Sha256);
    return FileOrigin{file.canonicalFilePath(), index, QString::fromLatin1(hash.toHex())};
}

void GameSource::refuse(const RecordError& error) const
{
    // Whatever no other reader knows is tried as game text, which such a file was not meant to be.
    using enum RecordError::Kind;
    const bool isDamaged =
        error.kind() == NotAMove && !error.rulesFault() && GameFiles::isNamedAsRecord(m_path);
    refuse(ProblemWords::recordError(isDamaged ? RecordError(Malformed, error.excerpt()) : error));
}

void GameSource::refuse(const QString& reason) const
{
    throw UserError(m_path.isEmpty() ? reason : GameFiles::cannotOpen(m_path, reason));
}

} // namespace noughts
