// Runs the lowering between Clang's code generation and everything after it.

#ifndef LANES_FRONTEND_LOWERINGHOOK_H
#define LANES_FRONTEND_LOWERINGHOOK_H

#include "Declare/Environment.h"

namespace clang {
class CompilerInstance;
} // namespace clang

namespace lanes {

void lowerBeforePasses(clang::CompilerInstance &Compiler,
                       std::shared_ptr<Environment> Unit);

} // namespace lanes

#endif
