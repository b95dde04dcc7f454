#include "app/network/Gallery.h"

#include "app/network/Crowd.h"

namespace noughts {

void Gallery::admit(Link* link, const protocol::Hello& hello)
{
    using enum protocol::Error::Code;
    if (!hello.wantsView() || !makeRoomFor(*link)) {
        link->refuse(hello.wantsView() ? GalleryFull : WatchOnly);
        return;
    }
    link->setParent(this);
    m_watchers.append({link, hello.language});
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
    for (const auto& [link, language] : std::as_const(m_watchers)) {
        if (!byLanguage.contains(language))
            byLanguage.insert(language, m_source(language));
        link->send(byLanguage[language]);
    }
}

void Gallery::close()
{
    for (const Watcher& watcher : std::exchange(m_watchers, {})) {
        watcher.link->send(protocol::Leave{});
        watcher.link->drop();
    }
}

bool Gallery::makeRoomFor(const Link& newcomer)
{
    if (count() < places)
        return true;
    QList<QHostAddress> peers;
    for (const Watcher& watcher : std::as_const(m_watchers))
        peers << watcher.link->socket().peerAddress();
    const qsizetype surplus = oldestOfLargestCrowd(peers);
    if (peers.count(peers[surplus]) <= peers.count(newcomer.socket().peerAddress()) + 1)
        return false;
    m_watchers.takeAt(surplus).link->refuse(protocol::Error::Code::GalleryFull);
    return true;
}

void Gallery::showOut(Link* link)
{
    link->refuse(protocol::Error::Code::WatchOnly);
    remove(link);
}

void Gallery::remove(Link* link)
{
    m_watchers.removeIf([link](const Watcher& watcher) { return watcher.link == link; });
    emit countChanged();
}

} // namespace noughts
