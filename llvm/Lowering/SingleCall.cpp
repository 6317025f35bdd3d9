// The part of ModuleLowering that replaces one call, or makes it wait.

#include "Lowering/CallAdapter.h"
#include "Lowering/Immediates.h"
#include "Lowering/LoweringLibrary.h"
#include "Lowering/ModuleLowering.h"
#include "Lowering/Requirements.h"
#include "Sanitizers/RecordingBuilder.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace lanes {
namespace {

/// An error only if the call is live.
struct ErrorIfLive : ErrorInfo<ErrorIfLive, StringError> {
  using ErrorInfo::ErrorInfo;
  static inline char ID;
};

} // namespace

struct ModuleLowering::Unknown {
  unsigned Operand;
  StringRef Name;
  ValueList Values;
};

/// Of one call's choices at run time, over all its immediates.
static constexpr uint64_t MaxCases = 4096;

static Error refuse(const std::string &Message, bool OnlyIfLive) {
  return OnlyIfLive ? make_error<ErrorIfLive>(Message, inconvertibleErrorCode())
                    : createStringError(Message);
}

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

static Error wrongSignature(const IntrinsicRef &Callee) {
  return createStringError("this call does not match the signature of '" +
                           Callee.Name + "'");
}

/// Sema has checked most values, but not those that depend on the processor,
/// come late, or go through a constant pointer.
Outcome ModuleLowering::readImmediate(Value &Passed, const CallSite &Site,
                                      unsigned Index, const Facts &Known) {
  const IntrinsicRef &Callee = Site.Callee;
  const Image &Tables = *Callee.Tables;
  const format::Parameter &Parameter = Callee.parameterFor(Index);
  if (auto *String = dyn_cast<GlobalVariable>(Passed.stripPointerCasts());
      String && Site.IsAsWritten)
    Strings.insert(String);
  StringRef Text;
  if (takesText(Tables, Parameter) && getConstantStringInfo(&Passed, Text)) {
    if (allows(Tables, Parameter, Text, Known))
      return Operand::text(Text);
    return createStringError(
        explainImmediate(Callee, Index, ("\"" + Text + "\"").str(), Known));
  }
  auto *Number = dyn_cast<ConstantInt>(&Passed);
  if (!Number)
    return createStringError(explainImmediate(Callee, Index, "", Known));
  // The bits mean what they do in the parameter's type, if that is allowed.
  std::array Readings = {int64_t(Number->getZExtValue()),
                         Number->getSExtValue()};
  if (Tables.type(Parameter.Type).Kind == format::TypeKind::Signed)
    std::swap(Readings[0], Readings[1]);
  for (int64_t Reading : Readings)
    if (allows(Tables, Parameter, Reading, Known))
      return Operand::immediate(Into.getContext(), Tables, Parameter, Reading);
  if (Parameter.Flags & format::Tolerant && Site.IsAsWritten &&
      Options.IsTolerated(Site.Location))
    return Operand::immediate(
        Into.getContext(), Tables, Parameter,
        withoutStrayBits(Tables, Parameter, Readings[0], Known));
  return refuse(explainImmediate(Callee, Index, itostr(Readings[0]), Known),
                Options.HasLateImmediates ||
                    any_of(Readings, [&](int64_t Reading) {
                      return isAllowedElsewhere(Callee, Index, Reading,
                                                Into.getTargetTriple());
                    }));
}

