#pragma once

#include "app/storage/Salvage.h"

#include <QCoreApplication>

namespace noughts {

/// What the user is told about trouble with the store.
struct StoreWords {
    Q_DECLARE_TR_FUNCTIONS(noughts::Store)

public:
    static QString whyNotSaved(const StoreError& error);
    static QString whyNotRead(const StoreError& error);
    static QString replacement();
    static QString damage(const Salvaged& salvaged);
};

} // namespace noughts
