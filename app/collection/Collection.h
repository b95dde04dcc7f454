#pragma once

#include "app/collection/Collector.h"
#include "app/collection/IndexQueries.h"
#include "app/collection/SourceList.h"
#include "app/session/UserFolders.h"
#include "app/wording/UserError.h"

namespace noughts {

/// The games that the explorer counts: the user's own rounds, and the files and folders that they
/// have added. It holds nothing open, so any thread or process may use it. Changes wait for one
/// another, and queries wait for nothing. Whatever cannot be done throws UserError.
class Collection {
    Q_DECLARE_TR_FUNCTIONS(noughts::Collection)

public:
    /// A query has found that the index must be rebuilt.
    struct Damaged : UserError {
        using UserError::UserError;
    };

    struct Source {
        enum class State { Whole, PartlyRead, Missing };

        /// Empty for the user's own rounds.
        QString path{};
        /// Those assumed for games that name none, if the user has chosen any.
        std::optional<Rules> rules{};
        int games = 0;
        State state = State::Whole;
    };

    /// Whether the user has ever added anything.
    bool hasSources() const { return QFile::exists(m_listPath); }

    /// A file that is new and holds no game is not kept as a source. `rules` are for games that
    /// name none; without them, a source keeps those that it had.
    CollectingReport add(const QStringList& paths, const std::optional<Rules>& rules = {},
                         const OnCollecting& onProgress = {}) const;
    /// Its games go, unless another source has them too. The files stay.
    CollectingReport remove(const QStringList& paths, const OnCollecting& onProgress = {}) const;
    /// Reads the user's rounds, and any source that the index has lost. It does nothing while
    /// another change is going on.
    CollectingReport catchUp(const OnCollecting& onProgress = {}) const;
    /// Reads whatever has changed in any source.
    CollectingReport update(const OnCollecting& onProgress = {}) const;
    CollectingReport rebuild(const OnCollecting& onProgress = {}) const;
    /// The same, with a warning that says why.
    CollectingReport repair(const OnCollecting& onProgress = {}) const;

    // These may throw Damaged.
    explorer::Exploration explore(const Board& board, const explorer::Filter& filter = {},
                                  int mostListed = 0) const;
    QList<explorer::PlayerGames> players(const Rules& rules) const;
    std::optional<TreeRecord> record(qint64 game) const;
    /// The user's rounds come first.
    QList<Source> sources() const;

    const QString& indexPath() const { return m_indexPath; }

private:
    struct Change {
        QStringList added{};
        std::optional<Rules> rules{};
        QStringList removed{};
        bool readsAll = false;
        bool startsAfresh = false;
        bool waits = true;
    };

    CollectingReport apply(Change change, const OnCollecting& onProgress) const;
    void applyLocked(const Change& change, CollectingReport& report,
                     const OnCollecting& onProgress) const;
    /// Where the list has been lost, the paths come from the index.
    sourceList::Sources listed() const;
    template <typename Query>
    auto ask(Query query) const;
    static QString damage();
    QString trouble(const StoreError& error) const;

    QString m_folder = userFolders::data();
    QString m_indexPath = m_folder + "/collection.sqlite";
    QString m_listPath = m_folder + "/collection.json";
};

} // namespace noughts
