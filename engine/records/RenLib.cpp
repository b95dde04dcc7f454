#include "engine/records/RenLib.h"

#include "engine/games/rows/RowRules.h"
#include "engine/records/RecordError.h"
#include "engine/records/RenLibLayout.h"

namespace noughts {
namespace {

void refereeAsRenLib(TreeRecord& whole)
{
    whole.referee(renjuRules());
    if (whole.record.illegalMove && whole.record.game.board().outcome().foul)
        whole.referee(Rules::gomoku());
}

class RenLibReader {
public:
    RenLibReader(std::string_view nodes, const Decoder& decode) : m_rest(nodes), m_decode(decode) {}

    TreeRecord read()
    {
        std::vector<GameTree::Node> branches;
        GameTree::Node parent = GameTree::root;
        bool isOpen = true;
        for (int count = 0; isOpen && m_rest.size() >= 2; ++count) {
            if (count == TreeRecord::mostNodes)
                throw RecordError(RecordError::Kind::TooLarge);
            const auto [place, flags] = takePair();
            const GameTree::Node node = readNode(parent, place, flags, count == 0);
            if ((flags & renlib::hasSibling) != 0)
                branches.push_back(parent);
            isOpen = (flags & renlib::endsLine) == 0 || !branches.empty();
            parent = node;
            if ((flags & renlib::endsLine) != 0 && !branches.empty()) {
                parent = branches.back();
                branches.pop_back();
            }
        }
        m_whole.record.isCutShort = m_isTextCut || (isOpen && m_whole.tree.size() > 1);
        if (m_rest.find_first_not_of('\0') != std::string_view::npos && !isOpen)
            m_whole.record.skip("node " + std::to_string(m_whole.tree.size()));
        refereeAsRenLib(m_whole);
        return std::move(m_whole);
    }

private:
    std::pair<int, int> takePair()
    {
        const auto byteAt = [this](std::size_t index) {
            return index < m_rest.size() ? m_rest[index] & 0xFF : 0;
        };
        const std::pair pair{byteAt(0), byteAt(1)};
        m_rest.remove_prefix(std::min<std::size_t>(2, m_rest.size()));
        return pair;
    }

    /// Text ends before a zero or, in the oldest files, with a letter whose top bit is set.
    std::string takeText(bool isOld)
    {
        const auto* end = std::ranges::find_if(
            m_rest, [isOld](char c) { return isOld ? (c & 0x80) != 0 : c == 0; });
        m_isTextCut = end == m_rest.end();
        std::string text(m_rest.begin(), end);
        const std::size_t taken = (text.size() + 2) / 2 * 2;
        if (isOld && end != m_rest.end() && (*end & 0x7F) != 0)
            text += static_cast<char>(*end & 0x7F);
        m_rest.remove_prefix(std::min(taken, m_rest.size()));
        // A backspace ends the title.
        std::ranges::replace(text, '\b', '\n');
        std::erase(text, '\r');
        return m_decode(text.erase(0, text.find_first_not_of('\n')));
    }

    GameTree::Node readNode(GameTree::Node parent, int place, int flags, bool isFirst)
    {
        GameTree& tree = m_whole.tree;
        if (place != 0 && (place % 16 == 0 || place / 16 >= renlib::side))
            throw RecordError(RecordError::Kind::Malformed, "node " + std::to_string(tree.size()));
        const Cell cell =
            place == 0 ? passMove : Cell{place % 16 - 1, renlib::side - 1 - place / 16};
        const bool isOnlyLabel = (flags & renlib::isNoMove) != 0 && (flags & renlib::endsLine) != 0;
        const bool isMove = !isOnlyLabel && (place != 0 || !isFirst);
        const GameTree::Node node =
            isMove ? tree.add(parent, cell, opponent(tree.mover(parent))) : parent;

        const int moreFlags = (flags & renlib::hasMoreFlags) != 0 ? takePair().second : 0;
        if ((flags & (renlib::hasComment | renlib::hasOldComment)) != 0) {
            if (m_rest.starts_with('\b') && tree.notes(node).comment.empty())
                tree.editNotes(node).otherProperties = renlib::noTitleProperty;
            std::string& comment = tree.editNotes(node).comment;
            comment +=
                (comment.empty() ? "" : "\n") + takeText((flags & renlib::hasOldComment) != 0);
        }
        // A label is on the move's own cell, before that is played.
        if ((moreFlags & renlib::hasLabel) != 0) {
            if (std::string label = takeText(false); place != 0 && !label.empty())
                tree.editNotes(parent).labels[cell] = std::move(label);
        }
        if ((flags & renlib::isMarked) != 0 && isMove)
            tree.editNotes(node).otherProperties += renlib::markProperty;
        if ((flags & renlib::isStart) != 0 && isMove)
            tree.editNotes(node).otherProperties += renlib::startProperty;
        return node;
    }

    std::string_view m_rest;
    const Decoder& m_decode;
    bool m_isTextCut = false;
    TreeRecord m_whole{.stated = TreeRecord::Stated::Size};
};

} // namespace

bool isRenLib(std::string_view bytes)
{
    if (bytes.starts_with(renlib::magic))
        return true;
    // The centre is also the letter x. The flags after it have no sibling, unlike most of zlib's
    // headers, and text has no zero and seldom a control byte there.
    if (!bytes.starts_with('\x78') || bytes.size() % 2 != 0)
        return false;
    const int flags = bytes[1] & 0xFF;
    return flags < 0x80 && (bytes.find('\0') != std::string_view::npos || bytes == "x@" ||
                            (flags < ' ' && (flags < '\t' || flags > '\r')));
}

TreeRecord readRenLib(std::string_view bytes, const Decoder& decode)
{
    const std::size_t headerSize = bytes.starts_with('\x78') ? 0 : renlib::headerSize;
    if (bytes.size() < headerSize)
        throw RecordError(RecordError::Kind::Empty);
    return RenLibReader(bytes.substr(headerSize), decode).read();
}

TreeRecord readPos(std::string_view bytes)
{
    if (bytes.empty())
        throw RecordError(RecordError::Kind::Empty);
    const std::size_t count = bytes.front() & 0xFF;
    if (bytes.size() > count + 1)
        throw RecordError(RecordError::Kind::Binary);
    TreeRecord whole{.record = {Game(Rules::gomoku())}, .stated = TreeRecord::Stated::Size};
    for (const char byte : bytes.substr(1)) {
        // The sum for the column and row before the first.
        constexpr int pass = 256 - renlib::side - 1;
        const int place = byte & 0xFF;
        whole.append(place == pass
                         ? passMove
                         : Cell{place % renlib::side, renlib::side - 1 - place / renlib::side},
                     std::to_string(place));
    }
    whole.record.isCutShort = bytes.size() <= count;
    refereeAsRenLib(whole);
    return whole;
}

} // namespace noughts
