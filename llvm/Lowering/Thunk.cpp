#include "Lowering/Thunk.h"
#include "Lowering/LoweringLibrary.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace lanes {

bool isDirectCall(const Use &Use) {
  const auto *Call = dyn_cast<CallInst>(Use.getUser());
  return Call && Call->isCallee(&Use);
}

/// Appends features that make the condition hold, where any can.
static void addFeatures(const Image &Tables, format::ConditionId Id,
                        const Facts &Known, std::string &Features) {
  const format::Condition &Condition = Tables.condition(Id);
  if (holds(Tables, Id, Known) ||
      Condition.Kind == format::ConditionKind::NoneOf)
    return;
  if (Condition.Kind == format::ConditionKind::Feature)
    Features +=
        (Features.empty() ? "+" : ",+") + Tables.string(Condition.Value).str();
  for (format::ConditionId Part : Tables.list(Condition.Parts))
    if (mayHold(Tables, Part, Known, format::ConditionKind::State)) {
      addFeatures(Tables, Part, Known, Features);
      if (Condition.Kind == format::ConditionKind::AnyOf)
        return;
    }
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

void addThunk(Function &Declaration, const IntrinsicRef &Callee,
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

  if (ownerOf(Thunk->getParent()->getTargetTriple()).hasFeaturesByFunction()) {
    TargetFacts Known(*Thunk, Subtargets);
    std::string Features = Known.target().features().str();
    addFeatures(*Callee.Tables, Callee.Record->Requires, Known, Features);
    Thunk->addFnAttr("target-features", Features);
  }

  IRBuilder<> Builder(BasicBlock::Create(Thunk->getContext(), "", Thunk));
  CallInst *Call = Builder.CreateCall(
      &Declaration, to_vector_of<Value *>(make_pointer_range(Thunk->args())));
  if (Call->getType()->isVoidTy())
    Builder.CreateRetVoid();
  else
    Builder.CreateRet(Call);
}

} // namespace lanes
