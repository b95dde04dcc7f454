#include "app/network/Gallery.h"

namespace noughts {

void Gallery::admit(Link* link, const protocol::Hello& hello)
{
    using enum protocol::Error::Code;
    if (!hello.wantsView() || !makeRoomFor(*link)) {
        link->refuse(hello.wantsView() ? GalleryFull : WatchOnly);
        return;
    }
    link->setParent(this);
    m_watchers.insert(link, hello.language);
    connect(link, &Link::received, this, [this, link](const protocol::Message& message) {
        if (!std::holds_alternative<protocol::Ping>(message))
            showOut(link);
    });
    connect(link, &Link::receivedJunk, this, [this, link] { showOut(link); });
    connect(link, &Link::lost, this, [this, link] { remove(link); });
    link->send(m_source(hello.language));
    emit countChanged();
}

void Gallery::update()
{
    QHash<QString, protocol::Message> byLanguage;
    for (const auto& [link, language] : m_watchers.asKeyValueRange()) {
        if (!byLanguage.contains(language))
            byLanguage.insert(language, m_source(language));
        link->send(byLanguage[language]);
    }
}

void Gallery::close()
{
    for (Link* link : std::exchange(m_watchers, {}).keys()) {
        link->send(protocol::Leave{});
        link->drop();
    }
}

bool Gallery::makeRoomFor(const Link& newcomer)
{
    if (count() < places)
        return true;
    const QList<Link*> links = m_watchers.keys();
    QHash<QHostAddress, int> counts;
    for (const Link* link : links)
        ++counts[link->socket().peerAddress()];
    const auto share = [&](const Link* link) { return counts.value(link->socket().peerAddress()); };
    Link* surplus = std::ranges::max(links, {}, share);
    if (share(surplus) <= share(&newcomer) + 1)
        return false;
    surplus->refuse(protocol::Error::Code::GalleryFull);
    m_watchers.remove(surplus);
    return true;
}

void Gallery::showOut(Link* link)
{
    link->refuse(protocol::Error::Code::WatchOnly);
    remove(link);
}

void Gallery::remove(Link* link)
{
    m_watchers.remove(link);
    emit countChanged();
}

} // namespace noughts
