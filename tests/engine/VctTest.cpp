#include "engine/games/rows/minimax/RowMinimax.h"
#include "engine/games/rows/solver/ShortWins.h"
#include "tests/support/Crowded.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"

using namespace noughts;
using namespace noughts::test;

namespace {

// Both are from games in which alpha-beta alone overlooked O's win.
/// O wins after k7, and not after some other moves.
const QString beforeBlunder =
    "15x15:5:renju c3 e3 e6 f6 g5 f5 f7 g8 h8 h7 g6 i6 j5 h5 j7 f3 g4 g3 h3 j6";
/// O is to move, and wins.
const QString hiddenWin = "15x15:5:renju m10 o11 o9 l9 k11 j9 k9 k10 j11 l11 i8";

struct Seeker {
    explicit Seeker(const Rules& rules) : patterns(rules) {}

    ForcedWin findWin(const Board& board, std::uint64_t nodes, const Limits& limits = {})
    {
        patterns.setUp(board.moves());
        Budget budget(limits, {});
        const ForcedWin win = search.findWin(budget, nodes, limits.excluded);
        spent = budget.nodes();
        return win;
    }

    /// Plays the win out by the referee, against every cell and a pass, until it is one on sight.
    bool winsWhateverTheDefence(const Board& board)
    {
        const ForcedWin win = findWin(board, 1000);
        if (!win || winOnSight(patterns))
            return static_cast<bool>(win);
        Board next = board;
        if (next.play(cellOfSpot(win.move)) || next.isOver())
            return false;
        std::vector<Cell> defences = next.freeCells();
        if (next.mayPass())
            defences.push_back(passMove);
        return std::ranges::all_of(defences, [&](Cell defence) {
            std::ignore = next.play(defence);
            const bool wins = next.isOver() ? next.outcome().result == winFor(board.toMove())
                                            : winsWhateverTheDefence(next);
            next.takeBack();
            return wins;
        });
    }

    PatternBoard patterns;
    VctSearch search{patterns};
    std::uint64_t spent = 0;
};

SearchProfile withoutVcts()
{
    SearchProfile profile = SearchProfile::strongest();
    profile.tuning.ownVctShare = profile.tuning.replyVctShare = 0;
    return profile;
}

Opinion opinionOf(const SearchProfile& profile, const QString& game, const Limits& limits)
{
    Rng random(1);
    Budget budget(limits, {});
    return RowMinimax(profile).think(boardOf(game), budget, random);
}

} // namespace

