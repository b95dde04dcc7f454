#include "tests/browser/HostingWindow.h"
#include "tests/browser/PhoneFixture.h"
#include "tests/support/Suite.h"
#include "tests/support/Typist.h"

using namespace noughts;
using namespace noughts::test;

/// What the page shows of the games that are not k in a row. The phone plays O.
class PhoneGamesTest : public PhoneFixture {
    Q_OBJECT

private slots:
    void thePageStatesTheRule()
    {
        HostingWindow host(twoPeople("misere"));
        const QString rule = "Whoever makes a line loses.";
        QVERIFY(phone().open(host.address()) && phone().shows(rule));
        QVERIFY(seat(host) && phone().tap("More"));
        QVERIFY(phone().evaluate("menu.innerText").toString().contains(rule));
    }

    void theMarkThatVanishesNextIsFaded()
    {
        HostingWindow host(twoPeople("vanishing"));
        QVERIFY(seat(host) && host.play(phone(), "a1 b2 a2 a3 c1 c2 b3"));
        QCOMPARE(phone().nameOf("a1"), "a1, empty");
        QCOMPARE(phone().nameOf("b2"), "b2, O, vanishes next");
        QVERIFY(phone().waitFor(
            "getComputedStyle(document.querySelector('.vanishing')).opacity < 0.5"));
        QVERIFY(phone().tap("b2") && phone().shows("b2 is not free yet"));
    }

    void aLineCanLose()
    {
        HostingWindow host(twoPeople("misere"));
        QVERIFY(seat(host) && host.play(phone(), "a1 b2 a2 c1 a3"));
        QVERIFY(phone().shows("You win!") && phone().shows("X made a line, which loses"));
        QCOMPARE(phone().nameOf("a1"), "a1, X, in the losing line");
    }

    void theWholeColumnIsTheTarget()
    {
        HostingWindow host(twoPeople("gravity"));
        QVERIFY(seat(host) && host.play(phone(), "d1"));
        QCOMPARE(phone().nameOf("d2") + "; " + phone().nameOf("d3"),
                 "d2, empty, a disc lands here; d3, empty");
        QVERIFY(phone().tap("d6") && phone().showsMarks("d1 X, d2 O"));
        QVERIFY(host.play(phone(), "d3") && phone().tap("d1") && marksReach(host, 4));
        QVERIFY(host.play(phone(), "d5"));
        const QRectF top = phone().placeOfCell("d6");
        phone().touch(top.center() - QPointF(0, top.height()));
        QVERIFY(marksReach(host, 6) && host.play(phone(), "a1"));
        QVERIFY(phone().tap("d2") && phone().shows("That column is full"));
        QCOMPARE(host.marks(), "a1 X, d1 X, d2 O, d3 X, d4 O, d5 X, d6 O");
        QVERIFY(fitsThePage({"#board", "#more"}));
    }

