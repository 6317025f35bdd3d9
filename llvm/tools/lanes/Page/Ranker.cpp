// The tool's ranking, as the page calls it in WebAssembly.

#include "../Search/Rank.h"

using namespace lanes::search;

/// Lets the page's filters decide.
[[clang::import_name("admits")]] bool admits(const void *, uint32_t Library,
                                             uint32_t Entry);

/// Gives the number of rows, negated if they are guesses.
[[clang::export_name("rank")]] int32_t
rankForPage(const char *Query, const Index *const *Libraries, uint32_t Count,
            Row *Rows, uint32_t *Members) {
  Search Asked{Libraries, Count, admits, nullptr, Rows, Members};
  rank(Query, Asked);
  return Asked.IsGuess ? -int32_t(Asked.RowCount) : int32_t(Asked.RowCount);
}
