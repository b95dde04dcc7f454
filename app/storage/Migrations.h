#pragma once

#include <QStringList>

namespace noughts {

/// Entry n has the statements that take a store from version n to n + 1. A released entry never
/// changes: add another. Columns are only ever added at the end of a table, and no two tables may
/// have the same types of columns, since salvage tells rows apart by them.
QList<QStringList> migrations();

} // namespace noughts
