#include "app/desktop/PaperController.h"

#include "app/desktop/AskForProblems.h"
#include "app/desktop/FileDialogs.h"
#include "app/files/GameFiles.h"
#include "app/paper/Diagrams.h"
#include "app/paper/DrawRequest.h"
#include "app/wording/CoachWords.h"
#include "app/wording/Sentences.h"
#include "app/wording/UserError.h"
#include "ui/dialogs/Confirm.h"
#include "ui/paper/DiagramDialog.h"
#include "ui/paper/DiagramPicture.h"
#include "ui/paper/ProblemSheetDialog.h"
#include "ui/paper/SheetPdf.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QProgressDialog>

namespace noughts {
namespace {

constexpr std::array<std::pair<const char*, bool DiagramStyle::*>, 5> diagramSettings{
    {{"diagram/coloured", &DiagramStyle::isColoured},
     {"diagram/cropped", &DiagramStyle::isCropped},
     {"diagram/numbers", &DiagramStyle::hasNumbers},
     {"diagram/labels", &DiagramStyle::hasLabels},
     {"diagram/coordinates", &DiagramStyle::hasCoordinates}}};

} // namespace

PaperController::PaperController(MainWindow& window, Activities& activities, QSettings& settings,
                                 std::uint64_t seed, Clock clock, QObject* parent)
    : QObject(parent),
      m_window(window),
      m_activities(activities),
      m_settings(settings),
      m_seed(seed),
      m_limits{.time = SheetMaker::usualTime, .clock = std::move(clock)}
{
    const Actions& actions = m_window.commands();
    connect(actions.diagram, &QAction::triggered, this, &PaperController::openDiagram);
    connect(actions.sheetOfPuzzles, &QAction::triggered, this,
            &PaperController::openSheetOfPuzzles);
    connect(actions.sheetOfFile, &QAction::triggered, this, [this] {
        askForProblems(m_window, m_settings,
                       [this](const QString& name, std::vector<Problem> problems) {
                           openSheetOfFile(name, std::move(problems));
                       });
    });
}

void PaperController::openDiagram()
{
    const Scene scene = m_activities.scene();
    Diagram diagram = diagramOf(scene.game.board());
    diagram.labels = scene.guide.labels;
    for (char16_t letter = u'A'; const Cell offer : scene.guide.offers) {
        const QString name{QChar(letter++)};
        if (diagram.board.at(offer) == Mark::None)
            diagram.labels.try_emplace(offer, name);
    }
    for (const auto& [key, choice] : diagramSettings)
        diagram.style.*choice = m_settings.value(key, diagram.style.*choice).toBool();

    auto* dialog = new DiagramDialog(diagram, &m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        for (const auto& [key, choice] : diagramSettings)
            m_settings.setValue(key, dialog->diagram().style.*choice);
    });
    connect(dialog, &DiagramDialog::copyWanted, this, [this, dialog] {
        copy(dialog->diagram());
        dialog->accept();
    });
    connect(dialog, &DiagramDialog::saveWanted, this, [this, dialog] {
        askWhere(*dialog, {"png", "svg", "pdf"}, [this, dialog](const QString& path) {
            if (write(diagramFile(dialog->diagram(), *pictureFormatOf(path)), path, *dialog))
                dialog->accept();
        });
    });
    dialog->open();
}

void PaperController::copy(const Diagram& diagram)
{
    auto* formats = new QMimeData;
    formats->setImageData(diagramImage(diagram));
    formats->setData("image/svg+xml", diagramFile(diagram, PictureFormat::Svg));
    QGuiApplication::clipboard()->setMimeData(formats);
    m_window.notice().confirm(tr("The diagram has been copied."));
}

void PaperController::openSheetOfFile(const QString& name, std::vector<Problem> problems)
{
    auto* dialog = new ProblemSheetDialog(name, &m_window);
    dialog->offerFile(static_cast<int>(problems.size()));
    connect(
        dialog, &ProblemSheetDialog::saveWanted, this, [this, dialog, all = std::move(problems)] {
            saveSheet(*dialog, [all, first = dialog->first(), count = dialog->count(),
                                limits = m_limits](SheetMaker& maker, const std::stop_token& stop,
                                                   Entries& entries) {
                for (int index = first; index < first + count && !stop.stop_requested(); ++index) {
                    Budget budget(limits, stop);
                    entries.addResult(maker.entryFor(all[index], index + 1, budget));
                }
            });
        });
    dialog->open();
}

