// A library as a reader sees it: an entry for each full name.

#ifndef LANES_QUERY_ENTRIES_H
#define LANES_QUERY_ENTRIES_H

#include "Commands.h"

namespace lanes {

/// What a name in the index of a library holds.
struct Entry {
  /// The instances that have this full name.
  llvm::SmallVector<IntrinsicRef, 1> Overloads;
  llvm::SmallVector<llvm::StringRef, 2> Mnemonics;

  const Image &library() const { return *Overloads[0].Tables; }
  llvm::StringRef name() const { return Overloads[0].Name; }
  llvm::StringRef overloadedName() const {
    return library().string(Overloads[0].Record->OverloadedName);
  }
  llvm::StringRef summary() const {
    return library().string(Overloads[0].Record->Summary);
  }
  llvm::StringRef header() const {
    return library().string(library().library().Header);
  }
};

/// Visits the entries of the chosen libraries, in no order. It warns of a
/// library without an index, whose entries then have no mnemonics. The
/// mnemonics last as long as the call of \p Visit.
void forEachEntry(const Query &Asked, llvm::function_ref<void(Entry &)> Visit);

} // namespace lanes

#endif
