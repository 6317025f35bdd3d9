// What SME needs beyond the general operations.

#include "Libraries/Arm/Hooks.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace lanes::arm {

/// The flags that the ABI's support routine gives. It has a calling convention
/// of its own and runs in either mode.
static Outcome smeState(const Step &S) {
  Type *Word = S.Builder.getInt64Ty();
  CallInst *Call = S.Builder.CreateCall(S.module().getOrInsertFunction(
      "__arm_sme_state", StructType::get(Word, Word)));
  Call->setCallingConv(
      CallingConv::AArch64_SME_ABI_Support_Routines_PreserveMost_From_X2);
  Call->addFnAttr(
      Attribute::get(Call->getContext(), "aarch64_pstate_sm_compatible"));
  Call->setDoesNotThrow();
  return Operand::of(S.Builder.CreateExtractValue(Call, 0), /*IsSigned=*/true);
}

/// A product that cannot overflow, which helps the analysis of loops.
static Outcome mulInRange(const Step &S) {
  return S[0].with(S.Builder.CreateMul(S[0].Val, S.adapt(S[1], S[0].Ty), "",
                                       /*HasNUW=*/true, /*HasNSW=*/true));
}

ArrayRef<Operation> smeHooks() {
  using enum Slot;
  static constexpr Operation Table[] = {
      {"smeState", {}, smeState},
      {"mulInRange", {Value, Number}, mulInRange},
  };
  return Table;
}

} // namespace lanes::arm
