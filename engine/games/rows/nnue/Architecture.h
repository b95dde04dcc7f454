#pragma once

#include <string_view>

/// The sizes of the large network, for the engine and the trainer alike. docs/search.md draws it.
namespace noughts::architecture {

/// A weight file begins with it, and goes on with the sizes. A change of order or meaning takes a
/// new name.
inline constexpr std::string_view name =
    "NOUGHTS cells segments gaps stars regions windows fouls\n";

/// Everything is worked out in views of this many features. That of a cell or a window has half for
/// each side.
inline constexpr int view = 32;

// The dense layers' sizes, in views.
/// Sums over the board: of the cells, the windows, each side's segments, the gaps and the regions.
inline constexpr int pooled = 6;
/// The first keeps its sums' positive parts, and the second squares them.
inline constexpr int hidden = 2;
/// The hidden units, and then the deep ones.
inline constexpr int verdictInputs = hidden + 1;
/// For a move's own features, for those of its gap, and for those of its region.
inline constexpr int queries = 3;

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
/// A move's surroundings are a square with the move in its middle.
inline constexpr int surroundingsSide = 5;
inline constexpr int surroundingsCells = surroundingsSide * surroundingsSide;
/// A gap's star has a ray each way along each line. A ray's kind says what stands on its cells.
inline constexpr int rays = 8;
inline constexpr int rayLength = 4;
inline constexpr int rayKinds = 1 << 2 * rayLength;
/// The board is cut into square tiles, and any two by two of them are a region.
inline constexpr int tileSide = 4;

/// Squaring lets the terms of a sum interact. The sum is first held between 0 and this, and its
/// square is divided by it.
inline constexpr int ceiling = 4;

/// The engine counts in whole numbers, with this many to the unit: of embeddings and features,
inline constexpr int featureUnit = 256;
/// of the hidden units and all that follows them,
inline constexpr int activationUnit = 512;
/// of the dense layers' weights, and the nearness,
inline constexpr int weightUnit = 2048;
/// and of the stars' factors, which lie between -1 and 1.
inline constexpr int factorUnit = 1 << 15;

} // namespace noughts::architecture
