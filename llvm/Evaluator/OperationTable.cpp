#include "Evaluator/OperationTable.h"

using namespace llvm;

namespace lanes {

using Group = ArrayRef<Operation> (*)();

static constexpr Group General[] = {arithmeticOperations, vectorOperations,
                                    callOperations, conversionOperations,
                                    memoryOperations};

/// What `Native` names. Hooks may trust the definitions that call them.
static constexpr std::initializer_list<Group> Hooks = {
    amdgpuDispatchHooks, amdgpuMemoryHooks, smeHooks,
    spmdHooks,           sveAccessHooks,    openCLArgumentHooks,
    openCLLaunchHooks,   openCLLoopHooks,
};

static const Operation *findIn(ArrayRef<Group> Groups, StringRef Name) {
  for (Group Members : Groups)
    for (const Operation &Member : Members())
      if (Member.Name == Name)
        return &Member;
  return nullptr;
}

const Operation *findOperation(StringRef Name, bool WithHooks) {
  const Operation *Found = findIn(General, Name);
  return Found || !WithHooks ? Found : findIn(Hooks, Name);
}

} // namespace lanes
