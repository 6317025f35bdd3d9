// The shuffle of a GPU that has no instruction to reach across a whole wave.

#include "Libraries/Amdgpu/Hooks.h"
#include "Lowering/Loops.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

namespace lanes::amdgpu {

/// Takes a word, the lane that each lane wants it from, and the number of
/// lanes.
static Outcome askEachLane(const Step &S) {
  IRBuilderBase &Builder = S.Builder;
  return S[0].with(
      loop(Builder, Builder.getInt32(0), Builder.getInt32(1),
           S.adapt(S[2], Builder.getInt32Ty()), S[0].Val,
           [&](Value *Lane, Value *Found) {
             Value *Offered = Builder.CreateIntrinsic(
                 Intrinsic::amdgcn_readlane, S[0].Ty, {S[0].Val, Lane});
             return Builder.CreateSelect(Builder.CreateICmpEQ(S[1].Val, Lane),
                                         Offered, Found);
           }));
}

ArrayRef<Operation> crossLaneHooks() {
  using enum Slot;
  static constexpr Operation Table[] = {
      {"amdgpu.askEachLane", {Value, Value, Value}, askEachLane},
  };
  return Table;
}

} // namespace lanes::amdgpu
