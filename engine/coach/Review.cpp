#include "engine/coach/Review.h"

#include "engine/coach/Grader.h"
#include "engine/coach/Story.h"

#include <set>

namespace noughts {
namespace {

constexpr std::array<std::string_view, 12> faultNames{"none",
                                                      "missed-win",
                                                      "slow-win",
                                                      "ignored-four",
                                                      "ignored-three",
                                                      "foul",
                                                      "allowed-double-threat",
                                                      "allowed-win",
                                                      "hastened",
                                                      "idle-four",
                                                      "far-away",
                                                      "gave-ground"};

/// Looks at every position of a game, and then for longer at those on which its story turns.
class Reviewer {
public:
    Reviewer(Game game, Judge& judge, Budget& budget, const std::function<void(int)>& onProgress,
             int openingMarks)
        : m_game(std::move(game)),
          m_judge(judge),
          m_budget(budget),
          m_onProgress(onProgress),
          m_openingMarks(openingMarks),
          m_positions(m_game.length() + 1),
          m_grader(m_game.rules())
    {
    }

    Review run()
    {
        // Each is a share of what is left. Proofs are all or nothing, so a small board gets more.
        const std::array shares{isSmall(m_game.rules()) ? 0.8 : 0.15, 0.35, 0.4, 0.6};
        for (m_pass = 0; m_pass < passCount && (m_pass == 0 || !m_budget.isExhausted()); ++m_pass) {
            const std::set<int> plies = pliesToLookAt();
            m_review = m_budget.within(shares.at(m_pass), Budget::anyNodes, [&] {
                survey(plies);
                return graded();
            });
        }
        addEvidence();
        addMerits();
        report(m_game.length());
        return m_review;
    }

private:
    static constexpr int passCount = 4;
    /// In Assessment::lead().
    static constexpr double surprise = 0.4;

    void report(int moves)
    {
        while (m_onProgress && m_movesReported < moves)
            m_onProgress(++m_movesReported);
    }

    const Board& boardAt(int ply)
    {
        m_game.seek(ply);
        return m_game.board();
    }

    /// Outside renju, a pass in the record was not the player's to choose.
    bool isChosen(int ply) const
    {
        return ply >= m_openingMarks && ply < m_game.length() &&
               (m_game.moves()[ply] != passMove || m_game.rules().isRenju());
    }

    std::set<int> pliesToLookAt() const
    {
        std::set<int> plies;
        const auto add = [&](int first, int last) {
            for (int ply = std::max(first, 0); ply <= std::min(last, m_game.length()); ++ply) {
                if (m_pass == 0 || m_positions[ply].verdict.value == Value::Unknown)
                    plies.insert(ply);
            }
        };
        if (m_pass < 2) {
            add(0, m_game.length());
            return plies;
        }
        for (const std::vector<int>& lessons : m_review.lessons) {
            for (const int ply : lessons) {
                if (m_pass + 1 < passCount || m_game.moverAfter(ply) == m_review.loser)
                    add(ply, ply + 1);
            }
        }
        // A longer look often finds that a game was lost a move sooner.
        if (m_review.decidingMove)
            add(*m_review.decidingMove - 2, *m_review.decidingMove + 1);
        return plies;
    }

    /// From the end, since what is known of a position helps with the one before it.
    void survey(const std::set<int>& plies)
    {
        auto left = static_cast<int>(plies.size());
        for (int ply = m_game.length(); ply >= 0; --ply) {
            if (plies.contains(ply) && (m_pass == 0 || !m_budget.isExhausted())) {
                const double share = std::max(1.0 / left--, isSmall(m_game.rules()) ? 0.4 : 0);
                m_positions[ply] =
                    m_budget.within(share, Budget::anyNodes, [&] { return look(ply); });
            } else if (!m_budget.isExhausted() && isDisappointed(m_positions[ply], ply)) {
                m_positions[ply] =
                    m_budget.within(1.0 / (left + 2), Budget::anyNodes, [&] { return look(ply); });
            }
            takeInPlayedMove(ply);
            report(((m_pass + 1) * m_game.length() - ply) / passCount);
        }
    }

