#include "app/network/Spectators.h"

#include "app/network/Eviction.h"

namespace noughts {

void Spectators::admit(Link* link, const protocol::Hello& hello)
{
    using enum protocol::Error::Code;
    if (!hello.wantsView() || !makeRoomFor(*link)) {
        link->refuse(hello.wantsView() ? TooManySpectators : WatchOnly);
        return;
    }
    link->setParent(this);
    m_spectators.append({link, hello.language});
    connect(link, &Link::received, this, [this, link](const protocol::Message& message) {
        if (!std::holds_alternative<protocol::Ping>(message))
            expel(link);
    });
    connect(link, &Link::receivedMalformed, this, [this, link] { expel(link); });
    connect(link, &Link::lost, this, [this, link] { remove(link); });
    link->send(m_source(hello.language));
    emit countChanged();
}

void Spectators::update()
{
    QHash<QString, protocol::Message> byLanguage;
    for (const auto& [link, language] : std::as_const(m_spectators)) {
        if (!byLanguage.contains(language))
            byLanguage.insert(language, m_source(language));
        link->send(byLanguage[language]);
    }
}

void Spectators::close()
{
    for (const Spectator& spectator : std::exchange(m_spectators, {})) {
        spectator.link->send(protocol::Leave{});
        spectator.link->drop();
    }
}

bool Spectators::makeRoomFor(const Link& newcomer)
{
    if (count() < capacity)
        return true;
    QList<QHostAddress> peers;
    for (const Spectator& spectator : std::as_const(m_spectators))
        peers << spectator.link->socket().peerAddress();
    const qsizetype surplus = oldestFromBusiestAddress(peers);
    if (peers.count(peers[surplus]) <= peers.count(newcomer.socket().peerAddress()) + 1)
        return false;
    m_spectators.takeAt(surplus).link->refuse(protocol::Error::Code::TooManySpectators);
    return true;
}

void Spectators::expel(Link* link)
{
    link->refuse(protocol::Error::Code::WatchOnly);
    remove(link);
}

void Spectators::remove(Link* link)
{
    m_spectators.removeIf([link](const Spectator& spectator) { return spectator.link == link; });
    emit countChanged();
}

} // namespace noughts
