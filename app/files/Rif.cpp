#include "app/files/Rif.h"

#include "engine/records/GameInfo.h"
#include "engine/records/GameText.h"
#include "engine/records/RecordError.h"

#include <QHash>
#include <QXmlStreamReader>

namespace noughts {
namespace {

/// Qt's parser takes quadratic time over an element's attributes, and entities multiply the text.
void refuseCostlyXml(const QString& text)
{
    constexpr int mostAttributes = 100;
    if (text.contains("<!ENTITY") || text.contains("<!ATTLIST"))
        throw RecordError(RecordError::Kind::Malformed, "<!DOCTYPE");
    bool isInTag = false;
    char16_t quote = 0;
    int attributes = 0;
    for (const char16_t each : std::u16string_view(QStringView(text).utf16(), text.size())) {
        if (each == u'<') {
            isInTag = true;
            quote = 0;
            attributes = 0;
        } else if (quote != 0) {
            quote = each == quote ? 0 : quote;
        } else if (each == u'>' || each == u'!') {
            isInTag = false;
        } else if (isInTag && (each == u'"' || each == u'\'')) {
            quote = each;
            if (++attributes > mostAttributes)
                throw RecordError(RecordError::Kind::TooManyProperties);
        }
    }
}

struct RifGame {
    int black = 0;
    int white = 0;
    int tournament = 0;
    int rule = 0;
    int opening = 0;
    Ending declared{};
    std::string round{};
    std::string swaps{};
    std::string offers{};
    std::string moves{};
    std::string comment{};
};

struct RifDatabase {
    struct Tournament {
        std::string name;
        std::string start;
    };

    struct Rule {
        std::string name;
        bool isGomoku = false;
    };

    std::vector<RifGame> games;
    QHash<int, std::string> players;
    QHash<int, std::string> openings;
    QHash<int, Tournament> tournaments;
    QHash<int, Rule> rules;
    bool isCutShort = false;

    TreeRecord read(const RifGame& game) const
    {
        const Rule rule = rules.value(game.rule);
        const Tournament tournament = tournaments.value(game.tournament);
        TreeRecord whole =
            readGameTextTree((rule.isGomoku ? "15x15:5:exact " : "15x15:5:renju ") + game.moves);
        whole.record.xName = players.value(game.black);
        whole.record.oName = players.value(game.white);
        whole.record.date = tournament.start;
        whole.record.isCutShort = isCutShort;
        whole.ruleName = rule.name;
        whole.mustFoulsBeClaimed = true;
        GameTree::Notes& notes = whole.tree.editNotes(GameTree::root);
        notes.comment = game.comment;
        notes.otherProperties = sgfInfo({.event = tournament.name,
                                         .round = game.round,
                                         .openingName = openings.value(game.opening),
                                         .swaps = game.swaps,
                                         .offers = game.offers});
        whole.declare(game.declared);
        whole.referee();
        return whole;
    }
};

/// Games name their players, tournament and rule by id, and those may come before or after them.
class RifReader {
public:
    explicit RifReader(const QString& text) : m_xml(text.trimmed()) {}

    RifDatabase read()
    {
        while (!m_xml.atEnd()) {
            const QXmlStreamReader::TokenType token = m_xml.readNext();
            if (token == QXmlStreamReader::StartElement)
                startElement();
            else if (token == QXmlStreamReader::EndElement)
                endElement();
            else if (token == QXmlStreamReader::Characters && m_field)
                *m_field += m_xml.text().toString().toStdString();
        }
        m_base.isCutShort = m_xml.hasError();
        if (m_base.games.empty() && m_xml.hasError())
            throw RecordError(RecordError::Kind::Malformed,
                              std::to_string(m_xml.lineNumber()) + ':' +
                                  std::to_string(m_xml.columnNumber()));
        if (m_base.games.empty())
            throw RecordError(RecordError::Kind::Empty);
        return std::move(m_base);
    }

private:
    static Ending declaredBy(QString blacksPoints)
    {
        bool isNumber = false;
        const double points = blacksPoints.replace(u',', u'.').toDouble(&isNumber);
        if (isNumber && points == 0.5)
            return Ending::unstated(Result::Draw);
        if (!isNumber || (points != 0 && points != 1))
            return {};
        return Ending::unstated(points == 1 ? Result::XWins : Result::OWins);
    }

