#include "app/files/GameSource.h"

#include "app/files/GameFiles.h"
#include "app/session/Names.h"
#include "app/wording/ProblemWords.h"
#include "app/wording/Sentences.h"
#include "app/wording/UserError.h"
#include "engine/records/Sgf.h"

#include <QFileInfo>

namespace noughts {
namespace {

/// A game that cannot be found without its charset has declared none.
QString choiceKeyOf(const QByteArray& bytes, const QString& path, const CharsetChoices& choices,
                    int index)
{
    try {
        const FileContents file = FileContents::of(bytes, path, choices);
        return index < file.count() ? file.parts.at(index).choiceKey.value_or(QString())
                                    : QString();
    } catch (const RecordError&) {
        return {};
    }
}

} // namespace

GameSource::GameSource(QString path, const std::function<FileContents()>& list)
    : m_path(std::move(path))
{
    try {
        m_contents = std::make_shared<const FileContents>(list());
    } catch (const RecordError& error) {
        refuse(error);
    }
}

GameSource GameSource::ofText(const QString& text)
{
    if (text.size() > GameFiles::largestText)
        throw UserError(
            tr("The text is longer than the limit of %1 MiB.").arg(GameFiles::largestText >> 20));
    return {{}, [&] { return FileContents::ofText(text); }};
}

GameSource GameSource::ofFile(const QString& path, const QString& charset, int index)
{
    const auto given = Charset::named(charset);
    if (!given && !charset.isEmpty())
        throw UserError(tr("\"%1\" is not a charset, such as %2.").arg(charset, "windows-1251"));
    const QByteArray bytes = GameFiles::readBytes(path);
    CharsetChoices choices = CharsetChoices::recall(path, bytes);
    if (given)
        choices.choose(choiceKeyOf(bytes, path, choices, index), *given);
    GameSource source(path, [&] { return FileContents::of(bytes, path, choices); });
    if (given && source.canChooseCharset(index) && !source.contents().parts.at(index).hasBadBytes)
        source.rememberCharsets();
    return source;
}

GameSource GameSource::ofArgument(const QString& argument, const QString& charset, int index)
{
    return GameFiles::isPath(argument) ? ofFile(argument, charset, index) : ofText(argument);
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
            refuse(ProblemWords::illegalMove(*whole.record.illegalMove, whole.record.game));
        for (std::string* name : {&whole.record.xName, &whole.record.oName})
            *name = withoutBidiControls(QString::fromStdString(*name)).toStdString();
        return whole;
    } catch (const RecordError& error) {
        refuse(error);
    }
}

TreeRecord GameSource::pick(int index, const std::optional<Rules>& rules) const
{
    try {
        return read(index, rules);
    } catch (const UserError& error) {
        throw UserError(sentences({error.message(), charsetAdvice(index, true)}));
    }
}

std::optional<FileOrigin> GameSource::origin(int index) const
{
    const QFileInfo file(m_path);
    if (!file.isFile())
        return std::nullopt;
    return FileOrigin{file.canonicalFilePath(), index, contents().hashOf(index)};
}

bool GameSource::canChooseCharset(int index) const
{
    return index < count() && contents().parts.at(index).choiceKey;
}

GameSource GameSource::withCharset(int index, const Charset& charset) const
{
    CharsetChoices choices = contents().choices;
    choices.choose(contents().parts.at(index).choiceKey.value_or(QString()), charset);
    return {m_path, [&] { return FileContents::of(contents().bytes, m_path, choices); }};
}

void GameSource::rememberCharsets() const
{
    contents().choices.remember(m_path, contents().bytes);
}

QString GameSource::charsetDoubt(int index, bool isDamaged) const
{
    if (index >= count())
        return {};
    const FileContents::Part& part = contents().parts.at(index);
    if (part.hasBadBytes)
        return tr("The text was read in the charset %1, and some of it does not fit.")
            .arg(part.charset.name());
    if (part.isCharsetInDoubt || (isDamaged && part.hidesSyntax))
        return tr("The text was read in the charset %1, which may be the wrong one.")
            .arg(part.charset.name());
    return {};
}

QString GameSource::charsetAdvice(int index, bool isDamaged) const
{
    QString doubt = charsetDoubt(index, isDamaged);
    if (!doubt.isEmpty() && canChooseCharset(index))
        doubt += u' ' + tr("--charset NAME chooses another.");
    return doubt;
}

QByteArray GameSource::undecodedSgf(int index, const TreeRecord& whole) const
{
    const bool isUndecoded = contents().format == FileContents::Format::Sgf && !contents().wide &&
                             contents().parts.at(index).hasBadBytes;
    return isUndecoded && writeSgfTree(read(index)) == writeSgfTree(whole)
               ? contents().textOf(index).toByteArray()
               : QByteArray();
}

QStringList GameSource::sampleOf(const TreeRecord& whole)
{
    constexpr int mostLines = 40;
    constexpr int longestLine = 300;
    QStringList sample;
    const auto add = [&](const std::string& text) {
        if (sample.size() == mostLines || isAscii(text))
            return;
        const QString line = ProblemWords::oneLine(QString::fromStdString(text).left(longestLine));
        if (!sample.contains(line))
            sample << line;
    };
    for (const std::string* text : {&whole.record.xName, &whole.record.oName, &whole.record.date,
                                    &whole.ruleName, &whole.resultText})
        add(*text);
    for (GameTree::Node node = GameTree::root; node != GameTree::none && sample.size() < mostLines;
         node = whole.tree.following(node)) {
        const GameTree::Notes& notes = whole.tree.notes(node);
        add(notes.comment);
        for (const auto& [cell, label] : notes.labels)
            add(label);
        add(notes.otherProperties);
    }
    return sample;
}

void GameSource::refuse(const RecordError& error) const
{
    // Whatever no other reader knows is tried as game text, which such a file was not meant to be.
    using enum RecordError::Kind;
    const bool isDamaged = error.kind() == NotAMove && GameFiles::isNamedAsRecord(m_path);
    refuse(ProblemWords::recordError(isDamaged ? RecordError(Malformed, error.excerpt()) : error));
}

void GameSource::refuse(const QString& reason) const
{
    throw UserError(m_path.isEmpty() ? reason : GameFiles::cannotOpen(m_path, reason));
}

} // namespace noughts
