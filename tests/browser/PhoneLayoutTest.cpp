#include "tests/browser/HostingWindow.h"
#include "tests/browser/PhoneFixture.h"
#include "tests/support/Suite.h"
#include "ui/words/Naming.h"

#include <QJsonArray>

using namespace noughts;
using namespace noughts::test;

namespace {

/// What is out of sight, cut off or covered, or is not where it was when last seen at this size.
constexpr auto layoutFlaws = R"js({
    const flaws = [];
    const places = (window.places ??= new Map());
    const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.offsetParent);
    const parts = shown("#score, #status, #board, #controls button");
    for (const part of [...parts, ...shown("#veil button")]) {
        const name = part.id || part.dataset.step || part.dataset.arrow || part.textContent;
        const box = part.getBoundingClientRect();
        if (box.left < 0 || box.top < 0 || box.right > innerWidth + 0.5 || box.bottom > innerHeight + 0.5)
            flaws.push(`${name} is out of sight`);
        if (part.id !== "board" && (part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1))
            flaws.push(`${name} is cut off: ${part.innerText}`);
        if (part.matches("button") && (box.width < 39 || box.height < 44))
            flaws.push(`${name} is too small for a finger`);
        for (const other of parts.includes(part) ? parts : []) {
            const that = other.getBoundingClientRect();
            if (other !== part && box.left + 1 < that.right && that.left + 1 < box.right && box.top + 1 < that.bottom && that.top + 1 < box.bottom)
                flaws.push(`${name} is covered`);
        }
        // A choice among two and a choice among three are different rows.
        const key = [name, innerWidth, part.dataset.step && shown("[data-step]").length].join();
        const place = JSON.stringify(box);
        if (parts.includes(part) && (places.get(key) ?? place) !== place) flaws.push(`${name} has moved`);
        places.set(key, place);
    }
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) flaws.push("the page scrolls");
    const width = (button) => button.offsetWidth;
    for (const ender of shown("#leave, #resign, #confirm-yes")) {
        if (width(ender) >= Math.max(...shown("#veil button").map(width))) flaws.push(`${ender.id} is the widest`);
    }
    flaws.join("; ") })js";

constexpr auto isNothingNew = R"js({
    const said = document.body.innerText.replace(/\b[a-z]?\d+/g, "");
    (window.seen ??= new Set()).size === seen.add(said).size })js";

/// A screen, and the least that the board's longer side should measure on it.
struct Screen {
    QSize size;
    int board = 0;
};

constexpr std::array screens{Screen{{320, 480}, 280}, Screen{{640, 300}, 285},
                             Screen{{1280, 720}, 680}, Screen{{360, 512}, 325}};

} // namespace

/// Where things are on the page: all in sight, and nothing moving under a finger.
class PhoneLayoutTest : public PhoneFixture {
    Q_OBJECT

private slots:
    void swap2StaysInSight_data() { addLanguages({"de"}); }

    void swap2StaysInSight()
    {
        HostingWindow host(twoPeople("15x15:5") << "--opening" << "swap2" << "--clock" << "30+5",
                           "Alexandra");
        QVERIFY(seatInLanguage(host) && play(host, "h8 a1 i8"));
        QVERIFY(phone().tap("j9") && isInOrder("aim-while-choosing"));
        QVERIFY(push("[data-step=two]") && play(host, "a3 j8"));
        QVERIFY(hostPushes(host, Command::TakeO) && play(host, "a5 k8"));
        QVERIFY(hostPushes(host, Command::Undo, "agree.offsetParent") && push("#decline"));
        QVERIFY(play(host, "a7 l8"));

        QVERIFY(hostPushes(host, Command::Rematch, "agree.offsetParent") && push("#agree"));
        QVERIFY(play(host, "h8 a1"));
        QVERIFY(hostPushes(host, Command::OfferDraw, "agree.offsetParent") && push("#decline"));
        QVERIFY(play(host, "i8") && hostPushes(host, Command::AddTwo) && play(host, "a3 j8"));
        QVERIFY(push("[data-step=o]"));
    }

    void taraguchiStaysInSight_data() { addLanguages({"fr"}); }

    void taraguchiStaysInSight()
    {
        HostingWindow host(twoPeople("15x15:5:renju") << "--opening" << "taraguchi10", "Alexandra");
        QVERIFY(seatInLanguage(host) && play(host, "h8") && push("[data-step=x]"));
        QVERIFY(play(host, "h9") && push("[data-step=x]"));
        QVERIFY(phone().tap("a1") && isInOrder("too-far"));
        QVERIFY(play(host, "i10 g10") && push("[data-step=ten]"));
        QVERIFY(play(host, "a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a7 b7"));
        QVERIFY(push("#more") && push("#resign") && push("#confirm-yes"));

        QVERIFY(push("#rematch") && hostPushes(host, Command::Agree));
        QVERIFY(play(host, "h8 h9 i10") && hostPushes(host, Command::TakeX));
        QVERIFY(play(host, "g10") && hostPushes(host, Command::OfferTen));
        QVERIFY(play(host, "a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a7"));
    }

