#include "engine/games/rows/RowRules.h"
#include "engine/games/rows/minimax/RowMinimax.h"
#include "engine/games/rows/nnue/Evaluator.h"
#include "engine/games/rows/nnue/Kernels.h"
#include "engine/games/rows/nnue/LargeEvaluator.h"
#include "engine/search/Instinct.h"
#include "engine/search/Level.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Samples.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <QCryptographicHash>
#include <QScopeGuard>

#include <hwy/targets.h>
#include <set>

using namespace noughts;
using namespace noughts::test;

namespace {

/// Its owner, its direction and its gaps, in order.
using SegmentKey = std::vector<int>;

std::vector<SegmentKey> keysOf(std::span<const Segment> segments)
{
    std::vector<SegmentKey> keys;
    for (const Segment& segment : segments) {
        keys.push_back({segment.owner, segment.direction()});
        keys.back().insert(keys.back().end(), segment.gaps.begin(),
                           segment.gaps.begin() + segment.gapCount());
    }
    std::ranges::sort(keys);
    return keys;
}

/// Looks at the cells one by one.
std::optional<SegmentKey> segmentFrom(const Board& board, Cell start, int direction, Mark owner)
{
    const RowRules rules = board.rules();
    const int length = rules.winLength();
    const auto cellAt = [&](int step) { return stepped(start, lineDirections[direction], step); };
    const auto holds = [&](int step, Mark mark) {
        return rules.contains(cellAt(step)) && board.at(cellAt(step)) == mark;
    };
    SegmentKey key{static_cast<int>(owner), direction};
    int marks = 0;
    for (int step = 0; step < length; ++step) {
        if (holds(step, Mark::None))
            key.push_back(spotOf(cellAt(step)));
        else if (holds(step, owner))
            ++marks;
        else
            return std::nullopt;
    }
    const int run = length + static_cast<int>(holds(-1, owner) || holds(length, owner));
    const bool wouldWin =
        rules.runWins(owner, run, holds(-1, opponent(owner)) && holds(length, opponent(owner)));
    const int gaps = length - marks;
    return wouldWin && marks > 0 && (gaps == 2 || gaps == 3) ? std::optional(key) : std::nullopt;
}

std::vector<SegmentKey> plainSegmentsOf(const Board& board)
{
    std::vector<SegmentKey> keys;
    for (int index = 0; index < board.rules().cellCount(); ++index) {
        for (int direction = 0; direction < 4; ++direction) {
            for (const Mark owner : {Mark::X, Mark::O}) {
                if (const auto key =
                        segmentFrom(board, board.rules().cellAt(index), direction, owner))
                    keys.push_back(*key);
            }
        }
    }
    std::ranges::sort(keys);
    return keys;
}

/// Looks at the cells one by one.
Star plainStarOf(const Board& board, Cell centre, Mark viewer)
{
    Star star = 0;
    for (int ray = architecture::rays - 1; ray >= 0; --ray) {
        for (int distance = 1; distance <= architecture::rayLength; ++distance) {
            const Cell cell =
                stepped(centre, lineDirections[ray / 2], ray % 2 == 0 ? distance : -distance);
            const auto has = [&](Mark mark) {
                return Star{!board.rules().contains(cell) || board.at(cell) == mark};
            };
            star = 4 * star + 2 * has(opponent(viewer)) + has(viewer);
        }
    }
    return star;
}

/// Takes back a few moves and plays a few, as a search does between two judgements.
void wander(Board& board, Rng& random)
{
    for (int moves = randomBelow(4, random); moves > 0 && board.ply() > 0; --moves)
        board.takeBack();
    for (int moves = randomBelow(7, random); moves > 0; --moves) {
        const bool passes = board.mayPass() && randomBelow(20, random) == 0;
        if (!board.play(passes ? passMove : naturalMove(board, 30, random)) && board.isOver())
            board.takeBack();
    }
}

std::vector<float> everythingSaidBy(Evaluation& evaluation, const PatternBoard& board)
{
    std::vector<Spot> spots;
    board.freeSpots().forEach([&](Spot spot) { spots.push_back(spot); });
    std::vector<RatedMove> moves;
    evaluation.rate(spots, moves);
    std::vector<float> numbers{static_cast<float>(evaluation.score())};
    // The small network has no doubt of its own.
    if (evaluation.doubt() != Evaluation::usualDoubt)
        numbers.push_back(static_cast<float>(evaluation.doubt()));
    for (const RatedMove& move : moves)
        numbers.push_back(move.surprise);
    return numbers;
}

/// Of all that a network says along a fixed walk.
template <typename Judging, typename Weights>
QByteArray digestOf(const Weights& weights)
{
    Rng random(3);
    Board board(Rules::gomoku());
    PatternBoard patterns(board.rules());
    const auto evaluation = std::make_unique<Judging>(weights, patterns);
    QCryptographicHash digest(QCryptographicHash::Sha1);
    for (int sample = 0; sample < 2000; ++sample) {
        if (board.ply() > 60)
            board = Board(board.rules());
        wander(board, random);
        patterns.setUp(board.moves());
        const std::vector<float> said = everythingSaidBy(*evaluation, patterns);
        digest.addData(QByteArrayView(std::as_bytes(std::span(said))));
    }
    return digest.result().toHex().first(16);
}

void addRowsOfEveryRule()
{
    QTest::addColumn<QString>("rules");
    for (const char* rules :
         {"15x15:5", "15x15:5:exact", "15x15:5:renju", "15x15:5:caro", "15x15:5:exact:caro",
          "26x26:5", "19x19:6", "26x7:4", "5x26:3", "26x26:12:exact", "26x26:26"})
        QTest::newRow(rules) << rules;
}

} // namespace

