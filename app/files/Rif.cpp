#include "app/files/Rif.h"

#include "engine/records/GameText.h"

#include <QHash>
#include <QXmlStreamReader>

namespace noughts {
namespace {

/// Games name their players, tournament and rule by id, and those may come before or after them.
class RifReader {
public:
    explicit RifReader(const QString& text) : m_xml(text.trimmed()) {}

    GameList read()
    {
        while (!m_xml.atEnd()) {
            if (m_xml.readNext() == QXmlStreamReader::StartElement)
                readElement();
        }
        if (m_games.empty() && m_xml.hasError())
            throw RecordError(RecordError::Kind::Malformed,
                              std::to_string(m_xml.lineNumber()) + ':' +
                                  std::to_string(m_xml.columnNumber()));
        if (m_games.empty())
            throw RecordError(RecordError::Kind::Empty);
        GameList list;
        for (const RifGame& game : m_games)
            addGame(list, listed(game));
        return list;
    }

private:
    struct RifGame {
        int black = 0;
        int white = 0;
        int tournament = 0;
        int rule = 0;
        Ending declared{};
        std::string moves{};
        std::string comment{};
    };

    struct Tournament {
        std::string name;
        std::string start;
    };

    static Ending declaredBy(const QString& blacksPoints)
    {
        if (blacksPoints == "0.5")
            return Ending::agreedDraw();
        if (blacksPoints != u'0' && blacksPoints != u'1')
            return {};
        return Ending::resignationBy(blacksPoints == u'0' ? Mark::X : Mark::O);
    }

    void readElement()
    {
        const QXmlStreamAttributes attributes = m_xml.attributes();
        const auto number = [&](const char* name) {
            return attributes.value(QLatin1StringView(name)).toInt();
        };
        const auto text = [&](const char* name) {
            return attributes.value(QLatin1StringView(name)).toString();
        };
        const QStringView element = m_xml.name();
        if (element == u"game") {
            m_games.push_back({number("black"), number("white"), number("tournament"),
                               number("rule"), declaredBy(text("bresult"))});
            m_isInGames = true;
        } else if (m_isInGames && (element == u"move" || element == u"info")) {
            std::string& field = element == u"move" ? m_games.back().moves : m_games.back().comment;
            field = m_xml.readElementText(QXmlStreamReader::IncludeChildElements).toStdString();
        } else {
            m_isInGames = false;
            if (element == u"player")
                m_players[number("id")] =
                    (text("name") + u' ' + text("surname")).trimmed().toStdString();
            else if (element == u"tournament")
                m_tournaments[number("id")] = {text("name").toStdString(),
                                               text("start").toStdString()};
            else if (element == u"rule")
                m_isGomoku[number("id")] =
                    number("category") == 2 || text("name").contains("gomoku", Qt::CaseInsensitive);
        }
    }

    ListedGame listed(const RifGame& game) const
    {
        const Tournament tournament = m_tournaments.value(game.tournament);
        ListedGame entry{{},
                         m_players.value(game.black),
                         m_players.value(game.white),
                         tournament.start,
                         tournament.name};
        entry.read = [game, entry, isGomoku = m_isGomoku.value(game.rule),
                      isCutShort = m_xml.hasError()] {
            TreeRecord whole =
                readGameTextTree((isGomoku ? "15x15:5:exact " : "15x15:5:renju ") + game.moves);
            whole.record.xName = entry.xName;
            whole.record.oName = entry.oName;
            whole.record.date = entry.date;
            whole.tree.editNotes(GameTree::root).comment = game.comment;
            whole.declare(game.declared);
            whole.referee();
            whole.record.isCutShort = isCutShort;
            return whole;
        };
        return entry;
    }

    QXmlStreamReader m_xml;
    std::vector<RifGame> m_games;
    bool m_isInGames = false;
    QHash<int, std::string> m_players;
    QHash<int, Tournament> m_tournaments;
    QHash<int, bool> m_isGomoku;
};

} // namespace

bool isXml(const QString& text)
{
    const QString start = text.left(1000).trimmed();
    return start.startsWith("<?xml") || start.startsWith("<database");
}

GameList listRif(const QString& text)
{
    return RifReader(text).read();
}

} // namespace noughts