    void aSmallGameStaysInSight_data() { addLanguages({"cs", "es", "zh-CN"}); }

    void aSmallGameStaysInSight()
    {
        HostingWindow host(twoPeople(), "Alexandra");
        QVERIFY(seatInLanguage(host) && play(host, "b2 a1") && push("#draw"));
        QVERIFY(hostPushes(host, Command::Decline) && play(host, "c3"));
        QVERIFY(hostPushes(host, Command::Undo, "agree.offsetParent") && push("#decline"));
        QVERIFY(play(host, "c1 a3 b1") && push("#more") && push("#leave") && push("#confirm-yes"));
        QVERIFY(phone().waitFor("!rematch.offsetParent") && isInOrder("left"));
    }

    void eachGameStaysInSight_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("moves");
        QTest::newRow("misere") << "misere" << "a1 b2 a2 c1 a3";
        QTest::newRow("vanishing") << "vanishing" << "a1 b2 a2 a3 c1 c2 b3";
        QTest::newRow("gravity") << "gravity" << "a1 b1 b2 c1 c2 d1 c3 e1";
        QTest::newRow("ultimate") << "ultimate" << "e5 d4 b2 e4 e2 f4 h2";
        QTest::newRow("four") << "5x5:4" << "a1 a2 b2 b3 c3 c4 d4";
    }

    void eachGameStaysInSight()
    {
        QFETCH(QString, game);
        QFETCH(QString, moves);
        HostingWindow host(twoPeople(game));
        QVERIFY(seat(host) && play(host, moves) && push("#more"));
    }

    void aButtonThatHasJustAppearedTakesNoTap()
    {
        HostingWindow host(twoPeople());
        QVERIFY(seat(host) && host.play(phone(), "b2 a1"));
        QVERIFY(phone().waitFor("!document.querySelector('.settling')"));
        const QPointF finger = phone().placeOf("#draw").center();
        holdTimers();
        host.choose("Undo");
        QVERIFY(phone().waitFor("agree.offsetParent"));
        QVERIFY(phone().placeOf("#agree").contains(finger));
        passTime(500);
        QVERIFY(!takesTap(finger));
        passTime(600);
        QVERIFY(takesTap(finger) && phone().shows("A move was taken back."));
    }

    void aTapJustAfterTheEndLeavesTheResult()
    {
        HostingWindow host(twoPeople());
        QVERIFY(seat(host) && host.play(phone(), "a1 b2 a2 c3"));
        QVERIFY(phone().waitFor("!document.querySelector('.settling')"));
        holdTimers();
        QVERIFY(host.play(phone(), "a3"));
        host.pushTask("Rematch");
        QVERIFY(phone().shows("Ada asks for a rematch.") && phone().shows("Ada wins"));
        const QPointF finger = phone().placeOf("#agree").center();
        passTime(1400);
        QVERIFY(!takesTap(finger));
        passTime(1500);
        QVERIFY(phone().tap("c1") && phone().shows("Ada wins") && phone().showsMarks(host.marks()));
        QVERIFY(takesTap(finger) && phone().showsMarks(""));
    }

    void aSecondTapOnADialogReachesNothing()
    {
        HostingWindow host(twoPeople());
        QVERIFY(seat(host) && host.play(phone(), "a1"));
        QVERIFY(phone().waitFor("!document.querySelector('.settling')"));
        holdTimers();
        QVERIFY(phone().tap("More"));
        const QPointF close = phone().placeOf("#menu .close").center();
        QVERIFY(phone().placeOf("#cells").contains(close) && !takesTap(close));
        passTime(400);
        QVERIFY(takesTap(close) && !takesTap(close));
    }

    void aResultCanStillBeTakenBack()
    {
        HostingWindow host(twoPeople());
        QVERIFY(seat(host) && host.play(phone(), "a1 b1 a2 b2 c3 b3"));
        QVERIFY(phone().tap("More") && phone().tap("Undo") && host.carryOut(Command::Agree));
        QVERIFY(phone().waitFor("!rematch.offsetParent && requests.contains(undo)"));
    }

    void aRequestClosesTheMenu()
    {
        HostingWindow host(twoPeople());
        QVERIFY(seat(host) && host.play(phone(), "b2") && phone().tap("More"));
        host.choose("Undo");
        QVERIFY(phone().waitFor("veil.hidden") && phone().tap("Agree") && phone().showsMarks(""));
    }

    void stonesAreBlackAndWhiteWhileTheHostPrefersThem()
    {
        HostingWindow host(twoPeople("15x15:5") << "--opening" << "swap2");
        QVERIFY(seat(host) && host.play(phone(), "h8 a1 i8"));
        QCOMPARE(phone().count("#drawing .stone"), 3);
        QCOMPARE(phone().nameOf("a1") + "; " + phone().nameOf("h8"), "a1, White; h8, Black");
        QVERIFY(phone().shows("Take Black") && phone().shows("Add Two Stones"));
        const QString said = phone()
                                 .evaluate(R"(document.body.textContent +
            [...document.querySelectorAll("[aria-label]")].map((each) => each.ariaLabel))")
                                 .toString();
        QVERIFY2(!said.contains(QRegularExpression(R"(\b([XO]|marks?)\b)")), qPrintable(said));

        Naming::prefer({});
        QVERIFY(phone().tap("Take White") && phone().shows("X: Ada. O: You."));
        QCOMPARE(phone().count(".stone"), 0);
        QCOMPARE(phone().nameOf("a1"), "a1, O");
    }

