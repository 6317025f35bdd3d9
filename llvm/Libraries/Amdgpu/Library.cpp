// What AMD GPUs add to the lowering.

#include "Libraries/Amdgpu/Gpus.h"
#include "Libraries/Amdgpu/Guide.h"
#include "Libraries/Amdgpu/Hooks.h"
#include "Lowering/LoweringLibrary.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

namespace lanes::amdgpu {
namespace {

class Library final : public LoweringLibrary {
  void addHooks(SmallVectorImpl<Operation> &Hooks) const override {
    append_range(Hooks, crossLaneHooks());
    append_range(Hooks, dispatchHooks());
    append_range(Hooks, memoryHooks());
  }

  const TargetGuide *guide() const override { return &targetGuide(); }

  bool ownsTarget(const Triple &Target) const override {
    return Target.isAMDGCN();
  }

  unsigned addressSpace(format::AddressSpace Space) const override {
    switch (Space) {
    case format::PrivateSpace:
      return AMDGPUAS::PRIVATE_ADDRESS;
    case format::GlobalSpace:
      return AMDGPUAS::GLOBAL_ADDRESS;
    case format::LocalSpace:
      return AMDGPUAS::LOCAL_ADDRESS;
    case format::ConstantSpace:
      return AMDGPUAS::CONSTANT_ADDRESS;
    default:
      return AMDGPUAS::FLAT_ADDRESS;
    }
  }

  bool
  anyProcessor(function_ref<bool(const TargetFacts &)> Test) const override {
    return anyGpu(Test);
  }

  std::string explainRequirement(const IntrinsicRef &Callee,
                                 const TargetFacts &Known) const override {
    return explainGpus(Callee, Known.target());
  }
};

} // namespace

const LoweringLibrary &loweringLibrary() {
  static constexpr Library Instance;
  return Instance;
}

} // namespace lanes::amdgpu
