#include "engine/game/Opening.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace noughts {
namespace {

using Choice = Step::Kind;

constexpr int marksOfProposal = 3;
constexpr int marksBeforeOffers = 4;
constexpr int mostOpeningMarks = 5;

/// Whether a turn or a reflection that keeps the shape of the marks takes one cell to the other.
bool areMirrorImages(const Board& board, Cell one, Cell other)
{
    const auto [left, right] = std::ranges::minmax(board.moves(), {}, &Cell::column);
    const auto [bottom, top] = std::ranges::minmax(board.moves(), {}, &Cell::row);
    // From the shape's centre, and doubled, since that may lie between cells.
    const auto offsetOf = [centre =
                               Cell{left.column + right.column, bottom.row + top.row}](Cell cell) {
        return Cell{2 * cell.column - centre.column, 2 * cell.row - centre.row};
    };
    for (const Symmetry symmetry : gridSymmetries(true)) {
        const auto takes = [&](Cell from, Cell to) {
            return symmetry.imageOf(offsetOf(from), {}) == offsetOf(to);
        };
        const auto hasImage = [&](Cell mark) {
            return std::ranges::any_of(board.moves(), [&](Cell image) {
                return takes(mark, image) && board.at(mark) == board.at(image);
            });
        };
        if (takes(one, other) && std::ranges::all_of(board.moves(), hasImage))
            return true;
    }
    return false;
}

} // namespace

bool suits(OpeningRule opening, const Rules& rules)
{
    if (opening == OpeningRule::Taraguchi10)
        return rules.traits().hasFouls && std::min(rules.width(), rules.height()) >= 9 &&
               rules.cellCount() % 2 == 1;
    return opening == OpeningRule::None ||
           (rules.traits().layout == Layout::Grid && rules.winLength() > marksOfProposal);
}

Opening::Opening(OpeningRule rule) : m_rule(rule)
{
    if (rule != OpeningRule::None)
        m_state = {.phase = Phase::Placing,
                   .marksDue = rule == OpeningRule::Swap2 ? marksOfProposal : 1};
}

int Opening::square() const
{
    return m_rule == OpeningRule::Taraguchi10 && phase() == Phase::Placing ? 2 * m_state.marks + 1
                                                                           : 0;
}

std::vector<Step::Kind> Opening::choices() const
{
    if (phase() != Phase::Choosing)
        return {};
    if (m_rule == OpeningRule::Swap2 && m_state.marks == marksOfProposal)
        return {Choice::TakeX, Choice::TakeO, Choice::AddTwo};
    if (m_rule == OpeningRule::Taraguchi10 && m_state.marks == marksBeforeOffers)
        return {Choice::TakeX, Choice::TakeO, Choice::OfferTen};
    return {Choice::TakeX, Choice::TakeO};
}

std::optional<Refusal> Opening::check(Step step, const Board& board) const
{
    if (board.isOver())
        return Refusal::GameOver;
    if (step.kind != Choice::Move)
        return std::ranges::count(choices(), step.kind) > 0 ? std::nullopt
                                                            : std::optional(Refusal::NotAChoice);
    if (phase() != Phase::Choosing)
        return checkMove(step.cell, board);
    Opening chosen = *this;
    chosen.choose(Step::taking(board.toMove()).kind);
    return chosen.checkMove(step.cell, board);
}

std::optional<Refusal> Opening::checkMove(Cell cell, const Board& board) const
{
    if (const auto refusal = board.check(cell))
        return refusal;
    if (cell == passMove)
        return isDone() && board.mayPass() ? std::nullopt : std::optional(Refusal::NoPass);
    const Rules& rules = board.rules();
    const int offCentre = std::max(std::abs(cell.column - rules.width() / 2),
                                   std::abs(cell.row - rules.height() / 2));
    if (square() > 0 && 2 * offCentre > square())
        return Refusal::OutsideSquare;
    const bool isOffered = std::ranges::count(offers(), cell) > 0;
    if (phase() == Phase::Picking && !isOffered)
        return Refusal::NotOffered;
    const auto mirrors = [&](Cell offer) { return areMirrorImages(board, offer, cell); };
    if (phase() == Phase::Offering && (isOffered || std::ranges::any_of(offers(), mirrors)))
        return Refusal::AlreadyOffered;
    return board.foulAt(cell) ? std::optional(Refusal::Forbidden) : std::nullopt;
}

std::optional<Refusal> Opening::play(Step step, Game& game)
{
    if (const auto refusal = check(step, game.board()))
        return refusal;
    truncate(game);
    if (phase() == Phase::Choosing && step.kind == Choice::Move) {
        m_steps.push_back(Step::taking(game.board().toMove()));
        advance();
    }
    if (isDone())
        return game.play(step.cell);
    m_steps.push_back(step);
    return advance() ? game.play(step.cell) : std::nullopt;
}

void Opening::undo(Game& game)
{
    if (game.cursor() > m_state.marks || m_cursor == 0) {
        game.undo();
        return;
    }
    const int target = m_cursor - 1;
    m_state = Opening(m_rule).m_state;
    for (m_cursor = 0; m_cursor < target;)
        advance();
    game.seek(m_state.marks);
}

void Opening::redo(Game& game)
{
    if (m_cursor == std::ssize(m_steps) || advance())
        game.seek(game.cursor() + 1);
}

void Opening::truncate(Game& game)
{
    m_steps.resize(m_cursor);
    game.truncate();
}

bool Opening::advance()
{
    const Step step = m_steps[m_cursor++];
    if (step.kind != Choice::Move) {
        choose(step.kind);
        return false;
    }
    if (phase() == Phase::Offering) {
        m_state.offers.push_back(step.cell);
        if (m_state.offers.size() == offerCount) {
            m_state.phase = Phase::Picking;
            m_state.actor = Mark::O;
        }
        return false;
    }
    ++m_state.marks;
    if (phase() == Phase::Picking) {
        m_state.phase = Phase::Done;
        m_state.offers.clear();
    } else if (m_state.marks == m_state.marksDue) {
        m_state.phase = Phase::Choosing;
        m_state.actor = opponent(m_state.actor);
    }
    return true;
}

void Opening::choose(Step::Kind choice)
{
    if (choice == Choice::OfferTen) {
        m_state.phase = Phase::Offering;
    } else if (choice == Choice::AddTwo) {
        m_state.phase = Phase::Placing;
        m_state.marksDue = mostOpeningMarks;
    } else {
        const bool keepsSide = choice == Step::taking(m_state.actor).kind;
        m_state.isSwapped ^= !keepsSide;
        const bool goesOn = m_rule == OpeningRule::Taraguchi10 && m_state.marks < mostOpeningMarks;
        m_state.phase = goesOn ? Phase::Placing : Phase::Done;
        m_state.actor = moverAfter(m_state.marks);
        m_state.marksDue = m_state.marks + 1;
    }
}

} // namespace noughts
