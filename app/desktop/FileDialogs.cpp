#include "app/desktop/FileDialogs.h"

#include "app/files/GameFiles.h"
#include "app/wording/ProblemWords.h"

#include <QCoreApplication>
#include <QListView>

namespace noughts {
namespace {

constexpr auto recentKey = "files/recent";
constexpr int mostRecent = 8;

QFileDialog* makeFileDialog(QWidget& window, const QSettings& settings, const QStringList& filters)
{
    const QString last = recentFiles(settings).value(0);
    auto* dialog =
        new QFileDialog(&window, {}, last.isEmpty() ? QDir::homePath() : QFileInfo(last).path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    return dialog;
}

/// "SGF (*.sgf)" has "sgf".
QString extensionOfFilter(const QString& filter)
{
    return filter.section(u'.', -1).chopped(1);
}

} // namespace

QStringList recentFiles(const QSettings& settings)
{
    return settings.value(recentKey).toStringList();
}

void noteRecentFile(QSettings& settings, const QString& path)
{
    QStringList recent = recentFiles(settings);
    recent.prepend(QFileInfo(path).absoluteFilePath());
    recent.removeDuplicates();
    settings.setValue(recentKey, recent.mid(0, mostRecent));
}

QString fileNameOf(const QString& path)
{
    return ProblemWords::oneLine(QFileInfo(path).fileName());
}

QString stemToOffer(const QString& path)
{
    if (path.isEmpty())
        return "noughts-" + QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmm");
    const QFileInfo file(path);
    return file.dir().exists() ? file.dir().filePath(file.completeBaseName())
                               : file.completeBaseName();
}

QStringList gameFileFilters()
{
    return {QCoreApplication::translate("noughts::FileController", "Games") +
                " (*.sgf *.psq *.txt *.lib *.pos *.rif *.sav *.rec)",
            QCoreApplication::translate("noughts::FileController", "All files") + " (*)"};
}

QFileDialog& askForGameFiles(QWidget& window, const QSettings& settings)
{
    QFileDialog* dialog = makeFileDialog(window, settings, gameFileFilters());
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->open();
    return *dialog;
}

QFileDialog& askForFolder(QWidget& window, const QSettings& settings)
{
    QFileDialog* dialog = makeFileDialog(window, settings, {});
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
    return *dialog;
}

QFileDialog& askForFileToOpen(QWidget& window, const QSettings& settings,
                              const QStringList& filters)
{
    QFileDialog* dialog = makeFileDialog(window, settings, filters);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
    return *dialog;
}

QFileDialog& askForFileToWrite(QWidget& window, const QSettings& settings,
                               const QStringList& filters, const QString& stem,
                               std::function<void(const QString&)> act)
{
    QFileDialog* dialog = makeFileDialog(window, settings, filters);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->setDefaultSuffix(extensionOfFilter(filters.first()));
    dialog->selectFile(stem + u'.' + dialog->defaultSuffix());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString& filter) {
        dialog->setDefaultSuffix(extensionOfFilter(filter));
    });
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog,
                     [dialog, write = std::move(act)](const QString& path) {
                         // Qt takes whatever follows the last dot of "Cup 2024.05.01" for an
                         // extension.
                         const bool isKnown = GameFiles::isNamedAsRecord(path) ||
                                              QStringList{"txt", "png", "svg", "pdf"}.contains(
                                                  QFileInfo(path).suffix().toLower());
                         write(isKnown ? path : path + u'.' + dialog->defaultSuffix());
                     });
    dialog->open();
    // Qt's own dialog would prefer the offered file to a name that an assistive program enters.
    if (auto* files = dialog->findChild<QListView*>("listView"))
        files->clearSelection();
    return *dialog;
}

} // namespace noughts
