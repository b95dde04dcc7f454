#pragma once

#include "tests/browser/Chromium.h"

#include <QRectF>

namespace noughts::test {

/// A touch screen with a browser of its own, and a user's hands on it. What returns bool waits for
/// the page first, and is false if it waited in vain.
class Phone final : public QObject {
public:
    explicit Phone(Chromium& chromium, const QString& languages = "en-GB");
    /// Another tab of the same browser.
    Phone(Chromium& chromium, const Phone& other);
    ~Phone() override;

    QJsonObject call(const QString& method, const QJsonObject& parameters = {});
    QJsonValue evaluate(const QString& script);
    bool waitFor(const QString& condition);

    void resize(QSize size);
    bool open(const QString& address);
    bool reload();
    /// Opens the address, gives a name and asks for the seat.
    bool join(const QString& address, const QString& name);

    /// Touches the button with this text, or the cell with this name.
    bool tap(const QString& name);
    /// Chooses this from the menu, and agrees when asked.
    bool confirm(const QString& name) { return tap("More") && tap(name) && tap(name); }
    void press(const QString& key);
    /// Touches a point of the page, whatever is there.
    void touch(QPointF point);
    /// Moves a mouse over the cell.
    void hover(const QString& cell);

    /// Whether the words are on the page, and are not only for a screen reader.
    bool shows(const QString& words);
    /// Whether the picture and the cells' names both have just these marks, such as "a1 X, b2 O".
    bool showsMarks(const QString& marks);
    /// What a screen reader calls the cell.
    QString nameOf(const QString& cell);
    QRectF placeOf(const QString& selector);
    QRectF placeOfCell(const QString& cell);
    /// How many elements match.
    int count(const QString& selector);

    /// Script errors and breaches of the content security policy.
    QStringList faults;
    /// The size of all that was fetched, by address.
    QMap<QString, int> fetched;

private:
    void openTab(const QString& languages);
    bool navigate(const QString& method, const QJsonObject& parameters);
    void note(const QString& event, const QJsonObject& parameters);

    Chromium& m_chromium;
    QString m_browser;
    bool m_ownsBrowser = false;
    QString m_session;
    QHash<QString, QString> m_addresses;
};

} // namespace noughts::test