static Outcome takeValue(Evaluator &Engine, CallAdapter &Adapter,
                         const Placeholder &Site, unsigned Index) {
  const format::Parameter &Parameter = Site.Callee.parameterFor(Index);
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

Error ModuleLowering::lowerLate(CallInst &Call, const CallSite &Site,
                                const TargetFacts &Known,
                                ArrayRef<Unknown> Unknowns) {
  if (Options.WaitsForImmediates) {
    WaitingCall Reason{Site};
    Reason.Site.IsAsWritten = false;
    if (Known.target().hasGuest())
      Reason.Site.WithGuest = &Known.target();
    for (const Unknown &Each : Unknowns)
      Reason.Unknown.push_back(Each.Operand);
    Waiting.add(Call, std::move(Reason));
    return Error::success();
  }
  uint64_t Cases = 1;
  SmallVector<StringRef> Names;
  for (const Unknown &Each : Unknowns) {
    Cases = SaturatingMultiply(Cases, uint64_t(Each.Values.size()));
    Names.push_back(Each.Name);
  }
  std::string Subject =
      "'" + join(Names, "' and '") + "' of '" + Site.Callee.Name.str() + "'";
  if (Cases > MaxCases)
    return refuse("too many combinations of " + Subject +
                      " to pick from at run time; make one a constant",
                  true);
  OptimizationRemarkEmitter(Call.getFunction()).emit([&] {
    return OptimizationRemarkMissed("lanes-immediates", "RunTime", &Call)
           << "picking " << Subject << " at run time, from " << utostr(Cases)
           << " cases";
  });
  SmallVector<CallInst *> Copies = {&Call};
  for (const Unknown &Each : Unknowns)
    for (CallInst *Copy : std::exchange(Copies, {}))
      append_range(Copies, switchOver(*Copy, Each.Operand, Each.Values));
  for (CallInst *Copy : Copies)
    if (Error Failure = lowerCall(*Copy, Site, Known))
      return createStringError(toString(std::move(Failure)));
  return Error::success();
}

Error ModuleLowering::lowerCall(CallInst &Call, const CallSite &Site,
                                const TargetFacts &Known) {
  const IntrinsicRef &Callee = Site.Callee;
  auto HasCallee = [&](const TargetFacts &Processor) {
    return holds(*Callee.Tables, Callee.Record->Requires, Processor);
  };
  if (!HasCallee(Known))
    return refuse(explainRequirement(Callee, Known),
                  ownerOf(Into.getTargetTriple()).anyProcessor(HasCallee));
  bool IsGuest = Emulated && Guest::owns(*Callee.Tables, Known);
  Evaluator &Engine = IsGuest ? Emulated->evaluator(Known) : HostEngine;
  GuestFacts OfGuest(Known, Known.target());
  const Facts &Seen = IsGuest ? static_cast<const Facts &>(OfGuest) : Known;
  const format::Lowering *Lowering = chooseLowering(Callee, Seen);
  if (!Lowering)
    return createStringError("'" + Callee.Name +
                             "' is not available on this target");

  RecordingBuilder Builder(Call, Checks != nullptr);
  setFloatingPoint(Builder, *Call.getFunction(), Site.Traits);
  CallAdapter Adapter(Builder, Call);
  size_t Fixed = Callee.parameters().size() - Callee.isVariadic();
  SmallVector<Operand, 8> Arguments;
  SmallVector<Unknown, 0> Unknowns;
  for (unsigned Index = 0;
       Index < Fixed || (Callee.isVariadic() && Adapter.hasMore()); ++Index) {
    const format::Parameter &Parameter = Callee.parameterFor(Index);
    Value *Immediate = nullptr;
    if (Parameter.Flags & format::Immediate) {
      unsigned Place = Adapter.position();
      if (Immediate = Adapter.takeRaw(); !Immediate)
        return wrongSignature(Callee);
      if (Options.HasLateImmediates && !isa<ConstantInt>(Immediate) &&
          Immediate->getType()->isIntegerTy())
        if (auto Values = fewValues(*Callee.Tables, Parameter, Seen)) {
          Unknowns.push_back({Place, Callee.Tables->string(Parameter.Name),
                              std::move(*Values)});
          continue;
        }
    }
    Outcome Argument = Immediate ? readImmediate(*Immediate, Site, Index, Seen)
                                 : takeValue(Engine, Adapter, Site, Index);
    if (!Argument) {
      Adapter.undo();
      return Argument.takeError();
    }
    Arguments.push_back(*Argument);
  }
  if (!Unknowns.empty()) {
    Adapter.undo();
    return lowerLate(Call, Site, Known, Unknowns);
  }
  if (Adapter.hasMore())
    return wrongSignature(Callee);

  Expected<Value *> Result = Engine.run(Builder, Callee, *Lowering, Arguments,
                                        Seen, Site.Traits.ContractInExpression);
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
  if (Checks)
    Checks->add(Call, Arguments, Builder.Made);
  if (IsGuest)
    Guest::mark(*Call.getParent());
  Call.eraseFromParent();
  return Error::success();
}

void ModuleLowering::lowerOrWait(CallInst &Call, const CallSite &Site,
                                 const TargetFacts &Known) {
  std::string Fault;
  auto IsSettledOn = [&](const TargetFacts &Processor) {
    Error Failure = lowerCall(Call, Site, Processor);
    bool IsSettled = !Failure.isA<ErrorIfLive>();
    if (!Failure)
      return true;
    std::string Message = toString(std::move(Failure));
    if (IsSettled)
      fail(Site.Location, Message);
    else if (Fault.empty())
      Fault = std::move(Message);
    return IsSettled;
  };
  if (IsSettledOn(Known) ||
      (Options.MakesBitcode && Known.target().cpu().empty() &&
       ownerOf(Into.getTargetTriple()).anyProcessor(IsSettledOn)))
    return;
  // The place is that of a wrapper, which many functions may share.
  if (!Site.IsAsWritten)
    Fault += " (in '" + demangle(Call.getFunction()->getName()) + "')";
  Waiting.add(Call, {Site, {}, std::move(Fault)});
}

} // namespace lanes