    void startElement()
    {
        constexpr int deepest = 100;
        if (++m_depth > deepest)
            throw RecordError(RecordError::Kind::TooManyProperties);
        if (++m_elements > TreeRecord::mostNodes)
            throw RecordError(RecordError::Kind::TooLarge);
        if (m_gameDepth == 0) {
            readEntry();
        } else if (m_depth == m_gameDepth + 1) {
            // The text of anything else in a game is about it.
            RifGame& game = m_base.games.back();
            m_field = m_xml.name() == u"move" ? &game.moves : &game.comment;
            if (!m_field->empty() && !m_field->ends_with('\n'))
                *m_field += '\n';
        }
    }

    void endElement()
    {
        if (m_depth <= m_gameDepth + 1)
            m_field = nullptr;
        if (m_depth-- == m_gameDepth)
            m_gameDepth = 0;
    }

    void readEntry()
    {
        const QXmlStreamAttributes attributes = m_xml.attributes();
        const auto value = [&](const char* name) {
            return attributes.value(QLatin1StringView(name)).toString().simplified();
        };
        const auto number = [&](const char* name) { return value(name).toInt(); };
        const auto text = [&](const char* name) { return value(name).toStdString(); };
        const QStringView element = m_xml.name();
        if (element == u"game") {
            if (m_base.games.size() == mostGames)
                throw RecordError(RecordError::Kind::TooLarge);
            m_base.games.push_back({number("black"), number("white"), number("tournament"),
                                    number("rule"), number("opening"), declaredBy(value("bresult")),
                                    text("round"), text("swap"), text("alt")});
            m_gameDepth = m_depth;
        } else if (element == u"player") {
            m_base.players[number("id")] =
                (value("name") + u' ' + value("surname")).trimmed().toStdString();
        } else if (element == u"tournament") {
            m_base.tournaments[number("id")] = {text("name"),
                                                text(value("start").isEmpty() ? "year" : "start")};
        } else if (element == u"opening") {
            m_base.openings[number("id")] =
                (value("abbr") + u' ' + value("name")).trimmed().toStdString();
        } else if (element == u"rule") {
            m_base.rules[number("id")] = {
                text("name"),
                number("category") == 2 || value("name").contains("gomoku", Qt::CaseInsensitive)};
        }
    }

    QXmlStreamReader m_xml;
    RifDatabase m_base;
    int m_elements = 0;
    int m_depth = 0;
    /// Of the game that is open, or else 0.
    int m_gameDepth = 0;
    /// Where text goes, inside a game.
    std::string* m_field = nullptr;
};

} // namespace

bool isXml(const QString& text)
{
    const QString start = text.left(1000).trimmed();
    return start.startsWith("<?xml") || start.startsWith("<database") || start.startsWith("<game");
}

GameList listRif(const QString& text)
{
    refuseCostlyXml(text);
    const auto base = std::make_shared<const RifDatabase>(RifReader(text).read());
    // Any number of games can name one long entry.
    const auto listed = [](const std::string& whole) {
        constexpr std::size_t longest = 200;
        return QString::fromUtf8(whole.data(),
                                 static_cast<qsizetype>(std::min(whole.size(), longest)))
            .toStdString();
    };
    const auto nameOf = [&](int id) {
        const auto player = base->players.find(id);
        return player == base->players.end() ? std::string() : listed(*player);
    };
    GameList list;
    for (const RifGame& game : base->games) {
        ListedGame entry{[base, &game] { return base->read(game); }, nameOf(game.black),
                         nameOf(game.white)};
        if (const auto held = base->tournaments.find(game.tournament);
            held != base->tournaments.end()) {
            entry.date = listed(held->start);
            entry.about = listed(held->name);
        }
        addGame(list, std::move(entry));
    }
    return list;
}

} // namespace noughts