private:
    /// The languages are shared out, with the wordiest for the openings, since each takes long.
    static void addLanguages(const QStringList& codes)
    {
        QTest::addColumn<QString>("language");
        for (const QString& code : codes)
            QTest::newRow(qPrintable(code)) << code;
    }

    bool seatInLanguage(HostingWindow& host)
    {
        QFETCH(QString, language);
        replacePhone(language);
        return seat(host) && isInOrder("start");
    }

    /// Measures the page on each screen, unless it has already said the same of another cell.
    bool isInOrder(const QString& step)
    {
        if (phone().evaluate(isNothingNew).toBool())
            return true;
        return std::ranges::all_of(screens, [&](const Screen& screen) {
            phone().resize(screen.size);
            if (!phone().waitFor(QString("innerWidth === %1").arg(screen.size.width())))
                return false;
            phone().evaluate("new Promise(requestAnimationFrame)");
            QString flaws = phone().evaluate(layoutFlaws).toString("nothing was measured");
            const QSizeF board = phone().placeOf("#board").size();
            if (std::max(board.width(), board.height()) < screen.board)
                flaws += QString(" the board is only %1 wide").arg(board.width());
            if (!flaws.isEmpty())
                qWarning() << step << screen.size << flaws;
            return flaws.isEmpty();
        });
    }

    /// Waits until the host has dealt with all that the page has sent.
    bool isAnswered(const QString& condition)
    {
        phone().evaluate(R"(import(location.pathname + "/setup.js").then(({default: {words}}) => {
            window.sending = new RegExp(`${words.sendingRequest}|${words.sending.replace("%1", ".+")}`); }))");
        return phone().waitFor("!sending.test(document.body.innerText) && " + condition);
    }

    /// Whoever is to act chooses each cell, which in an opening may only put it on offer.
    bool play(HostingWindow& host, const QString& cells)
    {
        return std::ranges::all_of(cells.split(u' '), [&](const QString& cell) {
            const auto isHostsTurn = [&] {
                return host.activities().top().scene().ghost != Mark::None;
            };
            const auto progress = [&] {
                return host.board().ply() * 100 +
                       std::ssize(host.activities().top().scene().guide.offers);
            };
            const auto before = progress();
            const bool isAimed = host.board().rules().width() > 7;
            if (isHostsTurn())
                host.click(cell);
            else if (!isAnswered("!document.querySelector('[data-arrow]').disabled") ||
                     !phone().tap(cell) ||
                     (isAimed && !(isInOrder("aim-" + cell) && phone().tap(cell))))
                return false;
            return eventually([&] { return progress() != before; }) &&
                   phone().showsMarks(host.marks()) && isInOrder(cell);
        });
    }

    bool push(const QString& selector)
    {
        const QString button = "document.querySelector('" + selector + "')";
        return phone().waitFor(button + ".offsetParent") &&
               phone().tap(phone()
                               .evaluate(button + ".ariaLabel ?? " + button + ".textContent")
                               .toString()) &&
               isAnswered("!agree.offsetParent") && isInOrder(selector);
    }

    bool hostPushes(HostingWindow& host, Command command, const QString& effect = "true")
    {
        phone().evaluate("window.told = document.querySelector('#status').innerText");
        return host.carryOut(command) &&
               phone().waitFor("told !== document.querySelector('#status').innerText && " +
                               effect) &&
               isInOrder("host");
    }

    /// From now on the page's timers run only in passTime().
    void holdTimers()
    {
        phone().evaluate(
            "window.held = []; window.setTimeout = (act, delay) => held.push({act, delay})");
    }

    /// Runs the timers that were set for no longer than this.
    void passTime(int milliseconds)
    {
        phone().evaluate(QString("for (const timer of held) if (timer.delay <= %1) { timer.act(); "
                                 "timer.delay = Infinity; }")
                             .arg(milliseconds));
    }

    bool takesTap(QPointF point)
    {
        phone().evaluate(R"(window.tapped = null;
            document.documentElement.onclick = (event) => (window.tapped = event.target.tagName))");
        phone().touch(point);
        return phone().waitFor("window.tapped") && phone().evaluate("window.tapped") == "BUTTON";
    }
};

NOUGHTS_TEST(PhoneLayoutTest)
#include "PhoneLayoutTest.moc"