void PaperController::openSheetOfPuzzles()
{
    const Rules rules = m_activities.scene().game.rules();
    QStringList names{tr("A Bit of Everything")};
    for (const Puzzle::Theme theme : themesFor(rules))
        names << CoachWords::theme(theme, rules);
    auto* dialog = new ProblemSheetDialog(SheetMaker::usualTitle(rules), &m_window);
    dialog->offerPuzzles(names);
    connect(dialog, &ProblemSheetDialog::saveWanted, this, [this, dialog, rules] {
        SheetMaker::Wish wish{rules, dialog->rating()};
        if (dialog->theme() > 0)
            wish.theme = themesFor(rules).at(dialog->theme() - 1);
        saveSheet(*dialog, [wish, count = dialog->count(), limits = m_limits](
                               SheetMaker& maker, const std::stop_token& stop, Entries& entries) {
            maker.makePuzzles(wish, count, limits, stop,
                              [&](const ProblemSheet::Entry& entry) { entries.addResult(entry); });
        });
    });
    dialog->open();
}

void PaperController::saveSheet(ProblemSheetDialog& dialog, const SheetJob& job)
{
    askWhere(dialog, {"pdf"}, [this, &dialog, job](const QString& path) {
        // Making the sheet can take minutes, which must not be in vain.
        if (!QFileInfo(QFileInfo(path).path()).isWritable()) {
            askToChoose(&dialog, tr("You may not write in that folder."), {});
            return;
        }
        makeSheet(dialog.sheet(), dialog.count(), job, path);
        dialog.accept();
    });
}

void PaperController::makeSheet(const ProblemSheet& empty, int count, const SheetJob& job,
                                const QString& path)
{
    if (!m_worker)
        m_worker.emplace(m_seed, m_limits.clock);
    const auto work = m_worker->startAfresh<ProblemSheet::Entry>(
        {}, [job](Entries& entries, CoachWorker::Tools& tools) {
            SheetMaker maker(tools.judge, tools.random);
            job(maker, tools.stop, entries);
        });
    // It is not modal, since setValue() would then run the event loop.
    auto* progress =
        new QProgressDialog(tr("Making the sheet…"), tr("Cancel"), 0, count, &m_window);
    progress->setWindowTitle(tr("Sheet of Problems"));
    progress->setAutoReset(false);
    progress->setValue(0);
    progress->show();
    const auto setBusy = [this](bool isBusy) {
        for (QAction* action :
             {m_window.commands().sheetOfFile, m_window.commands().sheetOfPuzzles})
            action->setEnabled(!isBusy);
    };
    setBusy(true);
    const auto end = [progress, setBusy] {
        progress->hide();
        progress->deleteLater();
        setBusy(false);
    };
    connect(progress, &QProgressDialog::canceled, this, [this, end] {
        m_worker->cancel();
        end();
    });
    connect(progress, &QDialog::rejected, progress, &QProgressDialog::canceled);
    whenReady(work, progress, [progress](const ProblemSheet::Entry& /*entry*/) {
        progress->setValue(progress->value() + 1);
    });
    whenReady(QFuture<void>(work), progress, [=, this] {
        end();
        ProblemSheet sheet = empty;
        sheet.solutionsTitle = SheetMaker::solutionsTitle(sheet.title);
        sheet.entries = work.results();
        const QString shortfall = SheetMaker::shortfall(sheet, count);
        const bool isWritten = !sheet.entries.isEmpty() && write(sheetPdf(sheet), path, m_window);
        if (!shortfall.isEmpty())
            m_window.notice().setMessage(
                sentences({isWritten ? m_window.notice().message() : QString(), shortfall}));
    });
}

void PaperController::askWhere(QDialog& dialog, const QStringList& extensions,
                               const std::function<void(const QString&)>& act)
{
    QStringList filters;
    for (const QString& extension : extensions)
        filters << QString("%1 (*.%2)").arg(extension.toUpper(), extension);
    const QString stem =
        stemToOffer(m_activities.top().copy().study.origin.value_or(FileOrigin()).path);
    askForFileToWrite(dialog, m_settings, filters, stem, [=, &dialog](const QString& path) {
        if (!extensions.contains(QFileInfo(path).suffix().toLower()))
            askToChoose(&dialog, DrawRequest::wrongExtension(path, u'.' + extensions.join(", .")),
                        {});
        else if (QFileInfo::exists(path))
            confirm(&dialog, tr("%1 already exists. Replace the file?").arg(fileNameOf(path)),
                    tr("&Replace"), [act, path] { act(path); });
        else
            act(path);
    });
}

bool PaperController::write(const QByteArray& bytes, const QString& path, QWidget& asker)
{
    try {
        GameFiles::writeBytes(bytes, path);
    } catch (const UserError& error) {
        askToChoose(&asker, error.message(), {});
        return false;
    }
    m_window.notice().confirm(tr("Saved as %1.").arg(fileNameOf(path)));
    return true;
}

} // namespace noughts
