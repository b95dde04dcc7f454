#include "app/desktop/SaveController.h"

#include "app/desktop/CharsetPreview.h"
#include "app/desktop/FileDialogs.h"
#include "app/files/CharsetChoices.h"
#include "app/files/GameFiles.h"
#include "app/files/LibraryText.h"
#include "app/wording/Sentences.h"
#include "app/wording/UserError.h"
#include "engine/records/Psq.h"
#include "engine/records/RenLibWriter.h"
#include "ui/dialogs/Confirm.h"

namespace noughts {

SaveController::SaveController(MainWindow& window, Activities& activities, QSettings& settings)
    : m_window(window), m_activities(activities), m_settings(settings)
{
    connect(m_window.commands().saveAs, &QAction::triggered, this, [this] {
        QStringList filters{"SGF (*.sgf)", tr("Game text") + " (*.txt)"};
        const QString own = origins().value(0).path;
        // A library is offered as a library again.
        if (renLibCanHold(m_activities.top().copy().record.game.rules()))
            filters.insert(SavePlan::isLibraryName(own) ? 0 : filters.size(), "RenLib (*.lib)");
        if (psqCanHoldGame(m_activities.top().copy().record.game))
            filters << "Piskvork (*.psq)";
        askForFileToWrite(m_window, m_settings, filters, stemToOffer(own),
                          [this](const QString& path) { attempt([&] { save(path); }); });
    });
}

void SaveController::noteOpened(const GameSource& source, int index)
{
    m_source = source;
    m_index = index;
    m_lastCharset.reset();
}

QList<FileOrigin> SaveController::origins() const
{
    Activity& shown = m_activities.top();
    QList<FileOrigin> all = m_origins.value(shown.scene().subject);
    if (const auto own = shown.copy().study.origin; own && !all.contains(*own))
        all << *own;
    return all;
}

void SaveController::save(const QString& path)
{
    const GameCopy copy = m_activities.top().copy();
    GameToSave game{copy.study.whole
                        ? copy.study.whole
                        : std::make_shared<const TreeRecord>(TreeRecord::of(copy.record)),
                    copy.record, origins()};
    if (const StudyActivity* study = m_activities.study())
        game.line = study->lineInFile();
    game.mayBeUndecoded = !game.origins.isEmpty();
    if (m_source) {
        game.undecodedSgf = m_source->undecodedSgf(m_index, *game.whole);
        game.undecoded = m_source->contents().undecoded;
    }
    if (SavePlan::isLibraryName(path) && renLibCanHold(game.whole->rules()) &&
        !LibraryText::of(*game.whole, Charset()).isAscii)
        askForCharset(game, path);
    else
        confirmPlan(SavePlan(std::move(game), path));
}

void SaveController::askForCharset(const GameToSave& game, const QString& path)
{
    const auto preview =
        [game, sample = GameSource::sampleOf(*game.whole).join(u'\n')](const QString& name) {
            const Charset charset = Charset::named(name).value_or(Charset());
            return CharsetDialog::Preview{
                charset.decode(charset.encode(sample)).text,
                LibraryText::of(*game.whole, charset, game.undecoded).lacksLetters
                    ? SavePlan::tr("The charset %1 lacks some of the letters.").arg(name)
                    : tr("A library does not name its charset. Choose the one that its reader's "
                         "computer uses.")};
        };
    const bool isFromLibrary =
        m_source && m_source->contents().format == FileContents::Format::RenLib;
    Charset offered = m_lastCharset.value_or(
        isFromLibrary ? m_source->contents().parts.front().charset : LibraryText::usualCharset());
    // A library that is written over keeps the charset in which it was read.
    if (QFileInfo(path).isFile())
        offered =
            CharsetChoices::recall(path, GameFiles::readBytes(path)).find({}).value_or(offered);
    auto* dialog = new CharsetDialog(fileNameOf(path), tr("&Save"), offered.name(), &m_window);
    connect(dialog, &CharsetDialog::chosen, this, [this, game, path](const QString& name) {
        GameToSave inCharset = game;
        inCharset.charset = m_lastCharset = Charset::named(name);
        attempt([&] { confirmPlan(SavePlan(inCharset, path)); });
    });
    constexpr int mostNodesAtOnce = 10'000;
    openWithPreview(*dialog, game.whole->tree.size() > mostNodesAtOnce ? &m_previewing : nullptr,
                    preview);
}

void SaveController::confirmPlan(const SavePlan& plan)
{
    const auto write = [this, plan, subject = m_activities.top().scene().subject] {
        attempt([&] { carryOut(plan, subject); });
    };
    const QString concern = sentences({plan.obstacle(), plan.losses()});
    if (concern.isEmpty())
        write();
    else if (plan.effect() == SavePlan::Effect::Add)
        confirm(&m_window, concern + u' ' + tr("Add this game at the end of the file?"), tr("&Add"),
                write);
    else if (plan.effect() == SavePlan::Effect::Replace)
        confirm(&m_window, concern + u' ' + tr("Replace the file?"), tr("&Replace"), write);
    else
        confirm(&m_window, concern + u' ' + tr("Save all the same?"), tr("&Save"), write);
}

void SaveController::carryOut(const SavePlan& plan, const QUuid& subject)
{
    const SavePlan::Saved done = plan.carryOut();
    noteRecentFile(m_settings, done.source.path());
    const bool isOnShow = m_activities.top().scene().subject == subject;
    if (const auto origin = done.source.origin(done.index)) {
        QList<FileOrigin> files = isOnShow ? origins() : m_origins.value(subject);
        files.removeIf([&](const FileOrigin& each) { return each.path == origin->path; });
        // A copy that lacks something does not become the game's own file.
        const bool isOwn = plan.isOwnFile() || plan.losses().isEmpty();
        m_origins[subject] = isOwn ? QList{*origin} + files : files + QList{*origin};
        if (StudyActivity* study = m_activities.study(); study && isOnShow && isOwn)
            study->setOrigin(*origin);
    }
    const QString name = fileNameOf(done.source.path());
    m_window.notice().confirm(done.source.count() > 1 ? tr("Saved as game %1 of %2 in %3.")
                                                            .arg(done.index + 1)
                                                            .arg(done.source.count())
                                                            .arg(name)
                                                      : tr("Saved as %1.").arg(name));
    emit saved(done);
}

void SaveController::attempt(const std::function<void()>& work)
{
    try {
        work();
    } catch (const UserError& error) {
        emit refused(error.message());
    }
}

} // namespace noughts
