#include "engine/coach/Analysis.h"
#include "engine/coach/Attempt.h"
#include "engine/coach/Hint.h"
#include "engine/coach/Review.h"
#include "engine/games/Games.h"
#include "engine/games/rows/patterns/PatternBoard.h"
#include "engine/records/GameText.h"
#include "engine/records/Sgf.h"
#include "tests/support/FirstRecord.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"
#include "tests/support/TrustedSearch.h"

using namespace noughts;
using namespace noughts::test;

namespace {

/// A game that is in no list, to show that a referee is all that the general code needs: three in a
/// row, where a mark must stand on the floor or on another.
class StackingReferee final : public Referee {
public:
    constexpr StackingReferee() : Referee({.name = "stacking"}) {}

    std::vector<Symmetry> symmetries(const Rules& /*rules*/) const override
    {
        return {{}, Symmetry::mirror()};
    }
    std::optional<Refusal> check(const Board& board, Cell cell) const override
    {
        const bool floats = cell.row > 0 && board.at({cell.column, cell.row - 1}) == Mark::None;
        return floats ? std::optional(Refusal::Forbidden) : std::nullopt;
    }
    Outcome outcomeAt(const Board& board, Cell cell) const override
    {
        return plainReferee().outcomeAt(board, cell);
    }
};

constexpr StackingReferee stackingReferee;
constexpr int longGame = 100;

std::vector<Rules> listedBoards()
{
    std::vector<Rules> all;
    for (const Referee* game : allGames())
        std::ranges::copy(boardsFor(*game), std::back_inserter(all));
    return all;
}

std::vector<Rules> everyBoard()
{
    std::vector<Rules> all = listedBoards();
    all.emplace_back(4, 3, 3, Overline::Wins, stackingReferee);
    return all;
}

/// An open position from a random game.
Board positionOf(const Rules& rules, Rng& random)
{
    Game game = randomGame(rules, randomBelow(2 * rules.cellCount(), random), random);
    if (game.board().isOver())
        game.seek(game.length() - 1 - randomBelow(std::min(3, game.length()), random));
    return game.board();
}

bool endsInWinFor(Mark side, const Board& board, Cell move)
{
    return winnerOf(after(board, move).outcome().result) == side;
}

bool canWinAtOnce(const Board& board)
{
    return std::ranges::any_of(
        board.allowedCells(), [&](Cell cell) { return endsInWinFor(board.toMove(), board, cell); });
}

/// Whether what a hint says for its move holds on the board.
bool isTrueOf(const Hint& hint, const Board& board, Solver& solver)
{
    const Mark own = board.toMove();
    const Board next = after(board, hint.move);
    const auto valueAfter = [&](Cell move) {
        Budget budget({}, {});
        return reversed(solver.solve(after(board, move), budget).value);
    };
    const auto holdsForOthers = [&](const auto& holds) {
        return std::ranges::all_of(board.allowedCells(),
                                   [&](Cell cell) { return cell == hint.move || holds(cell); });
    };
    const auto leavesWin = [&](Cell reply) { return canWinAtOnce(after(next, reply)); };
    if (hint.facts.made.kind == Formation::Kind::Unstoppable &&
        !std::ranges::all_of(next.allowedCells(), leavesWin))
        return false;
    if (hint.facts.losesAtOnce != endsInWinFor(opponent(own), board, hint.move))
        return false;
    switch (hint.reason) {
    case Hint::Reason::Wins:
        return endsInWinFor(own, board, hint.move);
    case Hint::Reason::ForcesWin:
        return valueAfter(hint.move) == Value::Win;
    case Hint::Reason::Blocks:
        return !canWinAtOnce(next) && canWinAtOnce(after(board, passMove));
    case Hint::Reason::OnlySafeCell:
        return holdsForOthers([&](Cell cell) { return endsInWinFor(opponent(own), board, cell); });
    case Hint::Reason::OnlyDraw:
        return valueAfter(hint.move) == Value::Draw &&
               holdsForOthers([&](Cell cell) { return valueAfter(cell) == Value::Loss; });
    case Hint::Reason::KeepsDraw:
        return valueAfter(hint.move) == Value::Draw;
    case Hint::Reason::StopsFork:
    case Hint::Reason::StopsForkByThreat: {
        Board passed = after(board, passMove);
        return winsByForce(passed, opponent(own), 3);
    }
    default:
        return hint.reason == Hint::Reason::LooksBest;
    }
}

QString codeOfValue(Value value, std::optional<int> plies)
{
    if (value == Value::Draw)
        return "D";
    if (value == Value::Unknown)
        return "?";
    return (value == Value::Win ? "W" : "L") + QString::number(plies.value_or(-1));
}

} // namespace

