#pragma once

#include "app/options/Arguments.h"
#include "engine/records/TreeRecord.h"

// The options and the work of the commands that write pictures.

namespace noughts {

/// --mono, --crop and --marks.
void declarePictureStyle(Arguments& arguments);
/// Has large boards drawn, and their sides named, with stones, unless --marks is given.
void preferStones(const Arguments& arguments);

/// The style, and what only a single diagram has.
void declareDiagram(Arguments& arguments);
/// Throws UserError if any of those options is given.
void refuseDiagramOptions(const Arguments& arguments);
/// The path must name a format of pictures.
void writeDiagram(const Arguments& arguments, const TreeRecord& whole, const QString& path);

/// The text of an option, which throws UserError if it has more characters than this.
QString limitedText(const Arguments& arguments, const QString& name, int longest);

} // namespace noughts
