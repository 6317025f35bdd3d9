#include "Lowering/Thunk.h"
#include "Lowering/LoweringLibrary.h"
#include "Lowering/Remedies.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace lanes {

bool isDirectCall(const Use &Use) {
  const auto *Call = dyn_cast<CallInst>(Use.getUser());
  return Call && Call->isCallee(&Use);
}

/// The thunk can be given features, but not another state or processor.
static std::string featuresFor(const IntrinsicRef &Callee,
                               const TargetFacts &Known) {
  const Image &Tables = *Callee.Tables;
  Remedies Ways = findRemedies(Tables, Callee.Record->Requires, Known);
  const Remedy *Way = find_if(Ways, [&](const Remedy &Each) {
    return all_of(Each, [&](format::ConditionId Need) {
      return Tables.condition(Need).Kind == format::ConditionKind::Feature;
    });
  });
  return withFeatures(Known.target().features(), Tables,
                      Way == Ways.end() ? Ways.front() : *Way);
}

/// Under -fsanitize=kcfi, Clang defines a symbol for the type of each external
/// function whose address is taken.
static void dropAssemblyNaming(Function &Declaration) {
  Module &Parent = *Declaration.getParent();
  std::string Kept;
  for (StringRef Line : split(Parent.getModuleInlineAsm(), '\n'))
    if (!Line.empty() && !Line.contains(Declaration.getName()))
      Kept += (Line + "\n").str();
  Parent.setModuleInlineAsm(Kept);
}

Function &addThunk(Function &Declaration, const IntrinsicRef &Callee,
                   SubtargetCache &Subtargets) {
  Function *Thunk = Function::Create(
      Declaration.getFunctionType(), GlobalValue::InternalLinkage,
      Declaration.getAddressSpace(), Callee.Name, Declaration.getParent());
  Thunk->setAttributes(Declaration.getAttributes());
  Thunk->setCallingConv(Declaration.getCallingConv());
  Thunk->removeFnAttr("dontcall-warn");
  // Control-flow integrity finds the function's type in its metadata.
  Thunk->copyMetadata(&Declaration, 0);
  dropAssemblyNaming(Declaration);
  Declaration.replaceUsesWithIf(Thunk,
                                [](Use &Use) { return !isDirectCall(Use); });

  TargetFacts Known(*Thunk, Subtargets);
  if (ownerOf(Known.target().guestOrHost()).hasFeaturesByFunction())
    Thunk->addFnAttr("target-features", featuresFor(Callee, Known));

  IRBuilder<> Builder(BasicBlock::Create(Thunk->getContext(), "", Thunk));
  CallInst *Call = Builder.CreateCall(
      &Declaration, to_vector_of<Value *>(make_pointer_range(Thunk->args())));
  if (Call->getType()->isVoidTy())
    Builder.CreateRetVoid();
  else
    Builder.CreateRet(Call);
  return *Thunk;
}

} // namespace lanes
