#include "app/collection/IndexQueries.h"

#include "app/collection/IndexFormat.h"
#include "engine/game/PositionKey.h"
#include "engine/records/RecordError.h"
#include "engine/records/Sgf.h"

#include <QMap>

namespace noughts::explorer {
namespace {

void countResult(Results& results, Result result)
{
    ++results.games;
    results.x += static_cast<int>(result == Result::XWins);
    results.o += static_cast<int>(result == Result::OWins);
    results.draws += static_cast<int>(result == Result::Draw);
}

/// With the id of each game that passes the filter, in rising order.
void forEachPosting(const Database& index, indexFormat::Address address, const Filter& filter,
                    const std::function<void(qint64, const indexFormat::Posting&)>& visit)
{
    using namespace indexFormat;
    QSqlQuery reading = index.prepare("SELECT words FROM blocks WHERE id = ?");
    const auto block = [&](qint64 id) {
        Words words;
        Database::runPrepared(reading, {id}, [&](const QSqlQuery& row) {
            words = unpackBlock(id, row.value(0).toByteArray());
        });
        return words;
    };
    const bool isFiltered = !filter.player.isEmpty();
    const std::uint64_t player = playerHash(filter.player);
    const qint64 lastGame = index.value("SELECT max(id) FROM games").toLongLong();
    for (qint64 segment = 0; segment <= lastGame / gamesInSegment; ++segment) {
        Words postings = block(bucketBlock(segment, address.bucket));
        std::erase_if(postings,
                      [&](std::uint64_t word) { return Posting::of(word).tag != address.tag; });
        const Words names =
            isFiltered && !postings.empty() ? block(playersBlock(segment)) : Words();
        const auto had = [&](int slot, Mark side) {
            const int place = (2 * slot) + static_cast<int>(side);
            return filter.side != opponent(side) && place < std::ssize(names) &&
                   names[place] == player;
        };
        for (const std::uint64_t word : postings) {
            const Posting posting = Posting::of(word);
            if (!isFiltered || had(posting.slot, Mark::X) || had(posting.slot, Mark::O))
                visit((segment * gamesInSegment) + posting.slot, posting);
        }
    }
}

std::vector<PlayedMove> playedMoves(const std::vector<Results>& byMove, const PositionKey& key,
                                    const Rules& rules)
{
    std::vector<PlayedMove> moves;
    for (int cell = 0; cell < rules.cellCount(); ++cell) {
        if (byMove[cell].games > 0)
            moves.push_back({key.moveOf(rules.cellAt(cell)), byMove[cell]});
    }
    std::ranges::sort(moves, {}, &PlayedMove::move);
    if (const Results& passes = byMove[indexFormat::Posting::pass]; passes.games > 0)
        moves.push_back({passMove, passes});
    std::ranges::stable_sort(moves, std::greater(),
                             [](const PlayedMove& each) { return each.results.games; });
    return moves;
}

QList<FoundGame> lastGamesOf(const Database& index, const QList<qint64>& ids, int most)
{
    QList<FoundGame> games;
    QSqlQuery reading =
        index.prepare("SELECT x, o, date, result, moves, opening, event FROM games WHERE id = ?");
    for (auto id = ids.rbegin(); id != ids.rend() && games.size() < most; ++id) {
        Database::runPrepared(reading, {*id}, [&](const QSqlQuery& row) {
            const auto text = [&](int column) { return row.value(column).toString(); };
            games.append({*id,
                          {text(0), text(1), text(2), static_cast<Result>(row.value(3).toInt() & 3),
                           row.value(4).toInt(), text(5), text(6)}});
        });
    }
    return games;
}

} // namespace

Exploration explore(const Database& index, const Board& board, const Filter& filter, int mostListed)
{
    using namespace indexFormat;
    const PositionKey key(board);
    const std::uint64_t rules = rulesHash(board.rules());
    Exploration found;
    index.read([&] {
        std::vector<Results> byMove(Posting::noMove + 1);
        QList<qint64> ids;
        forEachPosting(index, Address::of(rules, key.value()), filter,
                       [&](qint64 game, const Posting& posting) {
                           countResult(found.results, posting.result);
                           countResult(byMove[posting.move], posting.result);
                           ids << game;
                       });
        found.moves = playedMoves(byMove, key, board.rules());
        found.games = lastGamesOf(index, ids, mostListed);
        found.knowsRules =
            index.value("SELECT 1 FROM games WHERE rules = ? LIMIT 1", {static_cast<qint64>(rules)})
                .isValid();
    });
    return found;
}

QList<PlayerGames> players(const Database& index, const Rules& rules)
{
    QMap<QString, PlayerGames> byName;
    const auto count = [&](const QString& name, int PlayerGames::* side) {
        if (name.isEmpty())
            return;
        PlayerGames& player = byName[name.toCaseFolded()];
        player.name = name;
        ++(player.*side);
    };
    index.run("SELECT x, o FROM games WHERE rules = ?",
              {static_cast<qint64>(indexFormat::rulesHash(rules))}, [&](const QSqlQuery& row) {
                  count(row.value(0).toString(), &PlayerGames::asX);
                  count(row.value(1).toString(), &PlayerGames::asO);
              });
    QList<PlayerGames> all = byName.values();
    std::ranges::stable_sort(all, std::greater(),
                             [](const PlayerGames& each) { return each.asX + each.asO; });
    return all;
}

std::optional<TreeRecord> record(const Database& index, qint64 game)
{
    const QVariant sgf = index.value("SELECT sgf FROM records WHERE id = ?", {game});
    if (!sgf.isValid())
        return std::nullopt;
    try {
        const std::string text = sgf.toByteArray().toStdString();
        return listSgf(text).front().read();
    } catch (const RecordError&) {
        throw StoreError(StoreError::Kind::Damaged, QString::number(game));
    }
}

} // namespace noughts::explorer
