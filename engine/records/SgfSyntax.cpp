#include "engine/records/SgfSyntax.h"

#include "engine/records/RecordError.h"

namespace noughts {
namespace {

/// After "[": the text up to "]". None if the file ends first.
std::optional<std::string_view> takeSgfValue(Scanner& text)
{
    const std::string_view rest = text.rest();
    std::size_t end = 0;
    while (end < rest.size() && rest[end] != ']')
        end += rest[end] == '\\' ? 2 : 1;
    text = Scanner(rest.substr(std::min(end + 1, rest.size())));
    return end < rest.size() ? std::optional(rest.substr(0, end)) : std::nullopt;
}

/// Old files spell "B" as "Black": small letters do not count, where there are capitals.
std::string takeSgfName(Scanner& text)
{
    const auto isSmall = [](char c) { return c >= 'a' && c <= 'z'; };
    const auto isCapital = [](char c) { return c >= 'A' && c <= 'Z'; };
    const auto isInName = [&](char c) {
        return isSmall(c) || isCapital(c) || (c >= '0' && c <= '9');
    };
    std::string name;
    while (!text.atEnd() && isInName(text.rest().front()))
        name += text.takeByte();
    if (std::ranges::any_of(name, isCapital))
        std::erase_if(name, isSmall);
    for (char& c : name)
        c = isSmall(c) ? static_cast<char>(c - 'a' + 'A') : c;
    return name;
}

bool isAtEndOfNode(const Scanner& text)
{
    return text.atEnd() || text.rest().substr(0, 1).find_first_of(";()") == 0;
}

} // namespace

void checkSgfSize(Scanner game)
{
    constexpr int most = 10'000'000;
    int nodes = 0;
    int values = 0;
    int valuesInNode = 0;
    int variations = 0;
    while (!game.atEnd()) {
        const char c = game.takeByte();
        if (c == '[') {
            takeSgfValue(game);
            ++values;
            ++valuesInNode;
        } else if (c == ';' || c == '(' || c == ')') {
            nodes += static_cast<int>(c == ';');
            variations += static_cast<int>(c == '(');
            valuesInNode = 0;
        }
        if (valuesInNode > mostSgfValues)
            throw RecordError(RecordError::Kind::TooManyProperties);
        if (nodes > most || values > most || variations > most)
            throw RecordError(RecordError::Kind::TooLarge);
    }
}

std::vector<SgfProperty> takeSgfNode(Scanner& text)
{
    std::string damage;
    std::vector<SgfProperty> node = takeSgfNode(text, damage);
    if (!damage.empty())
        throw RecordError(RecordError::Kind::Malformed, damage);
    return node;
}

std::vector<SgfProperty> takeSgfNode(Scanner& text, std::string& damage)
{
    std::vector<SgfProperty> node;
    int values = 0;
    for (text.skipSpace(); !isAtEndOfNode(text); text.skipSpace()) {
        const Scanner start = text;
        SgfProperty property{takeSgfName(text), {}};
        text.skipSpace();
        if (property.name.empty() || !(text.atEnd() || text.rest().starts_with('['))) {
            if (damage.empty())
                damage = start.excerpt();
            if (property.name.empty() && text.takeByte() == '[')
                takeSgfValue(text);
            continue;
        }
        for (; text.take("["); text.skipSpace()) {
            if (++values > mostSgfValues)
                throw RecordError(RecordError::Kind::TooManyProperties);
            if (const auto value = takeSgfValue(text))
                property.values.push_back(*value);
        }
        if (!property.values.empty())
            node.push_back(std::move(property));
    }
    return node;
}

std::string_view takeSgfGame(Scanner& text)
{
    // Anything may stand before the "(;".
    std::string_view game;
    for (bool isOpen = false; !isOpen || !text.rest().starts_with(';');) {
        if (text.atEnd())
            return {};
        game = text.rest();
        isOpen = text.takeByte() == '(';
        text.skipSpace();
    }
    for (int depth = 1; depth > 0 && !text.atEnd();) {
        const char c = text.takeByte();
        if (c == '[')
            takeSgfValue(text);
        depth += static_cast<int>(c == '(') - static_cast<int>(c == ')');
    }
    return game.substr(0, game.size() - text.rest().size());
}

std::string sgfText(std::string_view value)
{
    std::string text;
    for (Scanner rest(value); !rest.atEnd();) {
        const bool isEscaped = rest.take("\\");
        if (rest.take("\r\n") || rest.take("\n") || rest.take("\r"))
            text += isEscaped ? "" : "\n";
        else if (!rest.atEnd())
            text += rest.takeByte();
    }
    return text;
}

std::string sgfSimpleText(std::string_view value)
{
    std::string text = sgfText(value);
    std::ranges::replace_if(text, [](char c) { return c >= '\t' && c <= '\r'; }, ' ');
    text.erase(text.find_last_not_of(' ') + 1);
    return text.erase(0, text.find_first_not_of(' '));
}

std::string sgfEscaped(std::string_view text)
{
    std::string value;
    for (const char c : text) {
        if (c == ']' || c == '\\')
            value += '\\';
        value += c;
    }
    return value;
}

std::string sgfValue(std::string_view text)
{
    return '[' + sgfEscaped(text) + ']';
}

std::string sgfProperty(std::string_view name, std::string_view text)
{
    return text.empty() ? std::string() : std::string(name) + sgfValue(text);
}

std::string sgfPoint(Cell cell, const Rules& rules)
{
    if (cell == passMove)
        return {};
    if (!rules.contains(cell))
        return "??";
    return {static_cast<char>('a' + cell.column),
            static_cast<char>('a' + rules.height() - 1 - cell.row)};
}

} // namespace noughts
