#include "engine/records/RecordError.h"
#include "engine/records/Sgf.h"
#include "engine/records/SgfNode.h"

#include <utility>

namespace noughts {
namespace {

/// The nodes that set up the first position. Some programs write every move as such a node, so the
/// marks are taken as moves where nothing says otherwise and they can have been played in turn.
class SgfStart {
public:
    void add(const SgfNode& node)
    {
        std::vector<SgfNode::Stone> stones = node.setUp;
        for (const SgfNode::Stone& stone : stones)
            m_setup.place(stone.cell, stone.mark);
        m_turn = node.turn ? node.turn : m_turn;
        m_setup.region = node.region ? node.region : m_setup.region;
        while (m_isInTurn && !stones.empty()) {
            const auto next = std::ranges::find(
                stones, moverAfter(static_cast<int>(m_moves.size())), &SgfNode::Stone::mark);
            m_isInTurn = next != stones.end() && std::ssize(m_moves) < Rules::maxCells;
            if (m_isInTurn) {
                m_moves.push_back(next->cell);
                stones.erase(next);
            }
        }
    }

    /// `next` is the side of the first real move. Returns the node that the game goes on from.
    GameTree::Node plant(GameTree& tree, const Rules& rules, std::optional<Mark> next)
    {
        Game game(rules);
        const bool arePlayed = m_isInTurn && !m_turn && !m_setup.region &&
                               std::ranges::none_of(m_moves, [&](Cell move) {
                                   return game.play(move) || game.board().outcome().foul;
                               });
        if (!arePlayed || next.value_or(game.board().toMove()) != game.board().toMove()) {
            m_setup.turn = m_turn.value_or(next.value_or(Mark::X));
            if (const Setup first = Setup().changedBy(m_setup); !first.isEmpty())
                tree.editNotes(GameTree::root).change = first;
            return GameTree::root;
        }
        tree = GameTree(game);
        return tree.size() - 1;
    }

private:
    Setup m_setup;
    std::optional<Mark> m_turn;
    std::vector<Cell> m_moves;
    bool m_isInTurn = true;
};

/// Builds the tree of one game, in one pass.
class SgfTreeReader {
public:
    TreeRecord read(Scanner text)
    {
        checkSgfSize(text);
        for (text.skipSpace(); !text.atEnd(); text.skipSpace()) {
            if (text.take("("))
                open();
            else if (text.take(")"))
                close();
            else
                readNode(text);
        }
        m_whole.record.isCutShort = !m_branches.empty();
        endLine();
        // A size that comes after the first point would move it.
        const Rules last = m_nodes.info().rules();
        if (last.width() != rules().width() || last.height() != rules().height())
            throw RecordError(RecordError::Kind::Malformed, "SZ");
        m_whole.isEndMarked = m_whole.tree.firstChild(m_whole.declaredAt) != GameTree::none;
        m_nodes.info().describe(m_whole);
        return std::move(m_whole);
    }

private:
    const Rules& rules() { return m_nodes.rules(); }

    void readNode(Scanner& text)
    {
        text.take(";");
        // Damage in a later variation costs only itself.
        SgfNode node = m_nodes.read(m_hasEndedALine ? takeSgfNode(text, m_whole.record.unread)
                                                    : takeSgfNode(text),
                                    m_branches.size() > 1);
        const bool endsGame = node.endsGame;
        add(std::move(node));
        if (endsGame && !m_hasEndedALine)
            m_whole.declaredAt = m_last;
    }

    void open()
    {
        m_branches.emplace_back(m_last, m_changesInLine);
        m_beginsVariation = m_branches.size() > 1;
    }

    void close()
    {
        endLine();
        std::tie(m_last, m_changesInLine) = m_branches.back();
        m_branches.pop_back();
        m_undecided = GameTree::none;
    }

    /// The first line that ends is the game, even if its last variation has no move.
    void endLine()
    {
        plantStart({});
        attachNotes();
        m_nodes.endGame();
        if (!std::exchange(m_hasEndedALine, true) && m_whole.declaredAt == GameTree::none)
            m_whole.declaredAt = m_last;
    }

    void plantStart(std::optional<Mark> next)
    {
        if (!m_start)
            return;
        m_last = m_start->plant(m_whole.tree, rules(), next);
        m_whole.setUpMoves = m_last;
        m_start.reset();
        std::ranges::fill(m_branches, std::pair(m_last, 0));
        // What is said of the game stays at the root, and what is said of the position goes with
        // it.
        m_whole.tree.editNotes(GameTree::root).otherProperties =
            std::exchange(m_startNotes.otherProperties, {});
        m_nodes.merge(m_whole.tree.editNotes(m_last), std::move(m_startNotes));
    }

    void attachNotes()
    {
        // Those of the root's own node could repeat the header.
        if (std::string& others = m_waitingNotes.otherProperties;
            m_last == GameTree::root && !others.empty() && others.front() != ';')
            others.insert(0, 1, ';');
        if (m_waitingNotes != GameTree::Notes{})
            m_nodes.merge(m_whole.tree.editNotes(m_last), std::exchange(m_waitingNotes, {}));
    }

