// Parses one of the C prototypes that a macro stamps out, and not the rest.
//
// A kernel library's header declares thousands of functions this way, and each
// of its files names one. Where a declaration differs only in its new name from
// one that drew no message, its tokens are skipped. It is copied from that one
// if the name is ever looked up.

#ifndef LANES_SHORTCUTS_REPEATEDPROTOTYPES_H
#define LANES_SHORTCUTS_REPEATEDPROTOTYPES_H

namespace clang {
class Preprocessor;
} // namespace clang

namespace lanes {

/// For the file that \p PP is about to read, if that is C.
void skipRepeatedPrototypes(clang::Preprocessor &PP);

} // namespace lanes

#endif
