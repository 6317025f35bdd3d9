// Finds the intrinsics that a misspelt name may stand for.

#ifndef LANES_NEARNAMES_H
#define LANES_NEARNAMES_H

#include "lanes/Image.h"
#include <string>
#include <vector>

namespace lanes {

/// The names that the fewest edits turn \p Typo into, if those are few; sorted.
std::vector<llvm::StringRef> nearNames(llvm::ArrayRef<const Image *> Libraries,
                                       llvm::StringRef Typo);

/// "did you mean 'a', 'b' or 'c'?", of the first few names.
std::string didYouMean(llvm::ArrayRef<llvm::StringRef> Names);

} // namespace lanes

#endif
