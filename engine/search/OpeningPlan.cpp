#include "engine/search/OpeningPlan.h"

#include "engine/search/Minimax.h"

#include <climits>
#include <tuple>

namespace noughts {
namespace {

class OpeningPlanner {
public:
    OpeningPlanner(Opening opening, Game game, Budget& budget, Rng& random, Strength strength)
        : m_now{std::move(opening), std::move(game)},
          m_budget(budget),
          m_random(random),
          m_minimax(strength)
    {
    }

    std::vector<Step> plan()
    {
        switch (m_now.opening.phase()) {
        case Opening::Phase::Placing:
            return balanced(m_now).steps;
        case Opening::Phase::Choosing:
            return choose();
        case Opening::Phase::Offering:
            return offered(m_now).steps;
        case Opening::Phase::Picking:
        case Opening::Phase::Done:
            break;
        }
        return pick();
    }

private:
    /// Some steps from the present position, and where they lead.
    struct Line {
        Opening opening;
        Game game;
        std::vector<Step> steps{};
        /// For the side to move, unless its maker says otherwise.
        int score = 0;

        bool take(Step step)
        {
            if (opening.play(step, game))
                return false;
            steps.push_back(step);
            return true;
        }
    };

    /// Uses a share of what is left of the budget.
    Opinion think(const Line& line, double share)
    {
        constexpr std::uint64_t nodesForASearch = 3'000'000;
        return m_budget.within(share, nodesForASearch, [&] {
            return m_minimax.think(line.game.board(), m_budget, m_random);
        });
    }

    std::vector<Step> choose()
    {
        // A lead smaller than this is within what the search may have misjudged.
        constexpr int narrowLead = Opinion::scoreUnit / 4;
        const auto mayChoose = [this](Step::Kind kind) {
            return !m_now.opening.check({kind}, m_now.game.board());
        };
        Line line = m_now;
        if (mayChoose(Step::Kind::OfferTen) && line.take({Step::Kind::OfferTen})) {
            line = m_budget.within(0.7, Budget::anyNodes, [&] { return offered(line); });
            if (line.score > narrowLead)
                return line.steps;
        }
        const int score = think(m_now, mayChoose(Step::Kind::AddTwo) ? 0.5 : 1).score;
        if (std::abs(score) < narrowLead && randomBelow(2, m_random) == 0 &&
            mayChoose(Step::Kind::AddTwo) && line.take({Step::Kind::AddTwo}))
            return balanced(line).steps;
        const Mark mover = m_now.game.board().toMove();
        return {Step::taking(score >= 0 ? mover : opponent(mover))};
    }

    /// Places the marks that are due, at random but near the others.
    Line scattered(Line line)
    {
        const Rules& rules = line.game.rules();
        while (line.opening.phase() == Opening::Phase::Placing) {
            const auto marks = line.game.board().moves();
            const int spread = 1 + randomBelow(5, m_random);
            const auto near = [&](int at) {
                return at - spread + randomBelow(2 * spread + 1, m_random);
            };
            Cell cell = rules.cellAt(randomBelow(rules.cellCount(), m_random));
            if (!marks.empty()) {
                const Cell anchor = pickAny(marks, m_random);
                cell = {near(anchor.column), near(anchor.row)};
            }
            line.take({.cell = cell});
        }
        return line;
    }

    /// Of many scatterings, a few are kept and searched deeper, and so on: successive halving.
    Line balanced(const Line& start)
    {
        constexpr int firstCandidates = 48;
        constexpr int rounds = 3;
        // Without it, a single mark would always go on the same cell.
        constexpr int whim = Opinion::scoreUnit / 5;
        std::vector<Line> lines;
        for (int tries = 0; tries < firstCandidates; ++tries) {
            if (Line line = scattered(start);
                std::ranges::count(lines, line.steps, &Line::steps) == 0)
                lines.push_back(std::move(line));
        }
        for (int round = 0; round < rounds && lines.size() > 1 && !m_budget.isOverdue(); ++round) {
            const double shares = static_cast<double>(lines.size()) * (rounds - round);
            for (int index = 0; index < std::ssize(lines); ++index)
                lines[index].score = std::abs(think(lines[index], 1 / (shares - index)).score) +
                                     randomBelow(whim, m_random);
            std::ranges::stable_sort(lines, {}, &Line::score);
            lines.erase(lines.begin() + (std::ssize(lines) + 3) / 4, lines.end());
        }
        return lines.front();
    }

    /// Offers the best fifth moves. The score is X's after the worst of them.
    Line offered(Line line)
    {
        line.score = INT_MAX;
        while (line.opening.phase() == Opening::Phase::Offering) {
            std::vector<Cell> spent = line.game.board().freeCells();
            std::erase_if(spent, [&](Cell cell) {
                return !line.opening.check({.cell = cell}, line.game.board());
            });
            m_budget.exclude(std::move(spent));
            const auto left = Opening::offerCount - std::ssize(line.opening.offers());
            const Opinion best = think(line, 1.0 / static_cast<double>(left));
            line.take({.cell = best.move});
            line.score = std::min(line.score, best.score);
        }
        m_budget.exclude({});
        return line;
    }

    std::vector<Step> pick()
    {
        std::vector<Line> lines;
        for (const Cell offer : m_now.opening.offers()) {
            const auto left = Opening::offerCount - std::ssize(lines);
            Line& line = lines.emplace_back(m_now);
            line.take({.cell = offer});
            line.score = think(line, 1.0 / static_cast<double>(left)).score;
        }
        return std::ranges::max_element(lines, {}, &Line::score)->steps;
    }

    Line m_now;
    Budget& m_budget;
    Rng& m_random;
    Minimax m_minimax;
};

} // namespace

std::vector<Step> planOpening(const Opening& opening, const Game& game, const Limits& limits,
                              Rng& random, std::stop_token stop, Strength strength)
{
    // Its searches are too short for more threads, and of other positions than the caller's.
    Budget budget({.time = limits.time,
                   .nodes = limits.nodes,
                   .memory = limits.memory,
                   .clock = limits.clock},
                  std::move(stop));
    return OpeningPlanner(opening, game, budget, random, strength).plan();
}

} // namespace noughts
