#pragma once

#include <QProcess>

#include <memory>

namespace noughts {

/// Ends a program and whatever it starts, once this object is destroyed or this process ends in
/// any way.
class ProcessFamily {
public:
    /// The program must not have been started yet, and must outlive this object.
    explicit ProcessFamily(QProcess& program);
    ~ProcessFamily();

private:
    class Keeper;

    std::unique_ptr<Keeper> m_keeper;
};

} // namespace noughts
