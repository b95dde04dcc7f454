#pragma once

#include <string_view>

/// The sizes of the large network, for the engine and the trainer alike. docs/search.md draws it.
namespace noughts::architecture {

/// A weight file begins with it, and goes on with the sizes. A change of order or meaning takes a
/// new name.
inline constexpr std::string_view name = "NOUGHTS cells segments windows\n";

/// The features of a segment, and of a move. A cell or a window has this many for each side.
inline constexpr int view = 32;
inline constexpr int hidden = 32;
inline constexpr int deep = 32;

/// Sums over the board, for each side: of the cells, of the segments and of the windows.
inline constexpr int pooled = 6 * view;
/// Each hidden sum gives two: its positive part, and the square of its negative part.
inline constexpr int hiddenUnits = 2 * hidden;
/// For a move's own features, and then for those of each side's segments.
inline constexpr int query = 3 * view;

/// A side has one for a whole game, and each has embeddings of its own.
enum class Role { Free, Exact, RenjuX, RenjuO, Caro };
inline constexpr int roles = 5;
inline constexpr int shapes = 16;
inline constexpr int shapePairs = shapes * shapes;
/// The ways that a cell can lie to the nearest two edges.
inline constexpr int places = 36;

/// A window is a square of cells, and the next begins a stride further on.
inline constexpr int windowSide = 7;
inline constexpr int windowStride = 2;
inline constexpr int windowCells = windowSide * windowSide;

/// A sum that is squared is first held between 0 and this, and afterwards divided by it.
inline constexpr int ceiling = 4;

/// The engine counts in whole numbers, with this many to the unit: of embeddings and features,
inline constexpr int featureUnit = 256;
/// of the sums over cells, which are the largest,
inline constexpr int cellSumUnit = 64;
/// of what the dense layers give,
inline constexpr int activationUnit = 512;
/// and of their weights, and the nearness.
inline constexpr int weightUnit = 2048;

} // namespace noughts::architecture
