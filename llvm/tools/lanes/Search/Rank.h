// Ranks families of intrinsics for a search, in the tool and in the page.

#ifndef LANES_SEARCH_RANK_H
#define LANES_SEARCH_RANK_H

#include "Format.h"

namespace lanes::search {

/// The entries of one family that match. The page reads these five numbers.
struct Row {
  uint32_t Library;
  /// The entry that fits best.
  uint32_t Best;
  /// Where they all are in Search::Members.
  uint32_t First, Count;
  uint32_t Score;
};

struct Search {
  const Index *const *Libraries;
  uint32_t LibraryCount;
  /// Whether an entry that matches is wanted.
  bool (*Admits)(const void *Context, uint32_t Library, uint32_t Entry);
  const void *Context;
  /// Each has room for all entries.
  Row *Rows;
  uint32_t *Members;

  uint32_t RowCount = 0;
  /// Nothing matches, and the rows are the nearest: they lack a word, or spell
  /// one differently.
  bool IsGuess = false;
};

/// Fills the rows, the best first. Without words, every family is one.
void rank(const char *Query, Search &Into);

} // namespace lanes::search

#endif
