#include "Libraries/Arm/StrictFloats.h"
#include "Libraries/Arm/EmptyAsm.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace lanes::arm {

/// LLVM names these after their mnemonics, and has no other mark for them.
static bool computesWithFloats(const Function &Callee) {
  StringRef Name = Callee.getName();
  if (!Name.consume_front("llvm.aarch64.") || !Callee.doesNotAccessMemory())
    return false;
  auto [Group, Mnemonic] = Name.split('.');
  return is_contained({"neon", "sisd", "sve"}, Group) &&
         (Mnemonic.starts_with("f") || Mnemonic.starts_with("bf") ||
          Mnemonic.starts_with("vc") || Mnemonic.contains("cvtf"));
}

/// \p X, by way of an empty statement that is neither moved nor dropped.
static Value *pin(IRBuilderBase &Builder, Value *X, StringRef Role) {
  Type *Ty = X->getType();
  if (Ty->isStructTy()) {
    for (unsigned Part = 0; Part < Ty->getStructNumElements(); ++Part)
      X = Builder.CreateInsertValue(
          X, pin(Builder, Builder.CreateExtractValue(X, Part), Role), Part);
    return X;
  }
  // A predicate register has a bit for each byte, whatever the lanes.
  bool IsPredicate = Ty->isIntOrIntVectorTy(1);
  CallInst *Pin =
      emitEmptyAsm(Builder, X, {.GivesBack = !IsPredicate, .IsPinned = true});
  if (!Role.empty())
    Pin->addFnAttr(Attribute::get(Builder.getContext(), RoundingPin, Role));
  return IsPredicate ? X : Pin;
}

static void pinCall(CallInst &Call) {
  bool OnlyRounds = Call.hasFnAttr("no-trapping-math");
  IRBuilder<> Builder(&Call);
  Builder.setIsFPConstrained(true);
  for (Use &Argument : Call.args())
    if (!isa<UndefValue>(Argument) &&
        !Argument->getType()->isIntOrIntVectorTy(1) &&
        !Call.paramHasAttr(Argument.getOperandNo(), Attribute::ImmArg) &&
        !isa<ConstantInt>(Argument))
      Argument = pin(Builder, Argument, OnlyRounds ? OperandRole : "");
  auto Uses = to_vector<4>(make_pointer_range(Call.uses()));
  Builder.SetInsertPoint(Call.getNextNode());
  Value *Pinned = pin(Builder, &Call, OnlyRounds ? ResultRole : "");
  for (Use *Each : Uses)
    Each->set(Pinned);
}

void pinStrictFloatingPoint(Module &Module) {
  for (Function &Callee : Module)
    if (Callee.isTargetIntrinsic() && computesWithFloats(Callee))
      for (User *Caller : Callee.users())
        if (auto *Call = cast<CallInst>(Caller); Call->isStrictFP())
          pinCall(*Call);
}

} // namespace lanes::arm
