#include "app/network/Messages.h"

#include "app/session/Names.h"
#include "app/wording/Language.h"
#include "engine/records/GameText.h"
#include "engine/records/TermsText.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace noughts::protocol {
namespace {

constexpr std::array markNames{"x", "o", "none"};
constexpr std::array codeNames{"wrong_code",  "seat_taken",   "version",    "malformed",
                               "out_of_turn", "illegal_move", "watch_only", "gallery_full"};

template <typename Enum>
QString nameOf(Enum value, std::span<const char* const> names)
{
    return names[static_cast<int>(value)];
}

/// Mark::None unless the round was lost for this reason.
Mark loserBy(Ending::Reason reason, const MatchState& state)
{
    return state.contest.declared.reason == reason ? state.contest.declared.loser() : Mark::None;
}

QJsonObject timesOf(const std::array<GameClock::Time, 2>& times)
{
    return {{"x", static_cast<qint64>(times[0].count())},
            {"o", static_cast<qint64>(times[1].count())}};
}

/// The fields that are present only where they apply.
void addOptionalFields(const MatchState& state, QJsonObject& json)
{
    if (state.contest.opening.rule() != OpeningRule::None)
        json["opening"] = QString::fromStdString(openingText(state.contest.opening));
    if (const GameClock& clock = state.contest.clock; clock.control.isOn()) {
        QJsonObject times = timesOf(clock.left);
        times["control"] = QString::fromStdString(clockText(clock.control));
        if (clock.owed != GameClock().owed)
            times["owed"] = timesOf(clock.owed);
        json["clock"] = times;
        json["timed_out"] = markName(loserBy(Ending::Reason::Timeout, state));
    }
    if (state.allowsDraws)
        json["drawn"] = state.contest.declared == Ending::agreedDraw();
}

struct Encoder {
    QJsonObject operator()(const Hello& hello) const
    {
        QJsonObject json{{"type", "hello"},
                         {"version", hello.version},
                         {"name", hello.name},
                         {"token", hello.token},
                         {"instance", hello.instance},
                         {"features", QJsonArray::fromStringList(hello.features)}};
        if (hello.wantsView())
            json["view"] = hello.language;
        return json;
    }

    QJsonObject operator()(const GuestRequest& request) const
    {
        QJsonObject json{{"type", actionName(request.action)},
                         {"number", request.number},
                         {"turn", request.turn}};
        if (request.action == MatchAction::Move)
            json["cell"] = QString::fromStdString(stepText(request.step));
        return json;
    }

    QJsonObject operator()(const MatchState& state) const
    {
        QJsonObject json{{"type", "state"},
                         {"revision", state.revision},
                         {"turn", state.turn},
                         {"acknowledged", state.acknowledged},
                         {"round", state.round.toString(QUuid::WithoutBraces)},
                         {"game", QString::fromStdString(gameText(state.contest.game.board()))},
                         {"guest", markName(state.guestMark)},
                         {"resigned", markName(loserBy(Ending::Reason::Resignation, state))},
                         {"host_name", state.hostName},
                         {"earlier", QJsonObject{{"x", state.earlier.x},
                                                 {"o", state.earlier.o},
                                                 {"draws", state.earlier.draws}}}};
        addOptionalFields(state, json);
        if (state.isPractice)
            json["practice"] = true;
        if (const auto& question = state.question)
            json["question"] = QJsonObject{{"by", nameOf(question->by, seatNames)},
                                           {"for", actionName(question->action)}};
        return json;
    }

    QJsonObject operator()(const ShownState& shown) const
    {
        QJsonObject json = (*this)(shown.state);
        json["view"] = shown.view;
        return json;
    }

