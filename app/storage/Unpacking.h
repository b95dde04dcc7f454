#pragma once

#include "app/storage/Database.h"

/// The migration to store 6, for what earlier stores kept in the settings or packed into the
/// strings of `state`. It writes the tables of store 6, so it runs before any later step. Every
/// failure throws StoreError.
namespace noughts::unpacking {

inline constexpr int version = 6;

/// Copies the names and seats from the settings.
void copyPeople(const Database& store);
/// Fills the tables from `state`, and adds the people whom only the rounds name.
void copyState(const Database& store);

/// Removes what copyState() has copied.
void clearState(const Database& store);
/// Removes what copyPeople() has copied.
void clearSettings();

} // namespace noughts::unpacking
