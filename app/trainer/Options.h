#pragma once

#include "app/options/Arguments.h"
#include "app/trainer/Subject.h"

// What the trainer's commands share. Bad input throws UserError.
namespace noughts::trainer {

/// --nodes, --threads and --seed.
void addPlayOptions(Arguments& arguments, int usualNodes);

int countOf(const Arguments& arguments, const QString& name, int usual);
/// 1 unless it is given, so that a run can be repeated.
std::uint64_t seedOf(const Arguments& arguments);
Rules rulesOf(const Arguments& arguments);
/// The one that plays those rules.
const Subject& subjectOf(const Arguments& arguments);
QByteArray contentsOf(const QString& path);

} // namespace noughts::trainer
