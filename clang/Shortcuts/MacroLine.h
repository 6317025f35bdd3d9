// A line that defines a macro with no parameters and a plain body.

#ifndef LANES_SHORTCUTS_MACROLINE_H
#define LANES_SHORTCUTS_MACROLINE_H

#include "clang/Lex/Preprocessor.h"

namespace lanes {

/// The macro's name, or nothing if \p Line is any other.
llvm::StringRef simpleMacroIn(llvm::StringRef Line);
void defineMacro(clang::Preprocessor &PP, clang::SourceLocation Line);

} // namespace lanes

#endif