class NetworksTest : public QObject {
    Q_OBJECT

private slots:
    void segmentsAreThoseOnTheBoard_data() { addRowsOfEveryRule(); }
    void segmentsAreThoseOnTheBoard()
    {
        QFETCH(QString, rules);
        Rng random(1);
        Board board = boardOf(rules);
        PatternBoard patterns(board.rules());
        SegmentTracker tracker(patterns);
        std::size_t seen = 0;
        for (int sample = 0; sample < 60; ++sample) {
            wander(board, random);
            patterns.setUp(board.moves());
            QCOMPARE(keysOf(tracker.segments()), plainSegmentsOf(board));
            seen += tracker.segments().size();
        }
        QVERIFY(seen > 0 || board.rules().winLength() > 6);
    }

    void starsAreThoseOnTheBoard_data() { addRowsOfEveryRule(); }
    void starsAreThoseOnTheBoard()
    {
        QFETCH(QString, rules);
        Rng random(1);
        Board board = boardOf(rules);
        PatternBoard patterns(board.rules());
        StarFollower stars(patterns);
        for (int sample = 0; sample < samples(30); ++sample) {
            wander(board, random);
            patterns.setUp(board.moves());
            for (const Cell cell : board.freeCells())
                QCOMPARE(starSeenBy(board.toMove(), stars.current()[spotOf(cell)]),
                         plainStarOf(board, cell, board.toMove()));
        }
    }

    void theLargeNetworkGivesOneResultIncrementallyAndOnAnyProcessor_data()
    {
        addRowsOfEveryRule();
    }
    void theLargeNetworkGivesOneResultIncrementallyAndOnAnyProcessor()
    {
        QFETCH(QString, rules);
        const auto restore = qScopeGuard([] { kernels::useVectors(true); });
        const std::vector<std::int64_t> instructionSets = hwy::SupportedAndGeneratedTargets();
        Rng random(2);
        Board board = boardOf(rules);
        PatternBoard travelled(board.rules());
        const auto incremental = std::make_unique<LargeEvaluator>(WeightFile::builtIn(), travelled);
        for (int sample = 0; sample < samples(50); ++sample) {
            wander(board, random);
            hwy::SetSupportedTargetsForTest(instructionSets[sample % instructionSets.size()]);
            travelled.setUp(board.moves());
            const std::vector<float> said = everythingSaidBy(*incremental, travelled);

            kernels::useVectors(false);
            PatternBoard fresh(board.rules());
            const auto scalar = std::make_unique<LargeEvaluator>(WeightFile::builtIn(), fresh);
            fresh.setUp(board.moves());
            QVERIFY(said == everythingSaidBy(*scalar, fresh));
        }
    }

    void aCellIsInTheWindowsThatCoverIt_data() { addRowsOfEveryRule(); }
    void aCellIsInTheWindowsThatCoverIt()
    {
        using namespace architecture;
        QFETCH(QString, rules);
        const Board board = boardOf(rules);
        const auto startsAlong = [](int cells) {
            std::vector<int> starts{0};
            while (starts.back() + windowSide < cells)
                starts.push_back(starts.back() + windowStride);
            return starts;
        };
        const Geometry geometry(board.rules());
        for (const Cell cell : board.freeCells()) {
            std::vector<std::pair<int, int>> expected;
            int window = 0;
            for (const int row : startsAlong(board.rules().height())) {
                for (const int column : startsAlong(board.rules().width())) {
                    const auto [least, most] = std::minmax({cell.row - row, cell.column - column});
                    if (least >= 0 && most < windowSide)
                        expected.emplace_back(window,
                                              (cell.row - row) * windowSide + cell.column - column);
                    ++window;
                }
            }
            std::vector<std::pair<int, int>> found;
            geometry.forEachWindowOn(cell,
                                     [&](int number, int at) { found.emplace_back(number, at); });
            QVERIFY(!found.empty() && found == expected);
            QCOMPARE(geometry.windowCount(), window);
        }
    }

    void aCellIsInItsRegion_data() { addRowsOfEveryRule(); }
    void aCellIsInItsRegion()
    {
        QFETCH(QString, rules);
        const Board board = boardOf(rules);
        const Geometry geometry(board.rules());
        QVERIFY(geometry.tileCount() <= SpotLayout::mostTiles);
        std::set<int> regions;
        for (const Cell cell : board.freeCells()) {
            regions.insert(geometry.regionOf(cell));
            const std::array<int, 4> tiles = geometry.tilesOf(geometry.regionOf(cell));
            QVERIFY(std::ranges::count(tiles, geometry.tileOf(cell)) == 1);
            QVERIFY(std::ranges::max(tiles) < geometry.tileCount());
        }
        QVERIFY(*regions.begin() == 0 && *regions.rbegin() < geometry.regionCount());
    }