/// Plays every game at random through every layer of the engine.
class FamilyTest : public QObject {
    Q_OBJECT

private slots:
    void takingBackRestoresEachPosition()
    {
        Rng random(1);
        for (const Rules& rules : everyBoard()) {
            for (int sample = 0; sample < samples(30); ++sample) {
                std::vector boards{Board(rules)};
                while (!boards.back().isOver() && boards.size() < longGame)
                    boards.push_back(
                        after(boards.back(), pickAny(boards.back().legalCells(), random)));
                for (Board board = boards.back(); board.ply() > 0;) {
                    board.takeBack();
                    QVERIFY2(board == boards[board.ply()], qPrintable(textOf(boards.back())));
                }
            }
        }
    }

    void aGameAndItsImagesEndAlikeAndShareAKey()
    {
        Rng random(2);
        for (const Rules& rules : everyBoard()) {
            const Board board = randomGame(rules, longGame, random).board();
            for (const Symmetry symmetry : rules.symmetries()) {
                Board image(rules);
                for (const Cell move : board.moves())
                    QVERIFY(!image.play(rules.imageOf(move, symmetry)));
                QCOMPARE(image.outcome().result, board.outcome().result);
                QCOMPARE(image.key(), board.key(symmetry));
                QCOMPARE(image.canonicalKey(rules.symmetries()),
                         board.canonicalKey(rules.symmetries()));
            }
        }
    }

    void textAndSgfComeBackTheSame()
    {
        Rng random(3);
        for (const Rules& rules : listedBoards()) {
            for (int sample = 0; sample < samples(30); ++sample) {
                const Board start = positionOf(rules, random);
                Game game = sample % 2 == 0 ? Game(rules) : Game(rules, start.position());
                QVERIFY(sample % 2 == 0 || game.board().key() == start.key());
                while (!game.board().isOver() && game.length() < longGame)
                    QVERIFY(!game.play(pickAny(game.board().legalCells(), random)));
                for (const std::string& file : {wholeGameText(game), writeSgf({game})})
                    QVERIFY2(readRecord(file).game == game, file.c_str());
            }
        }
    }

    void aGamesNameAloneIsItsUsualBoard()
    {
        for (const Referee* game : allGames().subspan(1)) {
            const std::string name(game->traits().name);
            QVERIFY(readRecord(name + " b1").game.rules() == Rules::usual(*game));
            QCOMPARE(listGames((name + " b1\n").append(name).append(" a1\n")).size(), 2);
            QCOMPARE(gameNamedFirst(name + "l won"), nullptr);
        }
        QCOMPARE(listGames("renju h8 i9 j10\ngomoku h8 h9 h10\nh8 g7 f6\n").size(), 3);
        QVERIFY(readRecord("(;GM[4]RU[Gomoku, not misere])").game.rules() == Rules::gomoku());
    }

    void noLevelCheatsOrMissesWhatIsPlain()
    {
        Rng random(4);
        for (const Level level : allLevels) {
            const auto player = makeSearcher(level);
            for (const Rules& rules : everyBoard()) {
                for (int sample = 0; sample < samples(8); ++sample) {
                    const Board board = positionOf(rules, random);
                    const Mark own = board.toMove();
                    const Cell move =
                        player->search(board, {.nodes = sample % 2 == 0 ? 0 : 300}, random, {})
                            .move;
                    const QByteArray story =
                        (textOf(board) + ": " + levelName(level).data() + ' ' + nameOf(move))
                            .toUtf8();
                    QVERIFY2(!board.check(move) && !board.foulAt(move) &&
                                 (move != passMove || board.mayPass()),
                             story);
                    if (level < Level::Easy || isRowGame(rules))
                        continue;
                    const auto losesAtOnce = [&](Cell cell) {
                        return endsInWinFor(opponent(own), board, cell);
                    };
                    const auto losesNext = [&](Cell cell) {
                        return losesAtOnce(cell) || canWinAtOnce(after(board, cell));
                    };
                    QVERIFY2(!canWinAtOnce(board) || endsInWinFor(own, board, move), story);
                    QVERIFY2(!losesAtOnce(move) ||
                                 std::ranges::all_of(board.allowedCells(), losesAtOnce),
                             story);
                    QVERIFY2(!losesNext(move) ||
                                 std::ranges::all_of(board.allowedCells(), losesNext),
                             story);
                }
            }
        }
    }

    void theSolverAgreesWithTryingEverything()
    {
        Rng random(5);
        Solver solver;
        int decided = 0;
        for (const Rules& rules : everyBoard()) {
            for (int sample = 0; sample < samples(25) && rules.cellCount() <= 16; ++sample) {
                Board board = positionOf(rules, random);
                const int plies = 1 + randomBelow(5, random);
                for (const Mark side : {Mark::X, Mark::O}) {
                    Budget budget({.nodes = 1'000'000}, {});
                    const bool wins = solver.winsWithin(board, side, plies, budget).isWin;
                    QVERIFY2(wins == winsByForce(board, side, plies), qPrintable(textOf(board)));
                    decided += static_cast<int>(wins);
                }
            }
        }
        QVERIFY(decided > samples(25));
    }

