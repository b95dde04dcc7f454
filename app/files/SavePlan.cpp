#include "app/files/SavePlan.h"

#include "app/files/GameFiles.h"
#include "app/files/LibraryText.h"
#include "app/files/Losses.h"
#include "app/wording/GameWords.h"
#include "app/wording/ProblemWords.h"
#include "app/wording/Sentences.h"
#include "app/wording/UserError.h"
#include "engine/records/GameText.h"
#include "engine/records/Psq.h"
#include "engine/records/RenLibWriter.h"
#include "engine/records/Sgf.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <filesystem>

namespace noughts {
namespace {

QMap<QString, FileContents::Format> writtenFormats()
{
    using enum FileContents::Format;
    return {{"sgf", Sgf}, {"txt", GameText}, {"psq", Psq}, {"lib", RenLib}};
}

FileContents::Format formatNamedBy(const QString& path)
{
    return writtenFormats().value(QFileInfo(path).suffix().toLower(), FileContents::Format::Other);
}

bool isSameFile(const QString& one, const QString& other)
{
    std::error_code ignored;
    return std::filesystem::equivalent(QFileInfo(one).filesystemFilePath(),
                                       QFileInfo(other).filesystemFilePath(), ignored);
}

bool hasSubstitutes(const QByteArray& utf8)
{
    return utf8.contains("\xEF\xBF\xBD");
}

std::optional<TreeRecord> gameIfReadable(const FileContents& file, int index)
{
    try {
        return file.games.at(index).read();
    } catch (const RecordError&) {
        return std::nullopt;
    }
}

/// Only a tree keeps what follows an illegal move, which in another format may be further games.
bool isWhole(const TreeRecord& game, FileContents::Format format)
{
    return !game.isPartlyRead() &&
           (!game.record.illegalMove || format == FileContents::Format::Sgf ||
            format == FileContents::Format::RenLib);
}

/// Whether a file whose game cannot be read has a damaged one, rather than none.
bool hasMoves(const QByteArray& bytes)
{
    static const QRegularExpression move(R"(\b[a-z]\d\d?\W*[a-z]\d|[BW]\s*\[|\d,\d+,\d)");
    return QString::fromLatin1(bytes).contains(move);
}

} // namespace

SavePlan::SavePlan(GameToSave game, QString path)
    : m_game(std::move(game)), m_path(std::move(path)), m_format(formatNamedBy(m_path))
{
    if (m_format == Format::Other)
        throw UserError(
            tr("Cannot write %1: the name must end in .sgf, .lib, .psq or .txt.").arg(m_path));
    readFile();
    chooseEffect();
    const bool keepsRest = m_effect == Effect::Add || m_effect == Effect::PutBack;
    if (keepsRest)
        m_choices = m_old->choices;
    if (m_effect == Effect::PutBack && checkOwnGame()) {
        m_bytes = *m_oldBytes;
        return;
    }
    if (keepsRest && (m_old->count() > 1 || m_effect == Effect::Add))
        m_format = m_old->format;
    m_lost = Losses::of(*m_game.whole, m_game.line, m_format);
    if (m_format == Format::RenLib) {
        writeLibrary();
        return;
    }
    const QByteArray text = gameText();
    m_damagesText = m_game.mayBeUndecoded && m_effect != Effect::PutBack &&
                    text != m_game.undecodedSgf && hasSubstitutes(text);
    if (keepsRest && m_format == m_old->format && m_format != Format::Psq) {
        splice(text);
    } else {
        m_bytes = text + (m_format == Format::Psq ? "\r\n" : "\n");
        m_choices = {};
    }
}

bool SavePlan::isLibraryName(const QString& path)
{
    return formatNamedBy(path) == Format::RenLib;
}

void SavePlan::readFile()
{
    if (!QFileInfo(m_path).isFile())
        return;
    const auto own = std::ranges::find_if(m_game.origins, [this](const FileOrigin& origin) {
        return isSameFile(origin.path, m_path);
    });
    if (own != m_game.origins.end())
        m_origin = *own;
    m_oldBytes = GameFiles::readBytes(m_path);
    try {
        m_old = FileContents::of(*m_oldBytes, m_path, CharsetChoices::recall(m_path, *m_oldBytes));
    } catch (const RecordError& error) {
        if (error.kind() == RecordError::Kind::TooLarge)
            refuse(ProblemWords::recordError(error));
        if (error.kind() != RecordError::Kind::Empty && hasMoves(*m_oldBytes))
            refuse(tr("Only part of it can be read, and the rest would be lost."));
    }
}

void SavePlan::chooseEffect()
{
    if (!m_oldBytes)
        return;
    m_effect = Effect::Replace;
    if (!m_old)
        return;
    if (const auto index = findGame()) {
        m_effect = Effect::PutBack;
        m_index = *index;
        return;
    }
    const auto first = gameIfReadable(*m_old, 0);
    // What another program has made of the game is kept too.
    const bool isRival = isOwnFile() && first && m_old->format == m_format &&
                         m_format != Format::Psq && m_format != Format::RenLib;
    if (m_old->count() > 1 || isRival) {
        m_effect = Effect::Add;
        m_index = m_old->count();
    } else if (first ? !isWhole(*first, m_old->format) : hasMoves(m_old->text)) {
        refuse(tr("Only part of it can be read, and the rest would be lost."));
    }
    if (isOwnFile() && m_game.mayBeUndecoded &&
        hasSubstitutes(QByteArray::fromStdString(writeSgfTree(*m_game.whole))))
        refuse(tr("Some of its text was not decoded, and would be lost."));
}

std::optional<int> SavePlan::findGame() const
{
    if (!m_origin)
        return std::nullopt;
    const int was = m_origin->index;
    if (was >= 0 && was < m_old->count() && m_old->hashOf(was) == m_origin->hash)
        return was;
    for (int index = 0; index < m_old->count(); ++index) {
        if (!m_old->parts.at(index).isShared && m_old->hashOf(index) == m_origin->hash)
            return index;
    }
    return std::nullopt;
}

bool SavePlan::checkOwnGame()
{
    const FileContents::Part& part = m_old->parts.at(m_index);
    const auto asRead = gameIfReadable(*m_old, m_index);
    const bool isSgf = m_old->format == Format::Sgf;
    if (!asRead || !isWhole(*asRead, m_old->format))
        refuse(tr("Only part of it can be read, and the rest would be lost."));
    const bool keepsBadBytes = m_old->format == Format::RenLib && m_format == Format::RenLib;
    if ((part.hasBadBytes && !keepsBadBytes) || (isSgf && part.isCharsetInDoubt))
        refuse(tr("Some of its text was not decoded, and would be lost."));
    const bool isRewritten =
        m_old->format == m_format && (isSgf || m_format == Format::GameText) && !part.isShared;
    const bool isRecoded = m_game.charset && m_game.charset->id() != part.charset.id();
    if (!isRewritten && !isRecoded && writeSgfTree(*asRead) == writeSgfTree(*m_game.whole))
        return true;
    if (m_old->format == Format::Psq) {
        const QString written = QString::fromStdString(writePsq(asRead->record));
        m_losesPsqDetails =
            part.charset.decode(m_old->bytes).text.simplified() != written.simplified();
    } else if (m_old->format == Format::Other) {
        refuse(tr("It is in a format that Noughts does not write."));
    }
    return false;
}

QByteArray SavePlan::gameText() const
{
    const Game& game = m_game.line.game;
    if (m_format == Format::Sgf && !m_game.undecodedSgf.isEmpty())
        return m_game.undecodedSgf;
    if (m_format == Format::Sgf)
        return QByteArray::fromStdString(writeSgfTree(*m_game.whole)).trimmed();
    if (m_format == Format::GameText)
        return QByteArray::fromStdString(wholeGameText(game));
    if (m_format == Format::Other)
        refuse(tr("It is in a format that Noughts does not write."));
    if (psqCanHoldGame(game))
        return QByteArray::fromStdString(writePsq(m_game.line)).trimmed();
    if (psqCanHold(game.rules()))
        throw UserError(tr("A .psq file holds no set-up or pass. Use .sgf or .txt."));
    throw UserError(tr("A .psq file cannot name its rules, so it would be read as plain gomoku. "
                       "This game is \"%1\". Use .sgf or .txt.")
                        .arg(GameWords::rules(game.rules())));
}

void SavePlan::writeLibrary()
{
    const TreeRecord& whole = *m_game.whole;
    if (!renLibCanHold(whole.rules()))
        throw UserError(tr("A .lib file holds only five in a row on 15×15. This game is \"%1\". "
                           "Use .sgf or .txt.")
                            .arg(GameWords::rules(whole.rules())));
    if (const int longest = longestRenLibLine(whole); longest > mostInRenLibLine)
        throw UserError(tr("RenLib cannot open a line of more than %1 moves. This one has %2, "
                           "counting passes and a label at its end. Use .sgf.")
                            .arg(mostInRenLibLine)
                            .arg(longest));
    const bool keepsCharset = m_effect == Effect::PutBack && m_old->format == Format::RenLib;
    const Charset charset = m_game.charset.value_or(keepsCharset ? m_old->parts.front().charset
                                                                 : LibraryText::usualCharset());
    if (charset.isWide())
        throw UserError(tr("A .lib file cannot be in the charset %1.").arg(charset.name()));
    const LibraryText library =
        LibraryText::of(whole, charset, keepsCharset ? m_old->undecoded : m_game.undecoded);
    if (m_effect == Effect::PutBack && library.hasSubstitutes)
        refuse(tr("Some of its text was not decoded, and would be lost."));
    m_bytes = library.bytes;
    m_lacksLetters = library.lacksLetters;
    m_damagesText = m_game.mayBeUndecoded && library.hasSubstitutes;
    m_choices = {};
    if (!library.isAscii) {
        m_charset = charset;
        m_choices.choose({}, charset);
    }
}

void SavePlan::splice(const QByteArray& game)
{
    if (game != m_game.undecodedSgf)
        m_choices.exempt(game);
    // Among lines of moves alone, one that began with rules would take in those after it.
    const QByteArray usualRules = QByteArray::fromStdString(rulesText(Rules::gomoku()) + ' ');
    const bool mayBeBare = m_format == Format::GameText && game.startsWith(usualRules) &&
                           m_old->count() > 1 &&
                           !startsWithSize(m_old->textOf(0).toByteArray().toStdString());
    if (!(mayBeBare && trySplice(game.mid(usualRules.size()))) && !trySplice(game))
        refuse(tr("This game cannot be put among its others without changing them."));
}

/// Reads the result back, to see that every game is still there by itself.
bool SavePlan::trySplice(const QByteArray& game)
{
    const bool adds = m_effect == Effect::Add;
    QByteArray text = m_old->text;
    if (adds) {
        const QByteArray lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
        text += (text.endsWith('\n') ? QByteArray() : lineEnd) + game + lineEnd;
    } else {
        text.replace(m_old->parts.at(m_index).begin, m_old->textOf(m_index).size(), game);
    }
    const auto bytes = m_old->bytesWith(text);
    if (!bytes || bytes->size() > GameFiles::largestFile)
        return false;
    m_bytes = *bytes;
    try {
        const FileContents after = FileContents::of(m_bytes, m_path, m_choices);
        bool isIntact = after.count() == m_old->count() + static_cast<int>(adds);
        for (int index = 0; isIntact && index < after.count(); ++index)
            isIntact = after.textOf(index) == (index == m_index ? game : m_old->textOf(index));
        return isIntact;
    } catch (const RecordError&) {
        return false;
    }
}

QString SavePlan::losses() const
{
    return sentences(
        {m_lost.isEmpty() ? QString()
                          : tr("A %1 file cannot hold: %2.")
                                .arg(u'.' + writtenFormats().key(m_format), m_lost.join(", ")),
         m_lacksLetters ? tr("The charset %1 lacks some of the letters.").arg(m_charset->name())
                        : QString(),
         m_losesPsqDetails ? tr("The file's move times and tournament are not kept.") : QString(),
         m_damagesText ? tr("Text that was not decoded is missing from this copy.") : QString()});
}

QString SavePlan::obstacle() const
{
    const QString name = ProblemWords::oneLine(QFileInfo(m_path).fileName());
    if (m_effect == Effect::Create || m_effect == Effect::PutBack)
        return {};
    if (isOwnFile())
        return tr("The game in %1 has changed since it was opened.").arg(name);
    return (m_effect == Effect::Add ? tr("%1 holds other games.") : tr("%1 already exists."))
        .arg(name);
}

SavePlan::Saved SavePlan::carryOut() const
{
    const auto now =
        QFileInfo(m_path).isFile() ? std::optional(GameFiles::readBytes(m_path)) : std::nullopt;
    if (now != m_oldBytes)
        throw UserError(tr("Cannot write %1: it has just changed. Save again.").arg(m_path));
    GameSource source(m_path, [this] { return FileContents::of(m_bytes, m_path, m_choices); });
    GameFiles::writeBytes(m_bytes, m_path);
    source.rememberCharsets();
    return {std::move(source), m_index};
}

void SavePlan::refuse(const QString& reason) const
{
    throw UserError(tr("%1 is left as it is. %2 Save under another name.").arg(m_path, reason));
}

} // namespace noughts
