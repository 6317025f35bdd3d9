// Cuts text into words, and brings the forms and synonyms of each to one stem.

#ifndef LANES_SEARCH_WORDS_H
#define LANES_SEARCH_WORDS_H

#include "Format.h"

namespace lanes::search {

/// In lower case. A longer one is cut short.
struct Spelling {
  static constexpr unsigned Capacity = 120;
  Array<char, Capacity + 1> Letters = {};
  unsigned Size = 0;

  const char *text() const { return Letters.Items; }
  void push(char Letter);
};

enum class Weight : uint8_t {
  /// "the", "of".
  None,
  /// "vector", "and": a match counts, but none is needed.
  Light,
  Full,
};

struct Word {
  Spelling Typed, Stem;
  Weight Importance;
};

class WordSink {
public:
  virtual void add(const Word &Next) = 0;

protected:
  ~WordSink() = default;
};

/// One typed word may give several: "popcount" is "count set bit".
void forEachWord(const char *Text, WordSink &Sink);

inline bool isSame(const char *A, const char *B) {
  while (*A && *A == *B)
    ++A, ++B;
  return *A == *B;
}

} // namespace lanes::search

#endif