    void theShortcutsOfRowsRefuseAnyOtherGame()
    {
        for (const Rules& rules : everyBoard()) {
            if (!isRowGame(rules))
                QVERIFY_THROWS_EXCEPTION(std::invalid_argument, const PatternBoard patterns(rules));
        }
    }

    void hintsGiveReasonsThatAreTrue()
    {
        Rng random(6);
        Judge judge;
        Solver solver;
        for (const Rules& rules : everyBoard()) {
            for (int sample = 0; sample < samples(150) && !isRowGame(rules) && isSmall(rules) &&
                                 rules.cellCount() <= 12;
                 ++sample) {
                const Board board = positionOf(rules, random);
                Budget budget({.nodes = 2'000'000}, {});
                const Hint hint = findHint(board, judge, budget);
                QVERIFY2(isTrueOf(hint, board, solver),
                         qPrintable(textOf(board) + ": " + nameOf(hint.move)));
            }
        }
    }

    void aReviewBlamesJustTheMovesThatThrowAResultAway()
    {
        Rng random(7);
        Judge judge;
        for (const Rules& rules : everyBoard()) {
            for (int sample = 0; sample < samples(10) && rules.cellCount() == 9; ++sample) {
                Game game = randomGame(rules, 40, random);
                Budget budget({.nodes = 5'000'000}, {});
                const Review found = review(game, judge, budget);
                for (int ply = 0; ply < game.length(); ++ply) {
                    Budget unlimited({}, {});
                    game.seek(ply);
                    const Value before = judge.solver().solve(game.board(), unlimited).value;
                    game.seek(ply + 1);
                    const bool throwsAway =
                        reversed(judge.solver().solve(game.board(), unlimited).value) < before;
                    QVERIFY2(throwsAway == (found.moves[ply].grade == ReviewedMove::Grade::Blunder),
                             qPrintable(textOf(game.board())));
                }
            }
        }
    }

    void puzzlesCanBeSolvedByTheirSolutions()
    {
        Rng random(8);
        Judge judge;
        for (const Rules& rules : everyBoard()) {
            const int plies = canWinIn(3, rules) ? 3 : 4;
            for (const PuzzleWish& wish :
                 {PuzzleWish{.plies = plies}, {.rating = 700}, {700, Puzzle::Theme::Defence}}) {
                if (rules.cellCount() > 12)
                    continue;
                Budget budget({.nodes = 1'000'000}, {});
                const auto puzzle = findPuzzle(rules, wish, judge, budget, random);
                QVERIFY2(puzzle, rulesText(rules).c_str());
                Board board = puzzle->game.board();
                const Mark own = board.toMove();
                QVERIFY(!wish.plies ||
                        (winsByForce(board, own, plies) && !winsByForce(board, own, plies - 1)));
                for (const Cell move : puzzle->solution.cells()) {
                    Budget forTry({.nodes = 1'000'000}, {});
                    QVERIFY(board.toMove() != own ||
                            attempt(*puzzle, board, move, judge, forTry).isRight);
                    QVERIFY(!board.play(move));
                }
                QVERIFY(!puzzle->asksForWin() || winnerOf(board.outcome().result) == own);
            }
        }
    }

    void refereesAgreeWithTheReference()
    {
        const QList<QStringList> rows = rowsOf(SOURCE_DIR "/tests/data/family-games.tsv");
        QVERIFY(!rows.isEmpty());
        for (const QStringList& row : rows) {
            const Board board = boardOf(row[0]);
            QStringList allowed;
            for (const Cell cell : board.allowedCells())
                allowed << nameOf(cell);
            allowed.sort();
            QStringList expected = row[2].split(u' ', Qt::SkipEmptyParts);
            expected.sort();
            QCOMPARE(resultName(board.outcome().result), row[1].toStdString());
            QCOMPARE(allowed, expected);
        }
    }

    void valuesAgreeWithTheReferenceAndBestKeepsThem()
    {
        Rng random(9);
        Judge judge;
        const auto best = makeSearcher(Level::Best);
        const QList<SolvedPosition> positions = solvedPositions("family-solved.tsv");
        QVERIFY(!positions.isEmpty());
        for (const auto& [game, value, moveValues] : positions) {
            const Board board = boardOf(game);
            Budget budget({.nodes = 10'000'000}, {});
            QMap<QString, QString> found;
            for (const MoveValue& move : analyse(board, judge, budget))
                found[nameOf(move.move)] = codeOfValue(move.value, move.plies);
            QVERIFY2(found == moveValues, qPrintable(game));
            const Cell move = best->search(board, {.nodes = 100'000}, random, {}).move;
            QVERIFY2(moveValues[nameOf(move)] == value, qPrintable(game));
        }
    }
};

NOUGHTS_TEST(FamilyTest)
#include "FamilyTest.moc"
