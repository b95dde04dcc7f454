#pragma once

#include "engine/search/Level.h"

#include <functional>

namespace noughts {

class Glance;
class MinimaxMethod;
class Simulation;
class SolverMethod;

/// How a game is searched. These general methods ask only its referee, and so are right for any
/// game. A game that has faster or wiser ones overrides them, and says so in the list of games.
class SearchMethods {
public:
    static const SearchMethods& general();
    static const SearchMethods& of(const Rules& rules);

    virtual ~SearchMethods() = default;

    /// The game must not be over, and the board must outlive the result.
    virtual std::unique_ptr<Glance> glanceAt(const Board& board) const;
    /// The game must not be over.
    virtual std::unique_ptr<Simulation> simulationOf(const Board& board) const;
    virtual std::unique_ptr<SolverMethod> makeSolver(std::size_t memory) const;
    virtual std::unique_ptr<MinimaxMethod> makeMinimax(Strength strength) const;
    /// What the level `best` plays with.
    virtual std::unique_ptr<Searcher> makeBest(Strength strength) const;
    /// What a level from Beginner to Champion plays with.
    virtual std::unique_ptr<Searcher> makeCasual(Level level) const;

    /// As ladderFor().
    virtual std::vector<Level> ladder(const Rules& rules) const;
    /// As isSmall().
    virtual bool isSmall(const Rules& rules) const;
    /// Whether the solver can find the length of whatever win it can prove, in a like time.
    virtual bool measuresEveryWin() const { return false; }
};

/// Holds a T that was made by the methods of the game at hand, and makes another for another game.
template <typename T>
class PerGame {
public:
    using Maker = std::function<std::unique_ptr<T>(const SearchMethods&)>;

    explicit PerGame(Maker make) : m_make(std::move(make)) {}

    T& of(const Rules& rules)
    {
        if (const SearchMethods* methods = &SearchMethods::of(rules); methods != m_methods) {
            m_held = m_make(*methods);
            m_methods = methods;
        }
        return *m_held;
    }

private:
    Maker m_make;
    const SearchMethods* m_methods = nullptr;
    std::unique_ptr<T> m_held;
};

/// Plays each game with the searcher that its methods make.
class SearcherPerGame : public Searcher {
public:
    explicit SearcherPerGame(PerGame<Searcher>::Maker make) : m_searcher(std::move(make)) {}

    SearchResult search(const Board& board, const Limits& limits, Rng& random,
                        std::stop_token stop) final
    {
        return m_searcher.of(board.rules()).search(board, limits, random, std::move(stop));
    }

private:
    PerGame<Searcher> m_searcher;
};

} // namespace noughts
