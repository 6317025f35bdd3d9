#include "Check/Immediates.h"
#include "Lowering/Immediates.h"
#include "Lowering/LoweringLibrary.h"
#include "Lowering/Requirements.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Sema/Sema.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace lanes {

DiagnosticsEngine::Level levelOfRangeFault(const DiagnosticsEngine &Diags,
                                           SourceLocation Place) {
  // Clang lets any value pass in a system header; we do so only on request.
  const SourceManager &Sources = Diags.getSourceManager();
  if (Sources.isInSystemHeader(Place) || Sources.isInSystemMacro(Place))
    Place = {};
  return Diags.getDiagnosticLevel(diag::warn_argument_invalid_range, Place);
}

/// The expression before its conversion to the parameter's type.
static const Expr &unnarrowed(const Expr &Argument) {
  const auto *Cast = dyn_cast<ImplicitCastExpr>(&Argument);
  return Cast && Cast->getCastKind() == CK_IntegralCast
             ? unnarrowed(*Cast->getSubExpr())
             : Argument;
}

/// The numbers that it may stand for: ~8U is both large and negative.
static SmallVector<int64_t, 2> readingsOf(const llvm::APSInt &Written,
                                          const llvm::APSInt &Passed) {
  SmallVector<int64_t, 2> Readings;
  if (std::optional<int64_t> Value = Written.tryExtValue())
    Readings.push_back(*Value);
  if (Written.isUnsigned() && Written.isIntN(64) &&
      (Passed.getBitWidth() == 64 ||
       (Passed.isSigned() && Written.getBitWidth() == Passed.getBitWidth())))
    Readings.push_back(Passed.getSExtValue());
  return Readings;
}

/// A processor that lacks the intrinsic may allow it no value at all.
static std::string explain(const IntrinsicRef &Callee, unsigned Index,
                           StringRef Found, const TargetFacts &Known) {
  std::string Message;
  auto ExplainOn = [&](const TargetFacts &Processor) {
    if (!holds(*Callee.Tables, Callee.Record->Requires, Processor))
      return false;
    Message = explainImmediate(Callee, Index, Found, Processor);
    return true;
  };
  return ExplainOn(Known) ||
                 ownerOf(Known.target().triple()).anyProcessor(ExplainOn)
             ? Message
             : explainImmediate(Callee, Index, Found, Known);
}

static void checkNumber(CallChecker &Checker, const Expr &Argument,
                        const llvm::APSInt &Passed, const IntrinsicRef &Callee,
                        unsigned Index, const TargetFacts &Known) {
  const format::Parameter &Parameter = Callee.parameterFor(Index);
  Sema &S = Checker.sema();
  llvm::APSInt Written = unnarrowed(Argument).EvaluateKnownConstInt(S.Context);
  SmallVector<int64_t, 2> Readings = readingsOf(Written, Passed);
  if (llvm::any_of(Readings, [&](int64_t Value) {
        return allows(*Callee.Tables, Parameter, Value, Known);
      }))
    return;
  std::string Message = explain(Callee, Index, toString(Written, 10), Known);
  DiagnosticsEngine::Level Level =
      levelOfRangeFault(S.Diags, Argument.getBeginLoc());
  if (Parameter.Flags & format::Tolerant && Level < DiagnosticsEngine::Error) {
    if (Level != DiagnosticsEngine::Ignored)
      Checker.warn(Argument, Warning::OutOfRange, Message);
    return;
  }
  // The lowering sees only what is passed.
  bool IsLate = Checker.unit().HasLateImmediates &&
                llvm::APSInt::isSameValue(Written, Passed) &&
                fewValues(*Callee.Tables, Parameter, Known);
  if (!IsLate && llvm::none_of(Readings, [&](int64_t Value) {
        return isAllowedElsewhere(Callee, Index, Value,
                                  Known.target().triple());
      }))
    Checker.report(Argument, Message);
}

void checkImmediate(CallChecker &Checker, CallExpr &Call,
                    const IntrinsicRef &Callee, unsigned Index,
                    const TargetFacts &Known) {
  const Image &Tables = *Callee.Tables;
  const format::Parameter &Parameter = Callee.parameterFor(Index);
  ASTContext &Context = Checker.sema().Context;
  Expr *Argument = Call.getArg(Index);
  if (auto *Wrapped = dyn_cast<ConstantExpr>(Argument))
    Argument = Wrapped->getSubExpr();
  if (takesText(Tables, Parameter)) {
    std::optional<std::string> Text = Argument->tryEvaluateString(Context);
    if (!Text || !allows(Tables, Parameter, *Text, Known))
      Checker.report(*Argument, explain(Callee, Index,
                                        Text ? '"' + *Text + '"' : "", Known));
  } else if (std::optional<llvm::APSInt> Passed =
                 Argument->getIntegerConstantExpr(Context)) {
    // Without this, code generation may compute it at run time.
    if (!isa<ConstantExpr, IntegerLiteral>(Call.getArg(Index)))
      Call.setArg(Index,
                  ConstantExpr::Create(Context, Argument, APValue(*Passed)));
    checkNumber(Checker, *Argument, *Passed, Callee, Index, Known);
  } else if (!fewValues(Tables, Parameter, Known)) {
    Checker.report(*Argument, explain(Callee, Index, "", Known));
  } else if (!Checker.unit().HasLateImmediates) {
    Checker.report(*Argument, explain(Callee, Index, "", Known) +
                                  "; -fplugin-arg-lanes-late-immediates "
                                  "allows any integer expression");
  }
}

} // namespace lanes
