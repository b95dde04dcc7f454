#pragma once

#include "app/files/Charset.h"
#include "engine/records/TreeRecord.h"

namespace noughts {

/// A tree as a RenLib library, in a charset that is not wide.
struct LibraryText {
    QByteArray bytes{};
    /// With none but ASCII, the charset makes no difference.
    bool isAscii = true;
    /// Some letters are not in the charset, and were written as a substitute.
    bool lacksLetters = false;
    /// Some text had not been decoded when it was read, and its bytes are not known.
    bool hasSubstitutes = false;

    /// The format declares no charset, and most libraries that are not ASCII are Chinese. This one
    /// also has every letter.
    static Charset usualCharset();
    /// The rules must pass renLibCanHold().
    static LibraryText of(const TreeRecord& whole, const Charset& charset,
                          const UndecodedTexts& undecoded = {});
};

} // namespace noughts
