#include "Lowering/ModuleLowering.h"
#include "Evaluator/Evaluator.h"
#include "Lowering/CallAdapter.h"
#include "Lowering/Guest.h"
#include "Lowering/Placeholder.h"
#include "Lowering/Requirements.h"
#include "Lowering/Thunk.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include <set>

using namespace llvm;

namespace lanes {
namespace {

class ModuleLowering {
public:
  ModuleLowering(Module &Into, const Catalog &Libraries,
                 SubtargetCache &Subtargets, ErrorReporter Report)
      : Into(Into), Libraries(Libraries), HostEngine(Into),
        Emulated(Guest::take(Into, Libraries)), Report(Report),
        Subtargets(Subtargets) {}

  void run();

private:
  void lowerFunction(Function &Caller);
  Error lowerCall(CallInst &Call, const Placeholder &Site,
                  const TargetFacts &Known);
  Error expandCall(Evaluator &Engine, CallInst &Call, const Placeholder &Site,
                   const Facts &Known);
  Outcome takeArgument(Evaluator &Engine, CallAdapter &Adapter,
                       const Placeholder &Site, unsigned Index,
                       const Facts &Known);
  void verify(const Function &Caller, ArrayRef<const Image *> Packs);
  void fail(uint64_t Location, const std::string &Message);

