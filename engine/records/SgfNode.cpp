#include "engine/records/SgfNode.h"

#include "engine/records/RecordError.h"

namespace noughts {
namespace {

void appendComment(std::string& comment, const std::string& more)
{
    if (!comment.empty() && !more.empty())
        comment += '\n';
    comment += more;
}

/// A node's properties as text, in which a repeated one has its values in one list.
class KeptProperties {
public:
    void add(const std::string& name, std::string_view value)
    {
        const auto [place, isNew] = m_places.try_emplace(name, m_texts.size());
        if (isNew)
            m_texts.push_back(name);
        m_texts[place->second].append(1, '[').append(value).append(1, ']');
    }

    std::string text() const
    {
        std::string all;
        for (const std::string& each : m_texts)
            all += each;
        return all;
    }

private:
    std::map<std::string, std::size_t> m_places;
    std::vector<std::string> m_texts;
};

} // namespace

SgfNode SgfNodeReader::read(std::vector<SgfProperty> properties, bool isInBranch)
{
    constexpr std::array<std::string_view, 9> known{"B",  "W",  "C",  "AB", "AW",
                                                    "AE", "PL", "NE", "NB"};
    std::erase_if(properties,
                  [&](const SgfProperty& property) { return m_info.take(property, isInBranch); });
    SgfNode node;
    KeptProperties others;
    KeptProperties oddLabels;
    for (const auto& [name, values] : properties) {
        const bool isKnown = std::ranges::find(known, name) != known.end() &&
                             (name != "NB" || rules().traits().layout == Layout::Regions);
        for (const std::string_view value : values) {
            if (isKnown)
                addValue(node, name, value);
            else if (name != "LB")
                others.add(name, value);
            else if (!addLabel(node, value))
                oddLabels.add(name, value);
        }
    }
    node.notes.otherProperties = others.text();
    if (const std::string odd = oddLabels.text(); !odd.empty())
        node.notes.otherProperties += ';' + odd;
    return node;
}

void SgfNodeReader::merge(GameTree::Notes& into, GameTree::Notes&& from)
{
    appendComment(into.comment, from.comment);
    std::string& others = into.otherProperties;
    if (!others.empty() && !from.otherProperties.empty() && from.otherProperties.front() != ';')
        others += ';';
    others += from.otherProperties;
    into.labels.merge(from.labels);
    std::string covered;
    for (const auto& [cell, label] : from.labels) {
        if (label != into.labels.at(cell))
            covered += sgfValue(sgfPoint(cell, rules()) + ':' + label);
    }
    if (!covered.empty())
        others += ";LB" + covered;
}

const Rules& SgfNodeReader::rules()
{
    if (!m_rules)
        m_rules = m_info.rules();
    return *m_rules;
}

void SgfNodeReader::count()
{
    if (++m_counted > TreeRecord::mostNodes)
        throw RecordError(RecordError::Kind::TooLarge);
}

Cell SgfNodeReader::cellOf(std::string_view point)
{
    const std::string trimmed = sgfSimpleText(point);
    // A pass is an empty point or, in older files, tt.
    if (trimmed.empty() || (trimmed == "tt" && std::max(rules().width(), rules().height()) <= 19))
        return passMove;
    Scanner text(trimmed);
    const auto column = text.takeLetter();
    const auto row = text.takeLetter();
    return column && row && text.atEnd() ? Cell{*column, rules().height() - 1 - *row}
                                         : Cell{-1, -1};
}

void SgfNodeReader::addSetUp(SgfNode& node, std::string_view value, Mark mark)
{
    // A value is a point, or two corners of a rectangle.
    const std::size_t colon = value.find(':');
    const Cell first = cellOf(value.substr(0, colon));
    const Cell last = cellOf(value.substr(colon + 1));
    if (first == passMove)
        return;
    if (!rules().contains(first) || !rules().contains(last))
        throw RecordError(RecordError::Kind::SetupStones, Scanner(value).excerpt());
    for (int column = std::min(first.column, last.column);
         column <= std::max(first.column, last.column); ++column) {
        for (int row = std::min(first.row, last.row); row <= std::max(first.row, last.row); ++row) {
            count();
            node.setUp.push_back({{column, row}, mark});
        }
    }
    if (std::ssize(node.setUp) > mostSgfValues)
        throw RecordError(RecordError::Kind::TooManyProperties);
}

void SgfNodeReader::addValue(SgfNode& node, const std::string& name, std::string_view value)
{
    const Mark mark = name.back() == 'B' ? Mark::X : Mark::O;
    if (name == "B" || name == "W") {
        const Cell cell = cellOf(value);
        const bool hasName = cell == passMove || rules().contains(cell);
        node.moves.push_back({cell, mark, hasName ? "" : name + '[' + std::string(value) + ']'});
    } else if (name == "C") {
        appendComment(node.notes.comment, sgfText(value));
    } else if (name == "NE") {
        node.endsGame = true;
    } else if (name == "NB") {
        if (!rules().contains(cellOf(value)))
            throw RecordError(RecordError::Kind::SetupStones, Scanner(value).excerpt());
        node.region = Region::centreOf(cellOf(value));
    } else if (name == "PL") {
        node.turn = Scanner(value).take("w") || value == "2" ? Mark::O : Mark::X;
    } else {
        addSetUp(node, value, name == "AE" ? Mark::None : mark);
    }
}

bool SgfNodeReader::addLabel(SgfNode& node, std::string_view value)
{
    const std::size_t colon = value.find(':');
    if (colon == std::string_view::npos)
        return false;
    const Cell cell = cellOf(value.substr(0, colon));
    const std::string label = sgfSimpleText(value.substr(colon + 1));
    if (!rules().contains(cell) || label.empty())
        return false;
    count();
    return node.notes.labels.try_emplace(cell, label).first->second == label;
}

} // namespace noughts