    void aDiscHoversAndFalls()
    {
        HostingWindow host(twoPeople("gravity"));
        QVERIFY(seat(host));
        QCOMPARE(phone().count(".hovering"), 0);
        QVERIFY(host.play(phone(), "d1"));
        phone().hover("f3");
        QVERIFY(phone().waitFor("document.querySelector('.sight')"));
        const QRectF top = phone().placeOfCell("f6");
        QVERIFY(top.translated(0, -top.height()).contains(phone().placeOf(".hovering")));
        QVERIFY(phone().placeOfCell("f1").contains(phone().placeOf(".sight").center()));

        phone().evaluate(R"(new MutationObserver(() => {
            const disc = document.querySelector(".piece.o");
            window.start ??= disc?.getAnimations()[0] && disc.getBoundingClientRect().y;
        }).observe(position, {childList: true}))");
        QVERIFY(phone().tap("f3") && phone().waitFor("window.start"));
        QVERIFY(phone().evaluate("window.start").toDouble() < top.center().y());
        QVERIFY(phone().waitFor("document.getAnimations().length === 0"));
        QVERIFY(phone().placeOfCell("f1").contains(phone().placeOf(".piece.o .bead")));
    }

    void digitsAndArrowsDropDiscs()
    {
        HostingWindow host(twoPeople("gravity"));
        QVERIFY(seat(host));
        const QList<std::pair<QString, QStringList>> turns{
            {"a1", {"8", "7"}},
            {"a2", {"ArrowLeft", "ArrowUp", "Enter"}},
            {"b1", {"5"}},
            {"b2", {"4"}}};
        for (const auto& [move, keys] : turns) {
            QVERIFY(host.play(phone(), move));
            const int marks = host.board().markCount();
            for (const QString& key : keys)
                phone().press(key);
            QVERIFY(marksReach(host, marks + 1));
        }
        QVERIFY(phone().shows("You win!"));
        QCOMPARE(phone().nameOf("g1"), "g1, O, in the winning line");
    }

    void aHeldKeyMakesNoFurtherMove()
    {
        HostingWindow host(twoPeople("gravity"));
        QVERIFY(seat(host) && host.play(phone(), "a1"));
        phone().press("7");
        QVERIFY(marksReach(host, 2) && host.play(phone(), "a2"));
        for (const auto& [key, text] : {std::pair{"7", ""}, {"Enter", "\r"}})
            phone().call("Input.dispatchKeyEvent",
                         {{"type", "keyDown"}, {"key", key}, {"text", text}, {"autoRepeat", true}});
        phone().press("4");
        QVERIFY(phone().showsMarks("a1 X, a2 X, d1 O, g1 O"));
    }

    void aWideGravityBoardIsAimedByTheColumn()
    {
        HostingWindow host(twoPeople("12x9:5:gravity"));
        QVERIFY(seat(host) && host.play(phone(), "k1"));
        QVERIFY(phone().tap("l9") && phone().shows("Play l1") && phone().tap("Aim left"));
        QVERIFY(phone().shows("Play k2") && phone().tap("k7") && phone().showsMarks("k1 X, k2 O"));
    }

    void ultimateShowsWhereToPlayAndWhereThatLeads()
    {
        QVERIFY(joinLateUltimate());
        QVERIFY(phone().shows("O must play in the top right board."));
        QCOMPARE(phone().count(".playable"), 1);
        QVERIFY(covers(".playable", "h8"));
        QCOMPARE(phone().count(".owner.o"), 2);
        QVERIFY(covers(".owner.x", "b8"));

        QVERIFY(phone().tap("h9") && phone().shows("That cell sends X to the top board."));
        QCOMPARE(phone().count(".destination"), 1);
        QVERIFY(covers(".destination", "e8"));
        QVERIFY(phone().tap("Aim down") &&
                phone().shows("the centre board, which is closed, so X may choose."));
        QCOMPARE(phone().count(".destination"), 6);
        QVERIFY(fitsThePage({"#board", "#play", "#detail"}));
        QVERIFY(phone().placeOfCell("h8").width() >= 32);
        QVERIFY(phone().tap("Play h8") && phone().shows("X may choose any open board."));
        QCOMPARE(phone().count(".playable"), 6);
    }

    void aTapInAClosedOrWrongBoardSaysWhy()
    {
        QVERIFY(joinLateUltimate());
        QVERIFY(phone().tap("h2") &&
                phone().shows("h2 is in the wrong board: O was sent to the top right board"));
        QVERIFY(phone().tap("h2") && phone().waitFor("play.disabled"));
        QVERIFY(phone().tap("b8") && phone().shows("b8 is in a board that X has already won"));
        QVERIFY(phone().tap("a1") && phone().shows("a1 is in a board that O has already won"));
        QVERIFY(phone().tap("g7") && phone().shows("g7 is already taken"));
    }

    void ultimateIsPlayedByKeysAndSpoken()
    {
        QVERIFY(joinLateUltimate());
        QVERIFY(phone().waitFor(
            "spoken.textContent.startsWith('X played f3. O must play in the top right board.')"));
        QCOMPARE(phone().nameOf("h2"), "h2, empty, bottom right board, not available");
        QCOMPARE(phone().nameOf("a7"), "a7, X, top left board, won by X");
        for (const char* key : {"Tab", "ArrowUp"})
            phone().press(key);
        QCOMPARE(phone().evaluate("document.activeElement.ariaLabel"),
                 "h9, empty, top right board, That cell sends X to the top board.");
        phone().press("3");
        QVERIFY(phone().shows("You win!"));
        QVERIFY(covers(".band", "e5"));
        QCOMPARE(phone().nameOf("b2"),
                 "b2, empty, bottom left board, won by O, in the winning line");
    }

    void nobodyIsSentAnywhereAfterAResignation()
    {
        HostingWindow host(twoPeople("ultimate"));
        QVERIFY(seat(host) && host.play(phone(), "e5") && phone().confirm("Resign") &&
                phone().shows("O resigned"));
        QCOMPARE(phone().evaluate("detail.textContent"), "O resigned");
        QCOMPARE(phone().count(".playable"), 0);
    }

    void aMouseShowsWhereACellLeads()
    {
        HostingWindow host(twoPeople("ultimate"));
        QVERIFY(seat(host) && host.play(phone(), "e5"));
        phone().hover("d6");
        QVERIFY(phone().shows("That cell sends X to the top left board."));
        QVERIFY(covers(".destination", "b8"));
        phone().hover("a1");
        QVERIFY(phone().shows("O must play in the centre board."));
        QCOMPARE(phone().count(".destination"), 0);
    }

private:
    /// O has won the bottom left and centre boards, and is sent to the top right one, which i7
    /// wins. The terminal hosts, since it can begin from a set-up.
    bool joinLateUltimate()
    {
        m_terminal.emplace(sandbox(), "Ada",
                           QStringList{"ultimate x=a7b7c7 o=a1b1c1d4e4f4g7h7 board=e2", "--x",
                                       "human", "--o", "remote", "--listen", "127.0.0.1:0"});
        m_terminal->type("f3");
        return phone().join(Invitation::parse(m_terminal->invitation()).pageAddress(), "Bo") &&
               phone().shows("Your turn");
    }

    bool marksReach(HostingWindow& host, int count)
    {
        return eventually([&] { return host.board().markCount() == count; }) &&
               phone().showsMarks(host.marks());
    }

    /// Whether the first shape that matches is centred on the cell.
    bool covers(const QString& selector, const QString& cell)
    {
        return phone().placeOfCell(cell).contains(phone().placeOf(selector).center());
    }

    bool fitsThePage(const QStringList& selectors)
    {
        return std::ranges::all_of(selectors, [&](const QString& selector) {
            return QRectF({}, smallPage).contains(phone().placeOf(selector));
        });
    }

    std::optional<Typist> m_terminal;
};

NOUGHTS_TEST(PhoneGamesTest)
#include "PhoneGamesTest.moc"
