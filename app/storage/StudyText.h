#pragma once

#include "app/storage/Database.h"

/// The SGF of a long study, stored in parts. Where a part ends depends only on the text just before
/// that place, so an edit changes the parts that it touches and no others. Every failure throws
/// StoreError.
namespace noughts::studyText {

/// Adds the parts that the study lacks, and drops those that it no longer has. Returns the digests
/// of all, in order.
QByteArray save(const Database& store, const QString& study, QByteArrayView text);

struct Loaded {
    /// Up to the first part that is missing.
    QByteArray text;
    bool isWhole = true;
};
Loaded load(const Database& store, const QString& study, const QByteArray& digests);

} // namespace noughts::studyText
