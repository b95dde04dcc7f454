#include "app/desktop/FileController.h"

#include "app/files/GameFiles.h"
#include "app/wording/ProblemWords.h"
#include "app/wording/UserError.h"
#include "engine/records/GameText.h"
#include "engine/records/Psq.h"
#include "ui/dialogs/PickList.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QScreen>

namespace noughts {
namespace {

constexpr auto recentKey = "files/recent";
constexpr int mostRecent = 8;

QString fileNameOf(const QString& path)
{
    return ProblemWords::oneLine(QFileInfo(path).fileName());
}

} // namespace

FileController::FileController(const Workspace& workspace, QObject* parent)
    : Controller(workspace, parent)
{
    connect(commands().open, &QAction::triggered, this, [this] {
        askForFile(QFileDialog::AcceptOpen,
                   {tr("Games") + " (*.sgf *.psq *.txt *.lib *.pos *.rif *.sav *.rec)",
                    tr("All files") + " (*)"},
                   {}, &FileController::open);
    });
    connect(commands().otherGames, &QAction::triggered, this,
            [this] { askForGame(*m_collection); });
    connect(commands().saveAs, &QAction::triggered, this, [this] {
        QStringList filters{"SGF (*.sgf)", tr("Game text") + " (*.txt)"};
        if (psqCanHoldGame(activities().top().copy().record.game))
            filters << "Piskvork (*.psq)";
        askForFile(QFileDialog::AcceptSave, filters, "sgf", &FileController::save);
    });
    connect(commands().exportImage, &QAction::triggered, this, [this] {
        askForFile(QFileDialog::AcceptSave, {"PNG (*.png)"}, "png", &FileController::exportImage)
            .setWindowTitle(tr("Export Image"));
    });
    connect(commands().copy, &QAction::triggered, this, [this] {
        QGuiApplication::clipboard()->setText(
            QString::fromStdString(gameText(window().board().model().board())));
        window().notice().confirm(tr("The game has been copied."));
    });
    connect(commands().paste, &QAction::triggered, this,
            [this] { paste(QGuiApplication::clipboard()->text()); });
    connect(&window(), &MainWindow::fileDropped, this, &FileController::open);
    connect(&window(), &MainWindow::textDropped, this, &FileController::paste);
    connect(&window().recentMenu(), &QMenu::aboutToShow, this, &FileController::listRecent);
}

void FileController::study(const GameSource& source, int index, TreeRecord whole)
{
    if (!activities().top().allowances().leaving)
        return; // A network match has been taken up while the dialog was open.
    m_collection = source.count() > 1 ? std::optional(source) : std::nullopt;
    commands().otherGames->setVisible(m_collection.has_value());
    // A game opens at its end, and a library at its start.
    const GameTree::Node place = whole.tree.leafCount() > 1 ? GameTree::root : whole.endOfGame();
    const auto shared = std::make_shared<const TreeRecord>(std::move(whole));
    activities().open(source.path().isEmpty() ? tr("Pasted game") : fileNameOf(source.path()),
                      {shared->record,
                       Mark::X,
                       {.whole = shared, .place = place, .origin = source.origin(index)}});
    noteFile(m_collection ? QString() : source.path());
    window().notice().setMessage(GameFiles::warnings(shared->record).join(u' '));
}

void FileController::openSource(const GameSource& source)
{
    if (source.count() > 1)
        askForGame(source);
    else
        study(source, 0, source.read());
}

void FileController::askForGame(const GameSource& source)
{
    QList<QStringList> rows;
    for (const ListedGame& game : source.games()) {
        rows.append({QString::number(rows.size() + 1)});
        for (const std::string* text : {&game.date, &game.xName, &game.oName, &game.about})
            rows.last() << ProblemWords::oneLine(QString::fromStdString(*text));
    }
    auto* dialog = new QDialog(&window());
    auto* list = new PickList({tr("Game"), tr("Date"), "X", "O", tr("Description")}, 3);
    list->setRows(std::move(rows));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Choose a Game"));
    (new QVBoxLayout(dialog))->addWidget(list);
    dialog->layout()->setContentsMargins({});
    dialog->resize(QSize(860, 520).boundedTo(window().screen()->availableSize() * 0.9));
    connect(list, &PickList::closed, dialog, &QDialog::reject);
    connect(list, &PickList::picked, this, [this, dialog, source](int index) {
        dialog->accept();
        attempt([&] { study(source, index, source.read(index)); });
    });
    dialog->open();
}

QFileDialog& FileController::askForFile(QFileDialog::AcceptMode mode, const QStringList& filters,
                                        const QString& extension,
                                        void (FileController::*act)(const QString&))
{
    const QString last = settings().value(recentKey).toStringList().value(0);
    auto* dialog =
        new QFileDialog(&window(), {}, last.isEmpty() ? QDir::homePath() : QFileInfo(last).path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(mode);
    dialog->setNameFilters(filters);
    if (mode == QFileDialog::AcceptSave) {
        dialog->setDefaultSuffix(extension);
        const bool hasFile = !m_file.isEmpty() && m_filedGame == activities().top().scene().subject;
        dialog->selectFile(hasFile ? QFileInfo(m_file).completeBaseName()
                                   : "noughts-" +
                                         QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmm"));
        connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString& filter) {
            dialog->setDefaultSuffix(filter.section(u'.', -1).chopped(1));
        });
    } else {
        dialog->setFileMode(QFileDialog::ExistingFile);
    }
    connect(dialog, &QFileDialog::fileSelected, this, act);
    dialog->open();
    return *dialog;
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

void FileController::save(const QString& path)
{
    attempt([&] {
        const GameCopy copy = activities().top().copy();
        const QString leftOut = GameFiles::write(
            copy.study.whole ? *copy.study.whole : TreeRecord::of(copy.record), copy.record, path);
        remember(path);
        noteFile(path);
        const QString saved = tr("Saved as %1.").arg(fileNameOf(path));
        if (leftOut.isEmpty())
            window().notice().confirm(saved);
        else
            window().notice().setMessage(saved + u' ' + leftOut);
    });
}

void FileController::exportImage(const QString& path)
{
    attempt([&] {
        if (!path.endsWith(".png", Qt::CaseInsensitive))
            throw UserError(tr("Cannot write %1: the name must end in .png.").arg(path));
        QBuffer png;
        window().board().picture().save(&png, "PNG");
        GameFiles::writeBytes(png.data(), path);
        window().notice().confirm(tr("Saved as %1.").arg(fileNameOf(path)));
    });
}

void FileController::paste(const QString& text)
{
    attempt([&] { openSource(GameSource::ofText(text)); });
}

void FileController::attempt(const std::function<void()>& work)
{
    try {
        window().notice().setMessage({});
        work();
    } catch (const UserError& error) {
        window().notice().setMessage(error.message());
    }
}

void FileController::remember(const QString& path)
{
    QStringList recent = settings().value(recentKey).toStringList();
    recent.prepend(QFileInfo(path).absoluteFilePath());
    recent.removeDuplicates();
    settings().setValue(recentKey, recent.mid(0, mostRecent));
}

void FileController::noteFile(const QString& path)
{
    m_filedGame = activities().top().scene().subject;
    m_file = path;
}

void FileController::listRecent()
{
    QMenu& menu = window().recentMenu();
    menu.clear();
    for (const QString& path : settings().value(recentKey).toStringList())
        menu.addAction(menuText(QDir::toNativeSeparators(path)), this,
                       [this, path] { open(path); });
    if (menu.isEmpty())
        menu.addAction(tr("No recent files"))->setEnabled(false);
}

} // namespace noughts
