#pragma once

#include <string_view>

// What the reader and the writer of RenLib's libraries share. After a header come the nodes, depth
// first. Each is a cell and flags, and perhaps more flags, a comment and a label, all in pairs of
// bytes.
namespace noughts::renlib {

inline constexpr int side = 15;
inline constexpr std::string_view magic = "\xFFRenLib\xFF";
inline constexpr std::size_t headerSize = 20;

inline constexpr int hasSibling = 0x80;
inline constexpr int endsLine = 0x40;
inline constexpr int hasOldComment = 0x20;
inline constexpr int isMarked = 0x10;
inline constexpr int hasComment = 0x08;
inline constexpr int isStart = 0x04;
inline constexpr int isNoMove = 0x02;
inline constexpr int hasMoreFlags = 0x01;
/// Among the further flags.
inline constexpr int hasLabel = 0x01;

// What only RenLib has, as a node's other properties and in this order.
inline constexpr std::string_view noTitleProperty = "NT[0]";
inline constexpr std::string_view markProperty = "HO[1]";
inline constexpr std::string_view startProperty = "NL[1]";

} // namespace noughts::renlib
