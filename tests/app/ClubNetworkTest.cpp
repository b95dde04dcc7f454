#include "app/network/HostCheck.h"
#include "engine/games/rows/RowRules.h"
#include "tests/support/MatchEnds.h"
#include "tests/support/Suite.h"

using namespace noughts;
using namespace noughts::test;
using protocol::MatchAction;

/// Renju, openings, clocks and draws over the network.
class ClubNetworkTest : public QObject {
    Q_OBJECT

    static bool bothAsk(Pair& pair, End& first, MatchAction action)
    {
        End& second = &first == &*pair.host ? *pair.guest : *pair.host;
        first.match->act(action);
        if (!eventually([&] { return second.match->theirQuestion() == action; }))
            return false;
        second.match->act(action);
        return eventually([&] {
            return pair.agrees() && pair.host->match->status() == pair.guest->match->status();
        });
    }

private slots:
    void init() { m_sandbox.emplace(); }

    void theScoreFollowsTheSeatThroughSwapsUndoAndRematch()
    {
        Pair pair(*m_sandbox, {}, brisk, Contest({Rules::gomoku(), OpeningRule::Swap2}));
        QVERIFY(pair.play("h8 h9 j10 x a1"));
        QCOMPARE(pair.guest->match->round().players.first, Mark::X);
        QVERIFY(bothAsk(pair, *pair.guest, MatchAction::Undo));
        QCOMPARE(pair.guest->match->round().players.first, Mark::O);
        QVERIFY(pair.guest->isOnTurn());
        QVERIFY(pair.play("x"));
        pair.host->match->act(MatchAction::Resign);
        QVERIFY(eventually([&] { return pair.guest->match->score() == Score{1, 0, 0}; }));
        QCOMPARE(pair.guest->stored("x || ' ' || result || ' ' || standing"),
                 QStringList{"human x scored"});
        QCOMPARE(pair.host->stored("x"), QStringList{"remote"});

        QVERIFY(bothAsk(pair, *pair.host, MatchAction::Rematch));
        // The guest begins, and does not wait for the host between its marks.
        for (const char* cell : {"a1", "b2", "c3"})
            pair.guest->choose(cell);
        QVERIFY(pair.play("x"));
        QCOMPARE(pair.guest->match->score(), (Score{0, 1, 0}));
    }

    void anOpeningOutlastsARestartOfEitherEnd()
    {
        const Contest beginning({renjuRules(), OpeningRule::Taraguchi10, {5min, 3s}});
        Pair pair(*m_sandbox, {}, brisk, beginning);
        QVERIFY(pair.play("h8 x h9 h10 h11 ten a1 a2 a3"));
        pair.guest.emplace(*m_sandbox, "guest").join({}, brisk, pair.invitation);
        QVERIFY(pair.play("a4 a5"));
        pair.host->now += 20s;
        const Invitation address = pair.host->match->invitation();
        const GameClock before = pair.host->match->table().clock().read();
        pair.host.emplace(*m_sandbox, "host").host({}, brisk, address, beginning);
        pair.host->now += 1min;
        QVERIFY(eventually([&] { return pair.agrees(); }));
        QCOMPARE(pair.host->match->table().clock().read(), before);
        QVERIFY(pair.play("a6 a7 a8 a9 a10 a3 o1"));
        QCOMPARE(textOf(pair.guest->game().board()), "15x15:5:renju h8 h9 h10 h11 a3 o1");
    }

    void computersPlayEachOpening()
    {
        for (const OpeningRule rule : {OpeningRule::Swap2, OpeningRule::Taraguchi10}) {
            m_sandbox.emplace();
            Pair pair(*m_sandbox, {Level::Easy}, brisk, Contest({renjuRules(), rule, {60min}}));
            QVERIFY(eventually(
                [&] { return pair.agrees() && pair.guest->match->round().ending().isOver(); }));
            QVERIFY(pair.guest->game().board().isOver());
            QCOMPARE(pair.guest->stored("standing"), QStringList{"scored"});
        }
    }