    Mark dueMover() const
    {
        const auto& change = m_whole.tree.notes(m_last).change;
        return change ? change->turn : opponent(m_whole.tree.mover(m_last));
    }

    void addChange(const SgfNode& node)
    {
        // Each costs a whole board to referee.
        constexpr int mostInALine = 200;
        if (++m_changesInLine > mostInALine)
            throw RecordError(RecordError::Kind::TooLarge);
        m_nodes.count();
        Setup change{.turn = node.turn.value_or(dueMover()), .region = node.region};
        for (const SgfNode::Stone& stone : node.setUp)
            change.place(stone.cell, stone.mark);
        m_last = m_whole.tree.addChange(m_last, std::move(change));
        m_undecided = node.turn ? GameTree::none : m_last;
    }

    void addMove(const SgfNode::Stone& move)
    {
        m_nodes.count();
        if (m_last == m_undecided)
            m_whole.tree.editNotes(m_last).change->turn = move.mark;
        m_undecided = GameTree::none;
        m_last = m_whole.tree.add(m_last, move.cell, move.mark);
        if (!move.written.empty())
            m_whole.tree.editNotes(m_last).written = move.written;
    }

    void add(SgfNode node)
    {
        if (m_start && m_branches.size() == 1) {
            m_start->add(node);
            node.setUp.clear();
            node.turn.reset();
            node.region.reset();
            // A node that has the first move too is the root, if it comes first.
            if (node.moves.empty() || !std::exchange(m_hasRoot, true))
                m_nodes.merge(m_startNotes, std::exchange(node.notes, {}));
            m_hasRoot = true;
        }
        // A move's own properties stay in its node.
        if (!node.moves.empty())
            std::swap(m_waitingNotes.otherProperties, node.notes.otherProperties);
        m_nodes.merge(m_waitingNotes, std::move(node.notes));
        if (node.moves.empty() && node.setUp.empty() && !node.region &&
            (!node.turn || node.turn == dueMover())) {
            if (!m_beginsVariation)
                attachNotes();
            return;
        }
        m_beginsVariation = false;
        plantStart(node.setUp.empty() && !node.moves.empty()
                       ? std::optional(node.moves.front().mark)
                       : std::nullopt);
        const bool isWrittenMove = node.moves.empty() && !node.turn && node.setUp.size() == 1 &&
                                   m_whole.tree.mover(m_last) != Mark::None &&
                                   node.setUp.front().mark == dueMover();
        if (isWrittenMove)
            addMove(node.setUp.front());
        else if (!node.setUp.empty() || node.moves.empty())
            addChange(node);
        for (const SgfNode::Stone& move : node.moves)
            addMove(move);
        attachNotes();
    }

    TreeRecord m_whole;
    SgfNodeReader m_nodes;
    /// Until the first move or variation settles it.
    std::optional<SgfStart> m_start{std::in_place};
    GameTree::Notes m_startNotes;
    bool m_hasRoot = false;
    GameTree::Node m_last = GameTree::root;
    /// For each open variation: the node that it follows, and the changes of position up to there.
    std::vector<std::pair<GameTree::Node, int>> m_branches;
    /// A variation that begins with a comment alone is about its first move.
    bool m_beginsVariation = false;
    GameTree::Notes m_waitingNotes;
    /// A change of position whose next move will tell whose turn it is.
    GameTree::Node m_undecided = GameTree::none;
    bool m_hasEndedALine = false;
    int m_changesInLine = 0;
};

/// `after` is the text between it and the next game.
ListedGame listedSgf(std::string_view game, Scanner after)
{
    after.skipSpace();
    // Some programs pad their files with zeros, or draw a rule after a game.
    using namespace std::string_view_literals;
    const bool isPadding =
        after.rest().find_first_not_of("\0\x1A\r\n\t -=_*"sv) == std::string_view::npos;
    ListedGame listed{[text = std::string(game), unread = isPadding ? "" : after.excerpt()] {
        TreeRecord whole = SgfTreeReader().read(Scanner(text));
        whole.record.skip(unread);
        return whole;
    }};
    Scanner root(game.substr(game.find(';') + 1));
    const std::map<std::string, std::string*> wanted{{"PB", &listed.xName},
                                                     {"PW", &listed.oName},
                                                     {"DT", &listed.date},
                                                     {"EV", &listed.about},
                                                     {"GN", &listed.about}};
    try {
        for (const SgfProperty& property : takeSgfNode(root)) {
            if (wanted.contains(property.name))
                *wanted.at(property.name) = sgfSimpleText(property.values.front());
        }
    } catch (const RecordError&) { // NOLINT(bugprone-empty-catch): reading the game will say so.
    }
    return listed;
}

} // namespace

GameList listSgf(std::string_view text)
{
    GameList list;
    Scanner rest(text);
    for (std::string_view game = takeSgfGame(rest); !game.empty();) {
        const std::string_view after = rest.rest();
        const std::string_view next = takeSgfGame(rest);
        const std::size_t gap = after.size() - rest.rest().size() - next.size();
        addGame(list, listedSgf(game, Scanner(after.substr(0, gap))));
        game = next;
    }
    if (list.empty())
        throw RecordError(RecordError::Kind::Empty);
    return list;
}

} // namespace noughts
