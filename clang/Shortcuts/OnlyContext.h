// Most jobs have one syntax tree, so nothing need ask which it belongs to.

#ifndef LANES_SHORTCUTS_ONLYCONTEXT_H
#define LANES_SHORTCUTS_ONLYCONTEXT_H

namespace clang {
class ASTContext;
} // namespace clang

namespace lanes {

/// Null before the first, and from the second on, as when a module is built.
extern constinit clang::ASTContext *OnlyContext;

} // namespace lanes

#endif
