// Shares the preprocessor's one token watcher with whoever has it already.

#ifndef LANES_DECLARE_TOKENWATCHERS_H
#define LANES_DECLARE_TOKENWATCHERS_H

#include "llvm/ADT/FunctionExtras.h"

namespace clang {
class Preprocessor;
class Token;
} // namespace clang

namespace lanes {

using TokenWatcher = llvm::unique_function<void(const clang::Token &)>;

/// \p Added gets every token, those of directives too. The earlier watcher,
/// such as that of coverage mapping, still gets the tokens that it asked for.
void addTokenWatcher(clang::Preprocessor &PP, TokenWatcher Added);

} // namespace lanes

#endif