    Assessment look(int ply)
    {
        // Where the move that was played wins, only a much quicker win is of interest.
        constexpr std::uint64_t nodesForQuickWin = 5000;
        const Board& board = boardAt(ply);
        const bool isWon = isChosen(ply) && m_positions[ply + 1].verdict.value == Value::Loss;
        Assessment found = m_budget.within(0.8, isWon ? nodesForQuickWin : Budget::anyNodes,
                                           [&] { return m_judge.assess(board, m_budget); });
        if (found.verdict.value != Value::Unknown && isSmall(board.rules()))
            return m_budget.within(1, 10 * nodesForQuickWin,
                                   [&] { return m_judge.measured(board, found, m_budget); });
        if (isDisappointed(found, ply))
            found = m_judge.assessWithout(board, *found.best, m_budget);
        return found;
    }

    /// Its choice was played and turned out worse than it thought, so another may be better.
    bool isDisappointed(const Assessment& opinion, int ply) const
    {
        return opinion.verdict.value == Value::Unknown && isChosen(ply) &&
               opinion.best == m_game.moves()[ply] &&
               opinion.lead() + m_positions[ply + 1].lead() > surprise;
    }

    /// A position is at least as good as the move that was played in it.
    void takeInPlayedMove(int ply)
    {
        if (!isChosen(ply))
            return;
        Assessment& position = m_positions[ply];
        const Cell move = m_game.moves()[ply];
        const Assessment played = m_positions[ply + 1].behind(move);
        if (position.verdict.value == Value::Unknown &&
            (played.verdict.value == Value::Win || position.best == move ||
             played.lead() >= position.lead()))
            position = played;
    }

    Review graded()
    {
        Review review;
        for (int ply = 0; ply < m_game.length(); ++ply)
            review.moves.push_back(grade(ply, false));
        tellStory(review, m_game);
        // A game that was lost by many small things still has one that cost the most.
        if (review.loser != Mark::None &&
            (review.slide || review.lessonsOf(review.loser).empty())) {
            if (const auto ply = costliestMove(review, m_game, review.loser)) {
                review.moves[*ply] = grade(*ply, true);
                tellStory(review, m_game);
            }
        }
        return review;
    }

    ReviewedMove grade(int ply, bool isStrict)
    {
        Assessment before = m_positions[ply];
        if (!isChosen(ply))
            before.best = m_game.moves()[ply];
        return m_grader.grade(boardAt(ply), m_game.moves()[ply], before, m_positions[ply + 1],
                              isStrict);
    }

    void addEvidence()
    {
        const Mark first = m_review.loser == Mark::O ? Mark::O : Mark::X;
        for (const Mark side : {first, opponent(first)}) {
            for (const int ply : m_review.lessonsOf(side)) {
                m_review.moves[ply].evidence = m_budget.within(0.2, Budget::anyNodes, [&] {
                    return evidenceFor(m_review.moves[ply], boardAt(ply), m_judge, m_budget);
                });
            }
        }
        if (const auto ply = m_review.decidingMove) {
            const ReviewedMove& slip = m_review.moves[*ply];
            m_review.refutation =
                slip.missesWin() || slip.evidence.moves.empty()
                    ? m_budget.within(
                          0.3, Budget::anyNodes,
                          [&] { return playOut(boardAt(*ply + 1), m_judge, m_budget).cells(); })
                    : slip.evidence.cells();
        }
    }

    void addMerits()
    {
        constexpr std::size_t mostOnlyMoves = 2;
        std::array<std::vector<std::pair<double, int>>, 2> onlyMoves;
        for (int ply = 0; ply < m_game.length() && !m_budget.isOverdue(); ++ply) {
            if (!isChosen(ply) || m_review.moves[ply].better())
                continue;
            if (beginsWin(ply))
                m_review.moves[ply].merit = ReviewedMove::Merit::FoundWin;
            else if (const double margin = marginOverOthers(ply);
                     margin > 2 * Grader::costOfMistake)
                onlyMoves.at(static_cast<int>(m_game.moverAfter(ply))).emplace_back(margin, ply);
        }
        for (auto& moves : onlyMoves) {
            std::ranges::sort(moves, std::greater{});
            moves.resize(std::min(moves.size(), mostOnlyMoves));
            for (const auto& [margin, ply] : moves)
                m_review.moves[ply].merit = ReviewedMove::Merit::OnlyMove;
        }
    }

