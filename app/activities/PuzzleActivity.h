#pragma once

#include "app/activities/Activity.h"
#include "app/activities/ResultPause.h"
#include "app/session/CoachWorker.h"
#include "engine/coach/Attempt.h"

namespace noughts {

/// The solving of one puzzle after another. A subclass says where they come from, and keeps the
/// results.
class PuzzleActivity : public Activity {
    Q_OBJECT

public:
    Scene scene() override;
    Handlers handlers() override;
    Permissions permissions() const override;
    GameCopy copy() const override { return {{m_game}}; }
    void choose(Cell cell) override;
    void noteHelp() override;
    QString backText() const override { return tr("Back to the Puzzle"); }

protected:
    enum class Stage { NoPuzzle, Solving, Checking, Missed, Solved };

    PuzzleActivity(const Rules& rules, std::uint64_t seed, Clock clock);

    /// With none, the board is empty.
    void set(const std::optional<Puzzle>& puzzle);

    Stage stage() const { return m_stage; }
    const Puzzle& puzzle() const { return *m_puzzle; }
    const Rules& rules() const { return m_game.rules(); }
    CoachWorker& coach() { return m_coach; }
    /// What solving it is still worth: three at a first try without help, two after a hint or
    /// another try, and one once the solution has been shown.
    int stars() const { return m_stars; }
    /// "Win in one move", counted from the position on the board.
    QString goal() const;
    /// Whose move it is to find, what has become of it, or how to go on. It may be empty.
    QString comment() const;

private:
    virtual QFuture<Attempt> judge(const Board& board, Cell move);
    /// A try has solved the puzzle or gone wrong. stars() does not yet reflect a miss.
    virtual void noteResult(const Attempt& outcome) = 0;
    /// What a click on a solved board does.
    virtual void next() = 0;

    void follow(const Attempt& outcome);
    void takeBack();
    void showSolution();
    void enter(Stage stage);
    int pliesPlayed() const { return m_game.cursor() - m_puzzle->game.length(); }
    std::optional<Cell> moveShown() const;
    /// Why the last reply left a four unblocked, if the rules forbade the block.
    std::optional<Foul> foulOnShow() const;
    QString headline() const;
    QString refutation() const;

    CoachWorker m_coach;
    ResultPause m_pause;
    Game m_game;
    Stage m_stage = Stage::NoPuzzle;
    std::optional<Puzzle> m_puzzle;
    Attempt m_miss;
    int m_stars = 0;
    bool m_showsSolution = false;
    QUuid m_id = QUuid::createUuid();
};

} // namespace noughts
