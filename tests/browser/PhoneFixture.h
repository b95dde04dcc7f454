#pragma once

#include "tests/browser/Phone.h"
#include "tests/support/Sandbox.h"

namespace noughts::test {

class HostingWindow;

/// Gives each test a new phone and a new store, and fails it if the page had a script error.
class PhoneFixture : public QObject {
    Q_OBJECT

protected:
    /// What a 360x640 phone leaves for the page.
    static constexpr QSize smallPage{360, 512};

    Chromium& chromium() { return *m_chromium; }
    Phone& phone() { return *m_phone; }
    const Sandbox& sandbox() const { return *m_sandbox; }
    void replacePhone(const QString& language = "en-GB");
    /// Joins as Bo, and waits for the board.
    bool seat(HostingWindow& host);

private slots:
    void initTestCase();
    void init();
    void cleanup();

private:
    std::optional<Sandbox> m_sandbox;
    std::optional<Chromium> m_chromium;
    std::optional<Phone> m_phone;
};

} // namespace noughts::test
