#include "app/files/Links.h"

#include "engine/records/GameLines.h"
#include "engine/records/PlayOk.h"
#include "engine/records/RecordError.h"

#include <QRegularExpression>
#include <QUrl>

namespace noughts {

bool isLink(const QString& text)
{
    static const QRegularExpression start(R"(^\s*(https?://|(www\.)?(gomocalc|playok)\.com/))",
                                          QRegularExpression::CaseInsensitiveOption);
    return text.left(100).contains(start);
}

std::optional<GameList> gamesInLink(const QString& text)
{
    if (!isLink(text))
        return std::nullopt;
    const QUrl url = QUrl::fromUserInput(text.trimmed());
    const QString site = url.host().remove(QRegularExpression(R"(^www\.)"));
    if (const QString moves = url.fragment().remove(u'/');
        site == "gomocalc.com" && !moves.isEmpty())
        return listGameLines(moves.toStdString());
    // "gm+" and the moves, or "gm." and the whole record in Base64.
    static const QRegularExpression carried(R"(\bg=gm([+ .])([^&]+))");
    const QRegularExpressionMatch game = carried.match(url.query(QUrl::FullyDecoded));
    if (site != "playok.com" || !game.hasMatch())
        throw RecordError(RecordError::Kind::BareLink);
    if (game.captured(1) != u'.')
        return listGameLines("15x15:5:exact " + game.captured(2).toStdString());
    const QByteArray record = game.captured(2).toLatin1().replace('-', '+').replace('_', '/');
    return listPlayOk(QString::fromUtf8(QByteArray::fromBase64(record)).toStdString());
}

} // namespace noughts
