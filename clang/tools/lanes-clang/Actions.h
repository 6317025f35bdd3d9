// The front-end actions and targets that lanes-clang has linked in.

#ifndef LANES_DRIVER_ACTIONS_H
#define LANES_DRIVER_ACTIONS_H

#include <memory>

namespace clang {
class CompilerInvocation;
class FrontendAction;
} // namespace clang

namespace lanes {

/// Null if the job needs an action, a target or a plugin that is not linked in.
std::unique_ptr<clang::FrontendAction>
createAction(const clang::CompilerInvocation &Job);

} // namespace lanes

#endif