    void searchesUnderOneRuleShareTheWeightsWhileTheyLast()
    {
        const auto networkFor = [](const char* rules) {
            return LargeNetwork::shared(WeightFile::builtIn(), boardOf(rules).rules());
        };
        auto exact = networkFor("15x15:5:exact");
        QVERIFY(networkFor("20x20:5:exact") == exact);
        QVERIFY(networkFor("15x15:5:renju") != exact);
        const std::weak_ptr watcher = std::exchange(exact, nullptr);
        QVERIFY(watcher.expired());
    }

    void everyProcessorGivesTheSameBits()
    {
        if (!isSampledInFull)
            QSKIP("A digest needs every sample, which takes minutes under a sanitizer.");
        // Taken on x86-64. Only new weights or a new kind of network may change them.
        QCOMPARE(digestOf<Evaluator>(Network::trained()), "0d856593764bd24a");
        QCOMPARE(digestOf<LargeEvaluator>(WeightFile::builtIn()), "f9bf1b56b2d7b647");
    }

    /// On x86-64 a compiler can fuse only in the kernels, which are also built for AVX2.
    void noMultiplicationIsFusedWithAnAddition()
    {
        const auto restore = qScopeGuard([] { kernels::useVectors(true); });
        // The square is 1 + 2^-12 + 2^-26. Rounding drops the last term, and the bias the others.
        const std::array input{1 + 0x1p-13F};
        std::array<float, Network::hidden> outputs{};
        std::vector<float> weights(outputs.size(), input.front());
        weights.insert(weights.end(), outputs.size(), -(1 + 0x1p-12F));
        for (const std::int64_t instructionSet : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(instructionSet);
            kernels::applyLayer(input, weights.data(), outputs);
            QVERIFY2(std::ranges::count(outputs, 0.0F) == std::ssize(outputs),
                     hwy::TargetName(instructionSet));
        }
    }

    void theValueIsRoundedAtEachStep()
    {
        // Trained weights seldom show it. These give each product twice, with opposite signs, so
        // that all cancels only if both are rounded.
        const auto network = std::make_unique<Network>(Network::trained());
        std::vector<float>& weights = network->parameters;
        std::fill(weights.begin() + Network::deepAt, weights.begin() + Network::nearnessAt, 0.0F);
        for (int unit = 0; unit < Network::hidden; ++unit) {
            weights[Network::deepAt + unit * Network::hidden + unit] = 1;
            weights[Network::valueAt + unit] = 1e7F;
            weights[Network::valueAt + Network::hidden + unit] = -1e7F;
        }
        const Board board = boardOf("15x15:5 h8 i9 j7 h7");
        PatternBoard patterns(board.rules());
        const auto evaluator = std::make_unique<Evaluator>(*network, patterns);
        patterns.setUp(board.moves());
        QCOMPARE(evaluator->score(), 0);
    }

    void theLowerLevelsSearchAsTheyAlwaysHave()
    {
        // Players know these opponents, so work on `best` must leave them alone.
        Board board = boardOf("15x15:5 h8 i9 j7");
        while (board.ply() < 17) {
            Rng random(1);
            QVERIFY(!board.play(makeSearcher(Level::Champion)->search(board, {}, random, {}).move));
        }
        QCOMPARE(textOf(board), "15x15:5 h8 i9 j7 h7 j6 j8 k6 i8 i7 k5 k7 l7 i6 h6 i5 h4 h5");
    }

    void aWeightFileOfAnotherKindIsRefusedWithTheCause()
    {
        const QByteArray whole = readFile(SOURCE_DIR "/engine/games/rows/nnue/large.weights");
        const auto faultOf = [](const QByteArray& contents) {
            try {
                const std::vector<std::uint8_t> bytes(contents.begin(), contents.end());
                const WeightFile file(bytes);
                return QString();
            } catch (const std::invalid_argument& fault) {
                return QString(fault.what());
            }
        };
        QVERIFY(whole.size() < 8 << 20);
        QCOMPARE(faultOf(whole), "");
        QVERIFY(faultOf({}).contains("not a weight file"));
        QVERIFY(faultOf(whole.mid(1)).contains("not a weight file"));
        QVERIFY(faultOf(whole.chopped(1)).contains("wrong length"));
        QVERIFY(faultOf(whole + "ab").contains("wrong length"));
        const auto sizesAt = std::ssize(architecture::name);
        for (const QByteArray& other : {whole.first(15), whole.first(sizesAt + 3),
                                        QByteArray(whole).replace(sizesAt - 2, 1, "?"),
                                        QByteArray(whole).replace(sizesAt + 2, 1, "\7")})
            QVERIFY(faultOf(other).contains("another architecture"));
    }
};

NOUGHTS_TEST(NetworksTest)
#include "NetworksTest.moc"
