#include "app/cli/TypedLines.h"

#include "app/cli/Stopwatch.h"
#include "app/cli/Terminal.h"

#include <mutex>
#include <thread>

namespace noughts {

struct TypedLines::Queue {
    struct Line {
        QString text;
        bool followsPause = false;
    };

    std::mutex mutex;
    QList<Line> lines;
    bool hasEnded = false;
};

TypedLines::TypedLines() : m_queue(std::make_shared<Queue>())
{
    std::thread([queue = m_queue] {
        constexpr double shortestPause = 0.3;
        for (bool goesOn = true; goesOn;) {
            std::optional<QString> line;
            const double seconds = secondsFor([&] { line = terminal::readLine(); });
            goesOn = line.has_value();
            const std::scoped_lock lock(queue->mutex);
            queue->lines.append({line.value_or(""), seconds > shortestPause});
            queue->hasEnded = !goesOn;
        }
    }).detach();
}

void TypedLines::offer(const std::function<bool(const QString&)>& take)
{
    const std::scoped_lock lock(m_queue->mutex);
    QList<Queue::Line>& lines = m_queue->lines;
    while (!lines.isEmpty() && take(lines.first().text))
        lines.removeFirst();
    for (int index = 1; index < lines.size(); ++index) {
        if (lines[index].followsPause && take(lines[index].text)) {
            lines.removeAt(index);
            return;
        }
    }
}

bool TypedLines::areUsedUp() const
{
    const std::scoped_lock lock(m_queue->mutex);
    return m_queue->hasEnded && m_queue->lines.isEmpty();
}

} // namespace noughts
