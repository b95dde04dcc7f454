#include "tests/browser/Phone.h"

#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

namespace noughts::test {
namespace {

QString literal(const QString& text)
{
    return QString::fromUtf8(QJsonDocument(QJsonArray{text}).toJson()) + "[0]";
}

QString buttonCalled(const QString& name)
{
    return QString(
               R"([...(document.querySelector('#veil:not([hidden])') ?? document).querySelectorAll("button")]
        .find((each) => each.offsetParent && !each.disabled && !each.closest(".settling") &&
            (each.ariaLabel?.split(",")[0] ?? each.textContent) === %1))")
        .arg(literal(name));
}

} // namespace

Phone::Phone(Chromium& chromium, const QString& languages)
    : m_chromium(chromium),
      m_browser(chromium.call("Target.createBrowserContext")["browserContextId"].toString()),
      m_ownsBrowser(true)
{
    openTab(languages);
}

Phone::Phone(Chromium& chromium, const Phone& other)
    : m_chromium(chromium), m_browser(other.m_browser)
{
    openTab("en");
}

Phone::~Phone()
{
    if (m_ownsBrowser)
        m_chromium.call("Target.disposeBrowserContext", {{"browserContextId", m_browser}});
}

void Phone::openTab(const QString& languages)
{
    const QJsonObject tab = m_chromium.call(
        "Target.createTarget",
        {{"url", "about:blank"}, {"browserContextId", m_browser}, {"newWindow", true}});
    m_session = m_chromium
                    .call("Target.attachToTarget",
                          {{"targetId", tab["targetId"]}, {"flatten", true}})["sessionId"]
                    .toString();
    connect(&m_chromium, &Chromium::reported, this,
            [this](const QString& session, const QString& event, const QJsonObject& parameters) {
                if (session == m_session)
                    note(event, parameters);
            });
    for (const char* method : {"Runtime.enable", "Log.enable", "Network.enable"})
        call(method);
    call("Emulation.setUserAgentOverride",
         {{"userAgent", "Mobile"}, {"acceptLanguage", languages}});
    call("Emulation.setTouchEmulationEnabled", {{"enabled", true}});
    resize({360, 640});
}

void Phone::note(const QString& event, const QJsonObject& parameters)
{
    const QString request = parameters["requestId"].toString();
    if (event == "Runtime.exceptionThrown" || parameters["entry"]["source"] == "security")
        faults << QString::fromUtf8(QJsonDocument(parameters).toJson());
    else if (event == "Network.requestWillBeSent")
        fetched[m_addresses[request] = parameters["request"]["url"].toString()] = 0;
    else if (event == "Network.loadingFinished")
        fetched[m_addresses[request]] = parameters["encodedDataLength"].toInt();
}

QJsonObject Phone::call(const QString& method, const QJsonObject& parameters)
{
    return m_chromium.call(method, parameters, m_session);
}

QJsonValue Phone::evaluate(const QString& script)
{
    const QJsonObject answer =
        call("Runtime.evaluate",
             {{"expression", script}, {"returnByValue", true}, {"awaitPromise", true}});
    return answer["result"]["value"];
}

bool Phone::waitFor(const QString& condition)
{
    for (const QDeadlineTimer deadline(std::chrono::seconds(30)); !deadline.hasExpired();
         QTest::qWait(10)) {
        if (evaluate("Boolean(" + condition + ')').toBool())
            return true;
    }
    qWarning("The page has: %s", qPrintable(evaluate("document.body.innerText").toString()));
    return false;
}

void Phone::resize(QSize size)
{
    call("Emulation.setDeviceMetricsOverride", {{"width", size.width()},
                                                {"height", size.height()},
                                                {"deviceScaleFactor", 1},
                                                {"mobile", true}});
}

bool Phone::navigate(const QString& method, const QJsonObject& parameters)
{
    evaluate("window.isOld = true");
    call(method, parameters);
    return waitFor("!window.isOld && document.readyState === 'complete'");
}

bool Phone::open(const QString& address)
{
    return navigate("Page.navigate", {{"url", address}});
}

bool Phone::reload()
{
    return navigate("Page.reload", {});
}

bool Phone::join(const QString& address, const QString& name)
{
    if (!open(address) || !waitFor("document.querySelector('input').offsetParent"))
        return false;
    evaluate("document.querySelector('input').focus()");
    call("Input.insertText", {{"text", name}});
    return tap(evaluate("document.querySelector('form button').textContent").toString());
}

bool Phone::tap(const QString& name)
{
    if (!waitFor(buttonCalled(name)))
        return false;
    const QJsonValue middle = evaluate(QString(R"({
        const button = %1;
        button.scrollIntoView({block: "nearest"});
        window.isClicked = false;
        button.addEventListener("click", () => (window.isClicked = true));
        const box = button.getBoundingClientRect();
        ({x: box.x + box.width / 2, y: box.y + box.height / 2}) })")
                                           .arg(buttonCalled(name)));
    touch({middle["x"].toDouble(), middle["y"].toDouble()});
    return waitFor("window.isClicked !== false");
}