    /// A win that is found by a threat, and was not there a move before.
    bool beginsWin(int ply)
    {
        const ReviewedMove& move = m_review.moves[ply];
        if (move.valueAfter != Value::Win || move.before.pliesLeft == 1 || move.move == passMove ||
            !formationAt(boardAt(ply), move.move, m_game.moverAfter(ply)).isThreat())
            return false;
        for (int earlier = ply - 2; earlier >= 0; earlier -= 2) {
            if (m_review.moves[earlier].valueAfter != Value::Win)
                break;
            if (m_review.moves[earlier].merit == ReviewedMove::Merit::FoundWin)
                return false;
        }
        return true;
    }

    /// How much worse the next best move looks. 0 where the game is decided or a block is due.
    double marginOverOthers(int ply)
    {
        constexpr std::uint64_t nodes = 10'000;
        constexpr double mostLead = 2;
        const ReviewedMove& move = m_review.moves[ply];
        const Board& board = boardAt(ply);
        if (std::abs(move.leadAfter) > mostLead || board.freeCount() < 2 ||
            m_budget.isExhausted() || factsOf(board, move.move).blocked.hasFour())
            return 0;
        const Assessment other = m_budget.within(1.0 / (m_game.length() - ply), nodes, [&] {
            return m_judge.assessWithout(board, move.move, m_budget);
        });
        return move.leadAfter - other.lead();
    }

    Game m_game;
    Judge& m_judge;
    Budget& m_budget;
    const std::function<void(int)>& m_onProgress;
    int m_movesReported = -1;
    int m_openingMarks;
    /// By ply, the one after the last move too.
    std::vector<Assessment> m_positions;
    Grader m_grader;
    Review m_review;
    int m_pass = 0;
};

ReviewedMove gradeTry(const Board& board, const Assessment& before, Cell move, Judge& judge,
                      Budget& budget)
{
    const Board next = after(board, move);
    const Assessment reply =
        budget.within(0.8, Budget::anyNodes, [&] { return judge.assess(next, budget); });
    return Grader(board.rules()).grade(board, move, before, judge.measured(next, reply, budget));
}

bool keepsUp(const ReviewedMove& tried)
{
    const bool isDecided = tried.before.seemsWon() || tried.before.seemsLost();
    return !tried.better() && (isDecided || 2 * tried.cost() < Grader::costOfMistake);
}

} // namespace

std::vector<int> Review::mainLessons() const
{
    if (loser != Mark::None)
        return lessonsOf(loser);
    std::vector<int> firsts;
    for (const std::vector<int>& ofSide : lessons) {
        if (!ofSide.empty())
            firsts.push_back(ofSide.front());
    }
    std::ranges::sort(firsts, std::greater{}, [this](int ply) { return moves[ply].cost(); });
    return firsts;
}

std::string_view faultName(ReviewedMove::Fault fault)
{
    return faultNames.at(static_cast<int>(fault));
}

std::optional<ReviewedMove::Fault> faultNamed(std::string_view name)
{
    const auto* found = std::ranges::find(faultNames, name);
    if (found == faultNames.end())
        return std::nullopt;
    return static_cast<ReviewedMove::Fault>(found - faultNames.begin());
}

Review review(Game game, Judge& judge, Budget& budget, const std::function<void(int)>& onProgress,
              int openingMarks)
{
    return Reviewer(std::move(game), judge, budget, onProgress, openingMarks).run();
}

Continuation evidenceFor(const ReviewedMove& slip, const Board& board, Judge& judge, Budget& budget)
{
    return slip.missesWin() ? playOut(board, judge, budget, slip.before.best)
                            : playOut(after(board, slip.move), judge, budget);
}

bool isAsGood(const Board& board, const Assessment& before, Cell move, Judge& judge, Budget& budget)
{
    return move == before.best || keepsUp(gradeTry(board, before, move, judge, budget));
}

bool mends(const ReviewedMove& slip, const Board& board, Cell move, Judge& judge, Budget& budget)
{
    if (move == slip.before.best || move == slip.move)
        return move != slip.move;
    const ReviewedMove tried = gradeTry(board, slip.before, move, judge, budget);
    return keepsUp(tried) && (tried.valueAfter == Value::Win || 2 * tried.cost() < slip.cost());
}

} // namespace noughts
