// Watches the tokens for the names of intrinsics.
//
// It sees a name before the preprocessor or the parser asks about it, so that
// is when the name gets its macro, its __has_builtin answer or its declaration.

#ifndef LANES_DECLARE_NAMEWATCHER_H
#define LANES_DECLARE_NAMEWATCHER_H

#include "Declare/Environment.h"
#include <functional>

namespace clang {
class IdentifierInfo;
} // namespace clang

namespace lanes {

/// What comes before a name, which hints that it is being declared.
struct NamePlace {
  bool FollowsType;
  /// Anywhere in the same declaration.
  bool FollowsStatic;
};
using NameHandler = std::function<void(clang::IdentifierInfo &, NamePlace)>;

/// Where there is a parser, \p Declare gets each intrinsic's name on its way.
void watchNames(std::shared_ptr<const Environment> Unit,
                clang::Sema *S = nullptr, NameHandler Declare = {});

bool isWatched(clang::Preprocessor &PP);

} // namespace lanes

#endif
