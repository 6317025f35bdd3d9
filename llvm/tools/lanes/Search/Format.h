// The layout of one library's search index: a header, entries, then strings.
//
// The ranking is also compiled to WebAssembly for the page, so it and the
// headers that it includes use no library.

#ifndef LANES_SEARCH_FORMAT_H
#define LANES_SEARCH_FORMAT_H

#include <stdint.h> // NOLINT(modernize-deprecated-headers)

namespace lanes::search {

/// Raise it when the layout or the words of a text change.
inline constexpr uint32_t Version = 2;

/// The offset of a null-terminated string from the start of the index.
using TextId = uint32_t;

/// The texts of an entry. Each holds words as `forEachWord` gives them, between
/// spaces, and commas end its phrases.
enum Field : uint8_t {
  /// The first sentence of the summary, and the other terms for the operation.
  Gist,
  /// The other sentences.
  Notes,
  NameParts,
  Types,
  /// The library and its header.
  Home,
  Features,
  Processors,
  /// These are as the assembler spells them.
  Instructions,
  FieldCount,
};

/// One full name. Those of a family are consecutive, the commonest first.
struct Entry {
  /// Its first overload, in the library's image.
  uint32_t Instance;
  uint32_t Family;
  /// How many of the known processors have it.
  uint32_t Reach;
  /// In lower case.
  TextId Name, OverloadedName;
  TextId Texts[FieldCount]; // NOLINT(modernize-avoid-c-arrays)
};

struct Index {
  /// Of the library's image.
  uint64_t Checksum;
  uint32_t Version;
  uint32_t Size;
  uint64_t Count;

  const Entry *entries() const {
    return reinterpret_cast<const Entry *>(this + 1);
  }
  const char *text(TextId Id) const {
    return reinterpret_cast<const char *>(this) + Id;
  }
};

/// Since <array> is not to be had.
template <typename T, unsigned Size> struct Array {
  T &operator[](unsigned Place) { return Items[Place]; }
  const T &operator[](unsigned Place) const { return Items[Place]; }

  T Items[Size]; // NOLINT(modernize-avoid-c-arrays)
};

} // namespace lanes::search

#endif