class VctTest : public QObject {
    Q_OBJECT

private slots:
    void aWinThatItFindsCanBePlayedOut_data()
    {
        QTest::addColumn<QString>("rules");
        for (const char* rules : {"9x9:5", "9x9:5:exact", "9x9:5:renju", "9x9:5:caro"})
            QTest::newRow(rules) << rules;
    }
    void aWinThatItFindsCanBePlayedOut()
    {
        QFETCH(QString, rules);
        const Rules played = boardOf(rules).rules();
        Rng random(1);
        ShortWins shortWins(played);
        int wins = 0;
        for (int sample = 0; sample < 5000 && wins < samples(30); ++sample) {
            const Board board = crowdedPosition(played, 14 + randomBelow(25, random), random);
            Seeker seeker(played);
            // Wins by fours alone are found without any search.
            if (seeker.findWin(board, 0) || !seeker.findWin(board, 1000))
                continue;
            ++wins;
            Budget ample({}, {});
            if (const int plies = seeker.findWin(board, 0).plies; plies <= 7)
                QVERIFY2(shortWins.find(board, board.toMove(), plies, ample).isWin,
                         qPrintable(textOf(board)));
            QVERIFY2(seeker.winsWhateverTheDefence(board), qPrintable(textOf(board)));
        }
        QCOMPARE(wins, samples(30));
    }
    void aLaterCallGoesOnFromAnEarlierOne()
    {
        const Board board = boardOf(beforeBlunder + " k7");
        Seeker seeker(board.rules());
        QVERIFY(!seeker.findWin(board, 100));
        QVERIFY(seeker.spent >= 100 && seeker.spent < 120);
        QVERIFY(!seeker.findWin(board, 100));
        QCOMPARE(seeker.spent, 0U);
        QVERIFY(seeker.findWin(board, 100'000));
        QVERIFY(seeker.findWin(board, 200'000));
        QCOMPARE(seeker.spent, 0U);
    }
    void itStopsWhenItsMemoryIsFullAndMakesRoomForTheNextPosition()
    {
        const Limits small{.memory = 1 << 18};
        const Board hard = boardOf(beforeBlunder + " k7");
        Seeker seeker(hard.rules());
        for (int call = 0; call < 30; ++call)
            QVERIFY(!seeker.findWin(hard, 1'000'000, small));
        QCOMPARE(seeker.spent, 0U);
        QVERIFY(seeker.findWin(boardOf("15x15:5:renju h8 a1 i9 a15 i8 o1"), 1000, small));
    }
    void itFindsAnotherWinWhereTheFirstIsExcluded()
    {
        const Board board = boardOf("15x15:5:renju a1 h8 o1 i8 a15 j9 o15 j10 c2");
        Seeker seeker(board.rules());
        Limits limits;
        for (int count = 0; count < 2; ++count) {
            const ForcedWin win = seeker.findWin(board, 10'000, limits);
            QVERIFY(win && std::ranges::count(limits.excluded, cellOfSpot(win.move)) == 0);
            limits.excluded.push_back(cellOfSpot(win.move));
        }
        limits.excluded = board.freeCells();
        QVERIFY(!seeker.findWin(board, 10'000, limits));
    }
    void bestTurnsDownAMoveThatLosesToAVct()
    {
        Limits limits{.nodes = 150'000, .excluded = boardOf(beforeBlunder).freeCells()};
        // The other choice is a weak move that does not lose so.
        for (const char* choice : {"k7", "h4"})
            std::erase(limits.excluded, cellOf(choice));
        QCOMPARE(opinionOf(withoutVcts(), beforeBlunder, limits).move, cellOf("k7"));
        QCOMPARE(opinionOf(SearchProfile::strongest(), beforeBlunder, limits).move, cellOf("h4"));
    }
    void bestRemembersItsWinWithNoTimeToSearch()
    {
        RowMinimax minimax(SearchProfile::strongest());
        Rng random(1);
        std::vector<Cell> line;
        Budget ample(
            {.nodes = 10'000, .onReport = [&](const SearchReport& news) { line = news.line; }}, {});
        Board board = boardOf(hiddenWin);
        const Opinion first = minimax.think(board, ample, random);
        QVERIFY(line.size() > 2 && !board.play(line[0]) && !board.play(line[1]));
        Budget scant({.nodes = 1}, {});
        QCOMPARE(minimax.think(board, scant, random).pliesToEnd, first.pliesToEnd.value() - 2);
    }
    void bestWinsByAVctThatAlphaBetaMisses()
    {
        SearchReport last;
        Limits limits{.nodes = 10'000, .onReport = [&](const SearchReport& news) { last = news; }};
        QVERIFY(!opinionOf(withoutVcts(), hiddenWin, limits).pliesToEnd);
        const Opinion won = opinionOf(SearchProfile::strongest(), hiddenWin, limits);
        QVERIFY(won.pliesToEnd && won.score > 0);
        QCOMPARE(last.line.front(), won.move);

        // Its line keeps the win.
        Board board = boardOf(hiddenWin);
        Seeker seeker(board.rules());
        QVERIFY(last.line.size() >= 7);
        for (const Cell move : std::span(last.line).first(6))
            QVERIFY(!board.play(move));
        QVERIFY(seeker.findWin(board, 20'000));

        limits.excluded = {won.move};
        QVERIFY(opinionOf(SearchProfile::strongest(), hiddenWin, limits).move != won.move);
    }
};

NOUGHTS_TEST(VctTest)
#include "VctTest.moc"
