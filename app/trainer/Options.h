#pragma once

#include "app/options/Arguments.h"
#include "engine/games/rows/minimax/SearchProfile.h"

// What the trainer's commands share. Bad input throws UserError.
namespace noughts::trainer {

/// --nodes, --threads and --seed.
void addPlayOptions(Arguments& arguments, int usualNodes);

int countOf(const Arguments& arguments, const QString& name, int usual);
/// 1 unless it is given, so that a run can be repeated.
std::uint64_t seedOf(const Arguments& arguments);
/// Throws UserError for a game that the networks do not play.
Rules rulesOf(const Arguments& arguments);
QByteArray contentsOf(const QString& path);
/// `weights` is a file, "small" for the small network, or empty or "large" for the built-in one.
SearchProfile profileOf(const QString& weights);

} // namespace noughts::trainer
