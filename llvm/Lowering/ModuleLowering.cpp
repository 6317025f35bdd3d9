#include "Lowering/ModuleLowering.h"
#include "Lowering/Thunk.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"

using namespace llvm;

namespace lanes {

static uint64_t locationOf(const CallInst &Call) {
  const MDNode *Node = Call.getMetadata("srcloc");
  return Node ? mdconst::extract<ConstantInt>(Node->getOperand(0))
                    ->getZExtValue()
              : 0;
}

void ModuleLowering::lowerIn(Function &Caller, const CallList &Calls) {
  if (Calls.empty())
    return;
  TargetFacts Known(Caller, Subtargets);
  SmallSetVector<const Image *, 2> Packs;
  // A pack's meanings may serve any call.
  if (Emulated)
    for (const Image &Library : Libraries.libraries())
      if (!Library.isBuiltIn() && Library.meanings())
        Packs.insert(&Library);
  for (const auto &[Call, Site] : Calls) {
    if (!Site.Callee.Tables->isBuiltIn())
      Packs.insert(Site.Callee.Tables);
    lowerOrWait(*Call, Site,
                Site.WithGuest ? TargetFacts(*Site.WithGuest) : Known);
  }
  if (!Packs.empty() && Errors.empty())
    verify(Caller, Packs.getArrayRef());
}

/// The back end would crash on it.
static StringRef foreignIntrinsic(const Function &Caller) {
  const Triple &Target = Caller.getParent()->getTargetTriple();
  std::string Prefix =
      ("llvm." + Triple::getArchTypePrefix(Target.getArch()) + ".").str();
  for (const Instruction &Inst : instructions(Caller))
    if (const auto *Call = dyn_cast<CallInst>(&Inst))
      if (const Function *Callee = Call->getCalledFunction();
          Callee && Callee->isTargetIntrinsic() && !Target.isSPIRV() &&
          !Callee->getName().starts_with(Prefix))
        return Callee->getName();
  return "";
}

/// Only the verifier knows the rules of each LLVM intrinsic, and Clang does not
/// run it.
void ModuleLowering::verify(const Function &Caller,
                            ArrayRef<const Image *> Packs) {
  auto Blame = [&](const Twine &Problem) {
    auto Name = [&](const Image *Pack) { return Libraries.describe(*Pack); };
    fail(0, join(to_vector<2>(map_range(Packs, Name)), " or ") + Problem.str());
  };
  std::string Problems;
  raw_string_ostream Stream(Problems);
  if (verifyFunction(Caller, &Stream))
    Blame(" is ill-typed: " + StringRef(Problems).trim());
  else if (StringRef Foreign = foreignIntrinsic(Caller); !Foreign.empty())
    Blame(" calls " + Foreign + ", which belongs to another target");
}

void ModuleLowering::fail(uint64_t Location, const std::string &Message) {
  if (Errors.emplace(Location, Message).second)
    Options.Report(Location, Message);
}

/// Leaves valid IR that compiles to nothing.
static void discardCode(Module &Into) {
  for (Function &Each : Into)
    if (!Each.isDeclaration()) {
      Each.dropAllReferences();
      IRBuilder<>(BasicBlock::Create(Into.getContext(), "", &Each))
          .CreateUnreachable();
    }
}

void ModuleLowering::lowerCalls() {
  DenseMap<Value *, Placeholder> Placeholders;
  for (Function &Declaration : Into) {
    if (!Declaration.isDeclaration() ||
        !Placeholder::isSymbol(Declaration.getName()))
      continue;
    std::optional<Placeholder> Site =
        Placeholder::parse(Declaration.getName(), Libraries);
    if (!Site) {
      fail(0,
           "a precompiled header or module calls an intrinsic that no loaded "
           "pack defines: " +
               Declaration.getName().str());
      continue;
    }
    Placeholders.try_emplace(&Declaration, *Site);
    Declaration.removeDeadConstantUsers();
    if (!all_of(Declaration.uses(), isDirectCall)) {
      Function &Thunk = addThunk(Declaration, Site->Callee, Subtargets);
      if (Checks)
        Checks->adopt(Thunk);
    }
  }
  if (Placeholders.empty() && Errors.empty())
    return;
  for (Function &Caller : Into) {
    CallList Calls;
    for (Instruction &Inst : instructions(Caller))
      if (auto *Call = dyn_cast<CallInst>(&Inst))
        if (auto Found = Placeholders.find(Call->getCalledOperand());
            Found != Placeholders.end())
          Calls.push_back({Call, {Found->second, locationOf(*Call)}});
    lowerIn(Caller, Calls);
  }
  if (!Errors.empty()) {
    // No optimiser is to come, so the other errors are found now.
    if (!verifyModule(Into))
      finish();
    discardCode(Into);
  }
  for (Value *Declaration : make_first_range(Placeholders))
    cast<Function>(Declaration)->eraseFromParent();
  for (GlobalVariable *String : Strings) {
    String->removeDeadConstantUsers();
    if (String->use_empty() && String->hasPrivateLinkage())
      String->eraseFromParent();
  }
}

bool ModuleLowering::lowerKnown(Function &Caller) {
  if (Waiting.empty())
    return false;
  CallList Calls;
  for (Instruction &Inst : instructions(Caller)) {
    auto *Call = dyn_cast<CallInst>(&Inst);
    const WaitingCall *Reason =
        Call ? Waiting.find(*Call->getCalledOperand()) : nullptr;
    auto IsKnown = [&](unsigned Operand) {
      return isa<ConstantInt>(Call->getArgOperand(Operand));
    };
    if (Reason && !Reason->Unknown.empty() &&
        (!Options.WaitsForImmediates || all_of(Reason->Unknown, IsKnown)))
      Calls.emplace_back(Call, Reason->Site);
  }
  lowerIn(Caller, Calls);
  return !Calls.empty();
}

bool ModuleLowering::lowerUnknown() {
  if (!std::exchange(Options.WaitsForImmediates, false) || Waiting.empty())
    return false;
  for (Function &Caller : Into)
    lowerKnown(Caller);
  if (!Errors.empty())
    discardCode(Into);
  return true;
}

bool ModuleLowering::finish() {
  if (Waiting.empty())
    return false;
  for (const WaitingCall *Live : Waiting.removeFrom(Into))
    if (!Live->Fault.empty())
      fail(Live->Site.Location, Live->Fault);
  if (!Errors.empty())
    discardCode(Into);
  return true;
}

} // namespace lanes
