#include "Libraries/Arm/StateChecks.h"
#include "Lowering/Requirements.h"
#include "clang/AST/Attr.h"

using namespace clang;

namespace lanes::arm {

SmeState stateOf(const FunctionDecl &Caller) {
  SmeState State{.HasZA = hasArmZAState(&Caller),
                 .HasZT0 = hasArmZT0State(&Caller)};
  const auto *Type = Caller.getType()->getAs<FunctionProtoType>();
  if (IsArmStreamingFunction(&Caller, /*IncludeLocallyStreaming=*/true))
    State.StreamingMode = SmeState::Streaming;
  else if (Type && Type->getAArch64SMEAttributes() &
                       FunctionType::SME_PStateSMCompatibleMask)
    State.StreamingMode = SmeState::Compatible;
  return State;
}

/// A missing feature matters only where code is emitted, so the lowering
/// reports it. The wrong SME state is an error anywhere.
void checkState(CallChecker &Checker, const CallExpr &Call,
                const IntrinsicRef &Callee, const FunctionDecl &Caller) {
  const Image &Tables = *Callee.Tables;
  format::ConditionId Requires = Callee.Record->Requires;
  TargetFacts Known = Checker.factsOf(&Caller);
  auto HoldsIn = [&](SmeState::Mode Mode) {
    SmeState Other = SmeState::of(Known);
    Other.StreamingMode = Mode;
    return holds(Tables, Requires, TargetFacts(Known.target(), Other.names()));
  };
  if (holds(Tables, Requires, Known))
    return;
  if (!mayHold(Tables, Requires, Known, format::ConditionKind::State) ||
      (!Caller.isMultiVersion() &&
       (HoldsIn(SmeState::Normal) || HoldsIn(SmeState::Streaming))))
    Checker.report(Call, explainRequirement(Callee, Known));
}

bool refuseState(CallChecker &Checker, const CallExpr &Call,
                 const IntrinsicRef &Callee, const FunctionDecl *Caller) {
  const Image &Tables = *Callee.Tables;
  format::ConditionId Requires = Callee.Record->Requires;
  TargetFacts Known = Checker.factsOf(Caller);
  SmeState Streaming{.StreamingMode = SmeState::Streaming};
  if (holds(Tables, Requires, Known) ||
      (mayHold(Tables, Requires, Known, format::ConditionKind::State) &&
       !holds(Tables, Requires,
              TargetFacts(Known.target(), Streaming.names()))))
    return false;
  Checker.report(Call, ("'" + Callee.Name +
                        "' cannot run natively: SME's streaming mode and state "
                        "have no meaning yet")
                           .str());
  return true;
}

void checkStatelessAddress(CallChecker &Checker, const DeclRefExpr &Reference,
                           const IntrinsicRef &Callee) {
  if (!mayHold(*Callee.Tables, Callee.Record->Requires,
               Checker.factsOf(cast<FunctionDecl>(Reference.getDecl())),
               format::ConditionKind::State))
    Checker.refuseAddress(Reference, Callee,
                          "its caller's streaming mode or SME state");
}

void checkLaneCount(CallChecker &Checker, const UnaryExprOrTypeTraitExpr &Trait,
                    const FunctionDecl *Caller) {
  if (Trait.getKind() != UETT_VectorElements ||
      !Trait.getTypeOfArgument()->isSVESizelessBuiltinType())
    return;
  TargetFacts Known = Checker.factsOf(Caller);
  if (!Known.target().hasFeature("sve") &&
      SmeState::of(Known).StreamingMode != SmeState::Streaming &&
      !(Caller && Caller->hasAttr<TargetClonesAttr>()))
    Checker.report(
        Trait,
        "counting the lanes of an SVE type needs '+sve' or a streaming caller");
}

} // namespace lanes::arm
