#include "tests/browser/PhoneFixture.h"

#include "tests/browser/HostingWindow.h"

#include <QTest>

namespace noughts::test {

void PhoneFixture::replacePhone(const QString& language)
{
    m_phone.emplace(*m_chromium, language);
    m_phone->resize(smallPage);
}

bool PhoneFixture::seat(HostingWindow& host)
{
    return phone().join(host.address(), "Bo") && phone().showsMarks(host.marks());
}

void PhoneFixture::initTestCase()
{
    if (Chromium::program().isEmpty())
        QSKIP("It needs chromium.");
    m_sandbox.emplace();
    m_chromium.emplace();
}

void PhoneFixture::init()
{
    m_sandbox.emplace();
    replacePhone();
}

void PhoneFixture::cleanup()
{
    const QStringList faults = m_phone->faults;
    m_phone.reset();
    QCOMPARE(faults, QStringList());
}

} // namespace noughts::test