  Module &Into;
  const Catalog &Libraries;
  Evaluator HostEngine;
  std::unique_ptr<Guest> Emulated;
  ErrorReporter Report;
  SubtargetCache &Subtargets;
  DenseMap<Value *, Placeholder> Placeholders;
  SmallSetVector<GlobalVariable *, 4> Strings;
  std::set<std::pair<uint64_t, std::string>> Errors;
};

} // namespace

static void setFloatingPoint(IRBuilderBase &Builder, const Function &Caller,
                             CallTraits Traits) {
  FastMathFlags Flags;
  Flags.setAllowReassoc(Traits.Reassociate);
  Flags.setNoNaNs(Traits.NoNaNs);
  Flags.setNoInfs(Traits.NoInfs);
  Flags.setNoSignedZeros(Traits.NoSignedZeros);
  Flags.setAllowReciprocal(Traits.Reciprocal);
  Flags.setApproxFunc(Traits.Approximate);
  Flags.setAllowContract(Traits.ContractAnywhere);
  Builder.setFastMathFlags(Flags);
  Builder.setIsFPConstrained(Caller.hasFnAttribute(Attribute::StrictFP));
  Builder.setDefaultConstrainedRounding(RoundingMode(Traits.Rounding));
  Builder.setDefaultConstrainedExcept(fp::ExceptionBehavior(Traits.Exceptions));
}

static uint64_t locationOf(const CallInst &Call) {
  const MDNode *Node = Call.getMetadata("srcloc");
  return Node ? mdconst::extract<ConstantInt>(Node->getOperand(0))
                    ->getZExtValue()
              : 0;
}

static Error wrongSignature(const IntrinsicRef &Callee) {
  return createStringError("this call does not match the signature of '" +
                           Callee.Name + "'");
}

/// Sema has checked the calls that it saw; this also meets those made through
/// a constant pointer.
static Outcome readImmediate(Value &Passed, const IntrinsicRef &Callee,
                             unsigned Index, const Facts &Known) {
  const Image &Tables = *Callee.Tables;
  const format::Parameter &Parameter = Callee.parameterFor(Index);
  std::string Found;
  StringRef Text;
  if (takesText(Tables, Parameter) && getConstantStringInfo(&Passed, Text)) {
    if (allows(Tables, Parameter, Text, Known))
      return Operand::text(Text);
    Found = ("\"" + Text + "\"").str();
  } else if (auto *Number = dyn_cast<ConstantInt>(&Passed)) {
    // The bits mean what they do in the parameter's type, if that is allowed.
    std::array Readings = {int64_t(Number->getZExtValue()),
                           Number->getSExtValue()};
    if (Tables.type(Parameter.Type).Kind == format::TypeKind::Signed)
      std::swap(Readings[0], Readings[1]);
    for (int64_t Reading : Readings)
      if (allows(Tables, Parameter, Reading, Known))
        return Operand::immediate(Passed.getContext(), Tables, Parameter,
                                  Reading);
    Found = itostr(Number->getSExtValue());
  }
  return createStringError(explainImmediate(Callee, Index, Found, Known));
}

Outcome ModuleLowering::takeArgument(Evaluator &Engine, CallAdapter &Adapter,
                                     const Placeholder &Site, unsigned Index,
                                     const Facts &Known) {
  const format::Parameter &Parameter = Site.Callee.parameterFor(Index);
  if (Parameter.Flags & format::Immediate) {
    Value *Passed = Adapter.takeRaw();
    if (!Passed)
      return wrongSignature(Site.Callee);
    if (auto *String = dyn_cast<GlobalVariable>(Passed->stripPointerCasts()))
      Strings.insert(String);
    return readImmediate(*Passed, Site.Callee, Index, Known);
  }
  Outcome Natural = Engine.typeOf(*Site.Callee.Tables, Parameter.Type);
  if (!Natural)
    return Natural;
  Value *Passed = isData(Natural->Ty) ? Adapter.take(Natural->Ty) : nullptr;
  if (!Passed)
    return wrongSignature(Site.Callee);
  Natural->PointsToVolatile &= !Site.Traits.NotVolatile;
  Natural->MayAlias = Site.Traits.MayAlias;
  if (Site.Traits.Alignment)
    Natural->PointeeAlign =
        commonAlignment(Natural->PointeeAlign, Site.Traits.Alignment);
  return Natural->with(Passed);
}

Error ModuleLowering::lowerCall(CallInst &Call, const Placeholder &Site,
                                const TargetFacts &Known) {
  const IntrinsicRef &Callee = Site.Callee;
  if (!holds(*Callee.Tables, Callee.Record->Requires, Known))
    return createStringError(explainRequirement(Callee, Known));
  if (Emulated && Guest::owns(*Callee.Tables, Known))
    return expandCall(Emulated->evaluator(Known), Call, Site,
                      GuestFacts(Known, Known.target()));
  return expandCall(HostEngine, Call, Site, Known);
}

Error ModuleLowering::expandCall(Evaluator &Engine, CallInst &Call,
                                 const Placeholder &Site, const Facts &Known) {
  const IntrinsicRef &Callee = Site.Callee;
  const format::Lowering *Lowering = chooseLowering(Callee, Known);
  if (!Lowering)
    return createStringError("'" + Callee.Name +
                             "' is not available on this target");

  IRBuilder<> Builder(&Call);
  setFloatingPoint(Builder, *Call.getFunction(), Site.Traits);
  CallAdapter Adapter(Builder, Call);
  size_t Fixed = Callee.parameters().size() - Callee.isVariadic();
  SmallVector<Operand, 8> Arguments;
  while (Arguments.size() < Fixed ||
         (Callee.isVariadic() && Adapter.hasMore())) {
    Outcome Argument =
        takeArgument(Engine, Adapter, Site, Arguments.size(), Known);
    if (!Argument)
      return Argument.takeError();
    Arguments.push_back(*Argument);
  }
  if (Adapter.hasMore())
    return wrongSignature(Callee);

  Expected<Value *> Result =
      Engine.run(Builder, Callee, *Lowering, Arguments, Known,
                 Site.Traits.ContractInExpression);
  if (Result.errorIsA<NoMeaning>())
    return createStringError("'" + Callee.Name + "' cannot run natively: " +
                             toString(Result.takeError()) + " yet");
  if (!Result)
    return createStringError("cannot lower '" + Callee.Name + "' of " +
                             Libraries.describe(*Callee.Tables) + ": " +
                             toString(Result.takeError()));
  Builder.SetInsertPoint(&Call);
  if (!Adapter.deliver(*Result))
    return wrongSignature(Callee);
  Call.eraseFromParent();
  return Error::success();
}

void ModuleLowering::lowerFunction(Function &Caller) {
  SmallVector<CallInst *, 32> Calls;
  for (Instruction &Inst : instructions(Caller))
    if (auto *Call = dyn_cast<CallInst>(&Inst))
      if (Placeholders.contains(Call->getCalledOperand()))
        Calls.push_back(Call);
  if (Calls.empty())
    return;
  TargetFacts Known(Caller, Subtargets);
  SmallSetVector<const Image *, 2> Packs;
  for (CallInst *Call : Calls) {
    const Placeholder &Site = Placeholders.at(Call->getCalledOperand());
    if (!Site.Callee.Tables->isBuiltIn())
      Packs.insert(Site.Callee.Tables);
    if (Error Failure = lowerCall(*Call, Site, Known))
      fail(locationOf(*Call), toString(std::move(Failure)));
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
    Report(Location, Message);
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

void ModuleLowering::run() {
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
    if (!all_of(Declaration.uses(), isDirectCall))
      addThunk(Declaration, Site->Callee, Subtargets);
  }
  if (!Placeholders.empty())
    for (Function &Caller : Into)
      lowerFunction(Caller);
  if (!Errors.empty())
    discardCode(Into);
  for (Value *Declaration : make_first_range(Placeholders))
    cast<Function>(Declaration)->eraseFromParent();
  for (GlobalVariable *String : Strings) {
    String->removeDeadConstantUsers();
    if (String->use_empty() && String->hasPrivateLinkage())
      String->eraseFromParent();
  }
}

void lowerIntrinsics(Module &Module, const Catalog &Libraries,
                     SubtargetCache &Subtargets, ErrorReporter Report) {
  ModuleLowering(Module, Libraries, Subtargets, Report).run();
}

} // namespace lanes
