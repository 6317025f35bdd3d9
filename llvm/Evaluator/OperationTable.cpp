#include "Evaluator/OperationTable.h"
#include "Lowering/LoweringLibrary.h"
#include "Sanitizers/Footprint.h"

using namespace llvm;

namespace lanes {

using Group = ArrayRef<Operation> (*)();

static constexpr Group General[] = {arithmeticOperations, vectorOperations,
                                    callOperations,       conversionOperations,
                                    memoryOperations,     assemblyOperations,
                                    controlOperations,    typeOperations,
                                    meaningOperations,    probeOperations};

static const Operation *findIn(ArrayRef<Operation> Members, StringRef Name) {
  const Operation *Found = find_if(
      Members, [&](const Operation &Each) { return Each.Name == Name; });
  return Found == Members.end() ? nullptr : Found;
}

static ArrayRef<Operation> hooks() {
  static const SmallVector<Operation, 0> All = [] {
    SmallVector<Operation, 0> Hooks(footprintHooks());
    for (const LoweringLibrary *Library : loweringLibraries())
      Library->addHooks(Hooks);
    return Hooks;
  }();
  return All;
}

const Operation *findOperation(StringRef Name, bool WithHooks) {
  for (Group Members : General)
    if (const Operation *Found = findIn(Members(), Name))
      return Found;
  return WithHooks ? findIn(hooks(), Name) : nullptr;
}

} // namespace lanes