    void theHostKeepsTheClock()
    {
        Pair pair(*m_sandbox, {}, brisk, {Game(), {1min, 2s}});
        QVERIFY(eventually([&] { return pair.agrees(); }));
        pair.host->now += 10s;
        QVERIFY(pair.play("b2"));
        QCOMPARE(pair.guest->match->round().contest.clock.leftFor(Mark::X), 52s);
        pair.host->now += 1min;
        pair.guest->choose("a1");
        QVERIFY(eventually([&] {
            return pair.guest->match->round().contest.declared == Ending::timeoutOf(Mark::O);
        }));
        QCOMPARE(pair.guest->stored("game || ' ' || ending"), QStringList{"3x3:3 b2 time"});

        QVERIFY(bothAsk(pair, *pair.host, MatchAction::Rematch));
        pair.host->now += 1min;
        QVERIFY(eventually([&] { return pair.guest->match->score() == Score{0, 2, 0}; }));
    }

    void aDrawNeedsBoth()
    {
        Pair pair(*m_sandbox);
        QVERIFY(pair.play("b2"));
        pair.host->match->act(MatchAction::Draw);
        QVERIFY(eventually([&] { return pair.guest->match->status() == "Friend offers a draw."; }));
        QVERIFY(pair.play("a1"));
        QVERIFY(eventually([&] { return !pair.guest->match->theirQuestion(); }));
        QVERIFY(bothAsk(pair, *pair.guest, MatchAction::Draw));
        QCOMPARE(pair.guest->match->score(), (Score{0, 0, 1}));
    }

    void aGuestBelievesNoChoiceDrawOrTimeoutThatCannotBe()
    {
        protocol::MatchState known{Contest({Rules::gomoku(), OpeningRule::Swap2})};
        known.allowsDraws = true;
        for (const char* cell : {"h8", "h9", "j10"})
            QVERIFY(!known.contest.play({.cell = cellOf(cell)}));
        const auto believes = [&](const std::function<void(protocol::MatchState&)>& change) {
            protocol::MatchState claimed = known;
            ++claimed.turn;
            change(claimed);
            return protocol::couldFollow(known, {}, claimed);
        };
        QVERIFY(
            !believes([](auto& state) { std::ignore = state.contest.play({Step::Kind::TakeO}); }));
        QVERIFY(!believes([](auto& state) { state.contest.declared = Ending::agreedDraw(); }));
        QVERIFY(
            !believes([](auto& state) { state.contest.declared = Ending::timeoutOf(Mark::O); }));
        QVERIFY(!believes([](auto& state) { state.contest.clock = {{1min}}; }));
        known.contest.clock = {{1min}};
        QVERIFY(believes([](auto& state) { state.contest.declared = Ending::timeoutOf(Mark::O); }));
        QVERIFY(
            !believes([](auto& state) { state.contest.declared = Ending::timeoutOf(Mark::X); }));
    }

    void aLossOnTimeNeedsAnEmptyClock()
    {
        protocol::MatchState state{{Game(), {1min}}};
        state.round = QUuid::createUuid();
        state.contest.declared = Ending::timeoutOf(Mark::X);
        QVERIFY(!protocol::decode(protocol::encode(state)));
        state.contest.clock.spend(Mark::X, 1min);
        QVERIFY(protocol::decode(protocol::encode(state)));
    }

    void aGuestWithNoFeaturesIsRefusedOnlyWhatItLacks()
    {
        for (const Terms& terms :
             {Terms{renjuRules()}, {Rules::gomoku(), OpeningRule::Swap2}, {.clock = {1min}}, {}}) {
            End end(*m_sandbox, "host");
            end.host({}, brisk, {"127.0.0.1"}, Contest(terms));
            RawClient old(end.match->invitation().url());
            const bool isRefused = terms != Terms{};
            QCOMPARE(old.hello() == R"({"code":"version","type":"error"})", isRefused);
            QCOMPARE(end.match->status().contains("does not know these rules"), isRefused);
            QVERIFY(!end.match->allows(MatchAction::Draw));
        }
    }

    void aFoulIsRefused()
    {
        End end(*m_sandbox, "host");
        end.adopt(std::make_unique<Host>(NetworkMatch::Setting{end.store, end.factory, {}, brisk},
                                         Invitation{"127.0.0.1"},
                                         gameOf("15x15:renju g8 a1 i8 a3 h7 a5 h9 a7"), Mark::O));
        RawClient guest(end.match->invitation().url());
        guest.ask(
            R"({"type":"hello","version":1,"token":"0123456789abcdef","features":["renju"]})");
        QVERIFY(guest.ask(R"({"type":"move","number":1,"turn":0,"cell":"h8"})")
                    .contains("illegal_move"));
        QVERIFY(
            guest.ask(R"({"type":"move","number":1,"turn":0,"cell":"pass"})").contains("a7 pass"));
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(ClubNetworkTest)
#include "ClubNetworkTest.moc"