    QJsonObject operator()(const Ping& ping) const
    {
        return {{"type", "ping"}, {"revision", ping.revision}};
    }
    QJsonObject operator()(const Leave& /*leave*/) const { return {{"type", "leave"}}; }
    QJsonObject operator()(const Error& error) const
    {
        return {{"type", "error"}, {"code", nameOf(error.code, codeNames)}};
    }
};

// The readers below throw std::runtime_error at the first thing that is wrong.

void require(bool holds)
{
    if (!holds)
        throw std::runtime_error("malformed message");
}

int countOf(const QJsonValue& value)
{
    constexpr int largest = 1'000'000'000;
    const int count = value.toInt(-1);
    require(count >= 0 && count <= largest);
    return count;
}

template <typename Enum>
Enum choiceOf(const QJsonValue& value, std::span<const char* const> names)
{
    const auto found = std::ranges::find_if(names, [&](const char* name) { return value == name; });
    require(found != names.end());
    return static_cast<Enum>(found - names.begin());
}

Hello helloOf(const QJsonObject& json)
{
    constexpr int shortestToken = 16;
    constexpr int longestToken = 64;
    if (const int stated = countOf(json["version"]); stated != version)
        return {stated};
    Hello hello{version, tidyName(json["name"].toString()), json["token"].toString(),
                json["instance"].toString()};
    require(hello.token.size() >= shortestToken &&
            std::max(hello.token.size(), hello.instance.size()) <= longestToken);
    for (const QString& feature : knownFeatures()) {
        if (json["features"].toArray().contains(feature))
            hello.features << feature;
    }
    if (json["view"].isString())
        hello.language = Language::bestOf({json["view"].toString()});
    return hello;
}

GuestRequest requestOf(const QJsonObject& json)
{
    GuestRequest request{choiceOf<MatchAction>(json["type"], actionNames), countOf(json["number"]),
                         countOf(json["turn"])};
    if (request.action == MatchAction::Move) {
        const auto step = readStep(json["cell"].toString().toStdString());
        require(step.has_value());
        request.step = *step;
    }
    return request;
}

GameClock clockOf(const QJsonValue& json)
{
    // Increments can take a clock past the limit on other numbers.
    constexpr qint64 longest = 1'000'000'000'000;
    const auto control = readClock(json["control"].toString().toStdString());
    require(control.has_value());
    GameClock clock{*control};
    for (const Mark side : {Mark::X, Mark::O}) {
        const qint64 left = json[markName(side)].toInteger(-1);
        const qint64 owed = json["owed"][markName(side)].toInteger(0);
        require(std::min(left, owed) >= 0 && std::max(left, owed) <= longest);
        clock.owedBy(side) = GameClock::Time(owed);
        clock.set(side, GameClock::Time(left));
    }
    return clock;
}

Contest contestOf(const QJsonObject& json)
{
    const Record record = readGameText(json["game"].toString().toStdString());
    const auto opening = readOpening(json["opening"].toString().toStdString(), record.game);
    require(!record.illegalMove && !record.hasMore && opening && !opening->canRedo(record.game));
    Contest contest(record.game);
    contest.opening = *opening;
    if (const auto side = choiceOf<Mark>(json["resigned"], markNames); side != Mark::None)
        require(contest.declare(Ending::resignationBy(side)));
    if (json["drawn"].toBool())
        require(contest.declare(Ending::agreedDraw()));
    if (json.contains("clock")) {
        contest.clock = clockOf(json["clock"]);
        if (const auto side = choiceOf<Mark>(json["timed_out"], markNames); side != Mark::None) {
            require(contest.clock.hasRunOut(side));
            require(contest.declare(Ending::timeoutOf(side)));
        }
    }
    return contest;
}

MatchState stateOf(const QJsonObject& json)
{
    const QJsonValue earlier = json["earlier"];
    MatchState state{contestOf(json),
                     countOf(json["revision"]),
                     countOf(json["turn"]),
                     countOf(json["acknowledged"]),
                     QUuid(json["round"].toString()),
                     choiceOf<Mark>(json["guest"], std::span(markNames).first(2)),
                     tidyName(json["host_name"].toString()),
                     {countOf(earlier["x"]), countOf(earlier["o"]), countOf(earlier["draws"])}};
    state.isPractice = json["practice"].toBool();
    state.allowsDraws = json.contains("drawn");
    require(!state.round.isNull());
    if (const QJsonValue question = json["question"]; question.isObject()) {
        state.question = {choiceOf<Seat>(question["by"], seatNames),
                          choiceOf<MatchAction>(question["for"], actionNames)};
        require(needsConsent(state.question->action));
    }
    return state;
}

Message messageOf(const QJsonObject& json)
{
    const QJsonValue type = json["type"];
    if (type == "hello")
        return helloOf(json);
    if (type == "state")
        return stateOf(json);
    if (type == "ping")
        return Ping{json.contains("revision") ? countOf(json["revision"]) : 0};
    if (type == "leave")
        return Leave{};
    if (type == "error")
        return Error{choiceOf<Error::Code>(json["code"], codeNames)};
    return requestOf(json);
}

} // namespace

QString markName(Mark mark)
{
    return nameOf(mark, markNames);
}

QString actionName(MatchAction action)
{
    return nameOf(action, actionNames);
}

QByteArray encode(const Message& message)
{
    return QJsonDocument(std::visit(Encoder(), message)).toJson(QJsonDocument::Compact);
}

std::optional<Message> decode(const QByteArray& text)
{
    try {
        require(text.size() <= largestFromHost);
        return messageOf(QJsonDocument::fromJson(text).object());
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

} // namespace noughts::protocol
