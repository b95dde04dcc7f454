#include "app/desktop/FileController.h"

#include "app/desktop/FileDialogs.h"
#include "app/files/GameFiles.h"
#include "app/wording/ProblemWords.h"
#include "app/wording/Sentences.h"
#include "app/wording/UserError.h"
#include "engine/records/GameText.h"
#include "ui/dialogs/CharsetDialog.h"
#include "ui/dialogs/PickList.h"
#include "ui/words/SideWords.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScreen>

namespace noughts {

FileController::FileController(MainWindow& window, Activities& activities, QSettings& settings,
                               QObject* parent)
    : QObject(parent),
      m_window(window),
      m_activities(activities),
      m_settings(settings),
      m_saving(window, activities, settings)
{
    connect(m_window.commands().open, &QAction::triggered, this, [this] {
        const QFileDialog& dialog = askForFileToOpen(m_window, m_settings, gameFileFilters());
        connect(&dialog, &QFileDialog::fileSelected, this, &FileController::open);
    });
    connect(m_window.commands().otherGames, &QAction::triggered, this,
            [this] { askForGame(m_opened->source); });
    connect(m_window.commands().charset, &QAction::triggered, this,
            [this] { askForCharset(*m_opened); });
    connect(&m_saving, &SaveController::saved, this, &FileController::noteSaved);
    connect(&m_saving, &SaveController::refused, this, [this](const QString& reason) {
        // The remedy may be another charset.
        const auto origin = m_activities.top().copy().study.origin;
        if (m_opened && origin && origin == m_opened->source.origin(m_opened->index))
            showTrouble(reason, *m_opened, false);
        else
            m_window.notice().setMessage(reason);
    });
    connect(m_window.commands().copy, &QAction::triggered, this, [this] {
        QGuiApplication::clipboard()->setText(
            QString::fromStdString(gameText(m_window.board().model().board())));
        m_window.notice().confirm(tr("The game has been copied."));
    });
    connect(m_window.commands().paste, &QAction::triggered, this,
            [this] { paste(QGuiApplication::clipboard()->text()); });
    connect(&m_window, &MainWindow::fileDropped, this, &FileController::open);
    connect(&m_window, &MainWindow::textDropped, this, &FileController::paste);
    connect(&m_window.menus().recent(), &QMenu::aboutToShow, this, &FileController::listRecent);
}

void FileController::study(const GameSource& source, int index, TreeRecord whole)
{
    if (!m_activities.top().permissions().leaving)
        return; // A network match has been taken up while the dialog was open.
    // A game opens at its end, and a library at its start.
    const GameTree::Node place = whole.tree.leafCount() > 1 ? GameTree::root : whole.endOfGame();
    const auto shared = std::make_shared<const TreeRecord>(std::move(whole));
    const QString name = source.path().isEmpty() ? tr("Pasted game") : fileNameOf(source.path());
    m_activities.open(source.count() > 1 ? name + " #" + QString::number(index + 1) : name,
                      {shared->record,
                       Mark::X,
                       {.whole = shared, .place = place, .origin = source.origin(index)}});
    noteOpened(source, index, *shared);
}

void FileController::noteOpened(const GameSource& source, int index, const TreeRecord& whole)
{
    const bool hasRules = whole.stated == TreeRecord::Stated::Rules;
    m_opened = {source, index, hasRules ? std::optional(whole.rules()) : std::nullopt};
    m_window.commands().otherGames->setVisible(source.count() > 1);
    m_window.commands().charset->setVisible(source.canChooseCharset(index));
    m_saving.noteOpened(source, index);
    showTrouble(sentences(GameFiles::warnings(whole.record)), *m_opened, whole.isPartlyRead());
}

void FileController::showTrouble(const QString& trouble, const Opened& game, bool isDamaged)
{
    const QString doubt = game.source.charsetDoubt(game.index, isDamaged);
    Notice notice{sentences({trouble, doubt})};
    if (!doubt.isEmpty() && game.source.canChooseCharset(game.index))
        notice.button = Button{tr("Choose Charset…"), [this, game] { askForCharset(game); }};
    m_window.notice().display(notice);
}

void FileController::noteSaved(const SavePlan::Saved& saved)
{
    if (!m_opened || QFileInfo(m_opened->source.path()) != QFileInfo(saved.source.path()))
        return;
    m_opened = {saved.source, saved.index};
    m_window.commands().otherGames->setVisible(saved.source.count() > 1);
    m_window.commands().charset->setVisible(saved.source.canChooseCharset(saved.index));
}

void FileController::openSource(const GameSource& source)
{
    if (source.count() > 1)
        askForGame(source);
    else
        openGame({source});
}

void FileController::openGame(const Opened& game)
{
    try {
        study(game.source, game.index, game.source.read(game.index, game.rules));
    } catch (const UserError& error) {
        showTrouble(error.message(), game, true);
    }
}

void FileController::askForCharset(const Opened& game)
{
    const auto inCharset = [game](const QString& name) {
        return game.source.withCharset(game.index, Charset::named(name).value_or(Charset()));
    };
    const auto preview = [inCharset, index = game.index](const QString& name) {
        try {
            const GameSource source = inCharset(name);
            const TreeRecord whole = source.read(index);
            const QStringList sample = GameSource::sampleOf(whole);
            return CharsetDialog::Preview{sample.isEmpty()
                                              ? tr("This game's text is the same in every charset.")
                                              : sample.join(u'\n'),
                                          source.charsetDoubt(index, whole.isPartlyRead())};
        } catch (const UserError& error) {
            return CharsetDialog::Preview{{}, error.message(), false};
        }
    };
    auto* dialog = new CharsetDialog(fileNameOf(game.source.path()), tr("&Open"),
                                     game.source.contents().parts.at(game.index).charset.name(),
                                     preview, &m_window);
    connect(dialog, &CharsetDialog::chosen, this, [this, game, inCharset](const QString& name) {
        attempt([&] {
            const GameSource source = inCharset(name);
            source.rememberCharsets();
            openGame({source, game.index, game.rules});
        });
    });
    dialog->open();
}

void FileController::askForGame(const GameSource& source)
{
    QList<QStringList> rows;
    for (const ListedGame& game : source.games()) {
        rows.append({QString::number(rows.size() + 1)});
        for (const std::string* text : {&game.date, &game.xName, &game.oName, &game.about})
            rows.last() << ProblemWords::oneLine(QString::fromStdString(*text));
    }
    auto* dialog = new QDialog(&m_window);
    auto* list = new PickList({tr("Game"), tr("Date"), SideWords::inAnyGame(Mark::X),
                               SideWords::inAnyGame(Mark::O), tr("Description")},
                              3);
    list->setRows(std::move(rows));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Choose a Game"));
    (new QVBoxLayout(dialog))->addWidget(list);
    dialog->resize(QSize(860, 520).boundedTo(m_window.screen()->availableSize() * 0.9));
    connect(list, &PickList::closed, dialog, &QDialog::reject);
    connect(list, &PickList::picked, this, [this, dialog, source](int index) {
        dialog->accept();
        openGame({source, index});
    });
    dialog->open();
}

void FileController::open(const QString& path)
{
    attempt([&] {
        // Reading a pipe or a device could hold up the window for ever.
        if (const QFileInfo file(path); file.exists() && !file.isFile())
            throw UserError(tr("Cannot open %1: it is not an ordinary file.").arg(path));
        openSource(GameSource::ofFile(path));
        remember(path);
    });
}

void FileController::paste(const QString& text)
{
    attempt([&] { openSource(GameSource::ofText(text)); });
}

void FileController::attempt(const std::function<void()>& work)
{
    try {
        m_window.notice().setMessage({});
        work();
    } catch (const UserError& error) {
        m_window.notice().setMessage(error.message());
    }
}

void FileController::remember(const QString& path)
{
    noteRecentFile(m_settings, path);
}

void FileController::listRecent()
{
    QMenu& menu = m_window.menus().recent();
    menu.clear();
    for (const QString& path : recentFiles(m_settings))
        menu.addAction(menuText(QDir::toNativeSeparators(path)), this,
                       [this, path] { open(path); });
    if (menu.isEmpty())
        menu.addAction(tr("No recent files"))->setEnabled(false);
}

} // namespace noughts