void Phone::touch(QPointF point)
{
    const QJsonArray points{QJsonObject{{"x", point.x()}, {"y", point.y()}}};
    call("Input.dispatchTouchEvent", {{"type", "touchStart"}, {"touchPoints", points}});
    call("Input.dispatchTouchEvent", {{"type", "touchEnd"}, {"touchPoints", QJsonArray()}});
}

void Phone::hover(const QString& cell)
{
    waitFor("!document.querySelector('#table.settling')");
    const QPointF middle = placeOfCell(cell).center();
    call("Input.dispatchMouseEvent",
         {{"type", "mouseMoved"}, {"x", middle.x()}, {"y", middle.y()}});
}

void Phone::press(const QString& key)
{
    const QHash<QString, int> codes{{"Tab", 9}, {"Enter", 13}, {"Escape", 27}};
    for (const char* type : {"keyDown", "keyUp"})
        call("Input.dispatchKeyEvent", {{"type", type},
                                        {"key", key},
                                        {"windowsVirtualKeyCode", codes.value(key)},
                                        {"text", key == "Enter" ? "\r" : ""}});
}

bool Phone::shows(const QString& words)
{
    return waitFor(QString("document.querySelector('main:not([hidden])').innerText.includes(%1)")
                       .arg(literal(words)));
}

bool Phone::showsMarks(const QString& marks)
{
    return waitFor(QString(R"(
        document.querySelectorAll("#drawing .mark").length === %1 &&
        document.querySelector("#cells button") &&
        [...document.querySelectorAll("#cells button")].map((each) => each.ariaLabel.split(", "))
            .map(([cell, side]) => [cell, document.querySelector(`.player [aria-label="${side}"]`)])
            .filter(([, badge]) => badge)
            .map(([cell, badge]) => cell + " " + badge.parentNode.dataset.mark.toUpperCase())
            .sort().join(", ") === %2)")
                       .arg(marks.isEmpty() ? 0 : marks.count(u',') + 1)
                       .arg(literal(marks)));
}

QString Phone::nameOf(const QString& cell)
{
    waitFor(buttonCalled(cell));
    return evaluate(buttonCalled(cell) + ".ariaLabel").toString();
}

QRectF Phone::placeOf(const QString& selector)
{
    const QJsonValue box =
        evaluate(QString("document.querySelector(%1).getBoundingClientRect().toJSON()")
                     .arg(literal(selector)));
    return {box["x"].toDouble(), box["y"].toDouble(), box["width"].toDouble(),
            box["height"].toDouble()};
}

QRectF Phone::placeOfCell(const QString& cell)
{
    return placeOf("[aria-label^='" + cell + ",']");
}

int Phone::count(const QString& selector)
{
    return evaluate(QString("document.querySelectorAll(%1).length").arg(literal(selector))).toInt();
}

} // namespace noughts::test
