#pragma once

#include "app/files/FileContents.h"

#include <QCoreApplication>

namespace noughts {

/// What a format cannot hold.
class Losses {
    Q_DECLARE_TR_FUNCTIONS(noughts::Losses)

public:
    /// What of `whole` is lost in a format, each as words for a list. Some hold only `line`.
    static QStringList of(const TreeRecord& whole, const Record& line, FileContents::Format format);

private:
    static QStringList inTree(const TreeRecord& whole, const Record& line);
    static QStringList inLibrary(const TreeRecord& whole);
};

} // namespace noughts
