#pragma once

#include <QStringList>

#include <functional>
#include <memory>

namespace noughts {

/// The lines of standard input, read on a thread of their own so that nothing waits for them.
class TypedLines {
public:
    TypedLines();

    /// Offers the lines in order, and keeps from the first that `take` declines. A line that came
    /// after a pause was typed by someone who is watching, so it is offered out of order too.
    void offer(const std::function<bool(const QString&)>& take);
    /// Whether the input has ended, and all of it has been taken.
    bool areUsedUp() const;

private:
    struct Queue;

    /// Shared with the thread, which may still be waiting when the program ends.
    std::shared_ptr<Queue> m_queue;
};

/// In either case.
inline bool isAnyOf(const QString& line, const QStringList& words)
{
    return words.contains(line, Qt::CaseInsensitive);
}

} // namespace noughts
