#pragma once

#include "app/network/Link.h"

namespace noughts {

/// Those who watch a match. They receive its states and cannot act in it.
class Spectators final : public QObject {
    Q_OBJECT

public:
    static constexpr int capacity = 40;

    /// Gives the current state, with its view in a language.
    using Source = std::function<protocol::ShownState(const QString& language)>;

    explicit Spectators(Source source) : m_source(std::move(source)) {}

    int count() const { return static_cast<int>(m_spectators.size()); }
    /// Takes the link, or refuses it.
    void admit(Link* link, const protocol::Hello& hello);
    void update();
    /// Tells everyone that the match is over.
    void close();

signals:
    void countChanged();

private:
    struct Spectator {
        Link* link;
        QString language;
    };

    /// When every place is taken, the address with the most gives one up, unless that would leave
    /// it with fewer than the newcomer's.
    bool makeRoomFor(const Link& newcomer);
    void expel(Link* link);
    void remove(Link* link);

    Source m_source;
    /// The oldest first.
    QList<Spectator> m_spectators;
};

} // namespace noughts
