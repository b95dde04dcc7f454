#pragma once

#include "app/collection/IndexWriter.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace noughts {

struct CollectingProgress {
    /// The source that is being read.
    QString path{};
    /// From 0 to 1.
    double share = 0;
    int added = 0;
};

/// Returns false to cancel. What has been read by then stays.
using OnCollecting = std::function<bool(const CollectingProgress&)>;

struct CollectingReport {
    /// The games from files that the collection did not have.
    int added = 0;
    bool isCancelled = false;
    /// About the index, and whole sources.
    QStringList warnings{};
    /// About files in a folder, and games in a file.
    QStringList omissions{};
    /// Why a file that is a source by itself could not be read, by its path.
    QMap<QString, QString> failures{};
};

/// Reads sources into the index. It passes over the files that have not changed, and a file that
/// cannot be read keeps the games that it had.
class Collector {
    Q_DECLARE_TR_FUNCTIONS(noughts::Collector)

public:
    /// The writer and the report must outlive it.
    Collector(IndexWriter& writer, CollectingReport& report, OnCollecting onProgress);

    /// The finished rounds that History lists.
    void readRounds(const QString& storePath);
    /// A file, or a folder with all those within it. `rules` are for games that name none.
    void readSource(const QString& path, const std::optional<Rules>& rules);

private:
    struct Pass {
        QString path;
        qint64 source = 0;
        std::optional<Rules> rules{};
        qint64 bytes = 0;
        qint64 bytesDone = 0;
    };

    /// Throws UserError.
    void readFile(const Pass& pass, const QFileInfo& file, const QString& stamp);
    QList<QFileInfo> filesIn(const QString& path);
    bool goesOn(const QString& path, double share);

    IndexWriter& m_writer;
    CollectingReport& m_report;
    OnCollecting m_onProgress;
};

} // namespace noughts
