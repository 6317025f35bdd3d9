// Attaches Lanes to one compilation.

#ifndef LANES_FRONTEND_SESSION_H
#define LANES_FRONTEND_SESSION_H

#include "Declare/Environment.h"

namespace clang {
class ASTConsumer;
class CompilerInstance;
} // namespace clang

namespace lanes {

/// The name in -fplugin-arg-NAME-... and in #pragma NAME.
inline constexpr llvm::StringLiteral PluginName = "lanes";

/// Loads the packs that the command line names, and reports those that fail.
std::shared_ptr<Environment>
createEnvironment(clang::CompilerInstance &Compiler);

/// It must come before the consumer that generates code.
std::unique_ptr<clang::ASTConsumer>
createSession(clang::CompilerInstance &Compiler);

} // namespace lanes

#endif
