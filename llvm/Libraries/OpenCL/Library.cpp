// What the OpenCL builtins add to the lowering.

#include "Libraries/OpenCL/Hooks.h"
#include "Libraries/OpenCL/RequiredSize.h"
#include "Lowering/LoweringLibrary.h"

using namespace llvm;

namespace lanes::opencl {
namespace {

class Library final : public LoweringLibrary {
  void registerPasses(PassBuilder &Passes) const override {
    foldRequiredGroupSizes(Passes);
  }

  void addHooks(SmallVectorImpl<Operation> &Hooks) const override {
    append_range(Hooks, argumentHooks());
    append_range(Hooks, loopHooks());
    append_range(Hooks, mathsHooks());
  }
};

} // namespace

const LoweringLibrary &loweringLibrary() {
  static constexpr Library Instance;
  return Instance;
}

} // namespace lanes::opencl
