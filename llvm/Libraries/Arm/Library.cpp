// What AArch64 adds to the lowering.

#include "Libraries/Arm/Guide.h"
#include "Libraries/Arm/Hooks.h"
#include "Libraries/Arm/PinRelease.h"
#include "Libraries/Arm/Repairs.h"
#include "Libraries/Arm/SmeState.h"
#include "Lowering/LoweringLibrary.h"
#include "llvm/IR/IntrinsicsAArch64.h"

using namespace llvm;

namespace lanes::arm {
namespace {

class Library final : public LoweringLibrary {
  void addHooks(SmallVectorImpl<Operation> &Hooks) const override {
    append_range(Hooks, repairHooks());
    append_range(Hooks, smeHooks());
    append_range(Hooks, sveAccessHooks());
  }

  void registerPasses(PassBuilder &Builder) const override {
    registerPinRelease(Builder);
    registerRepairs(Builder);
  }

  void addStates(const Function *Caller, CallerState &States) const override {
    append_range(States, (Caller ? SmeState::of(*Caller) : SmeState()).names());
  }

  const TargetGuide *guide() const override { return &targetGuide(); }

  bool ownsTarget(const Triple &Target) const override {
    return Target.isAArch64();
  }

  bool hasFeaturesByFunction() const override { return true; }

  Value *convertPredicate(IRBuilderBase &Builder, Value *From,
                          Type *To) const override {
    Type *Full = ScalableVectorType::get(Builder.getInt1Ty(), 16);
    if (From->getType() != Full)
      From = Builder.CreateIntrinsic(Intrinsic::aarch64_sve_convert_to_svbool,
                                     {From->getType()}, {From});
    if (To == Full)
      return From;
    return Builder.CreateIntrinsic(Intrinsic::aarch64_sve_convert_from_svbool,
                                   {To}, {From});
  }

  std::string explainRequirement(const IntrinsicRef &Callee,
                                 const TargetFacts &Known) const override {
    std::string Message = LoweringLibrary::explainRequirement(Callee, Known);
    std::string Flag =
        Known.target().hasGuest() ? "-fplugin-arg-lanes-arm" : "-march";
    if (StringRef(Message).contains("'+"))
      Message += "; add the feature to " + Flag +
                 " or to the function's 'target' attribute";
    else if (StringRef(Message).contains("'armv"))
      Message += "; give that to " + Flag;
    return Message;
  }
};

} // namespace

const LoweringLibrary &loweringLibrary() {
  static constexpr Library Instance;
  return Instance;
}

} // namespace lanes::arm
