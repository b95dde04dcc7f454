#pragma once

#include "ui/paper/Diagram.h"

namespace noughts {

/// The problems, and then from a new page their solutions. The paper is A4, or Letter where the
/// system measures as the United States do.
QByteArray sheetPdf(const ProblemSheet& sheet);

} // namespace noughts
