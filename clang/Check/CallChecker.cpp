#include "Check/CallChecker.h"
#include "Assist/LaxVectors.h"
#include "Declare/Declaration.h"
#include "Lowering/Requirements.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Sema/Sema.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace lanes {

void CallChecker::report(const Expr &Where, const std::string &Message,
                         bool IsError) {
  if (Reported.emplace(Where.getBeginLoc(), Message).second)
    S.Diag(Where.getBeginLoc(),
           S.Diags.getCustomDiagID(IsError ? DiagnosticsEngine::Error
                                           : DiagnosticsEngine::Warning,
                                   "%0"))
        << Message << Where.getSourceRange();
}

const Placeholder *CallChecker::placeholderOf(const Decl *Declaration) {
  const auto *Function = dyn_cast_or_null<FunctionDecl>(Declaration);
  StringRef Symbol = Function ? placeholderSymbol(*Function) : "";
  if (Symbol.empty())
    return nullptr;
  std::unique_ptr<Placeholder> &Cached = Placeholders[Function];
  if (!Cached)
    if (std::optional<Placeholder> Site =
            Placeholder::parse(Symbol, Unit.catalog()))
      Cached = std::make_unique<Placeholder>(*Site);
  return Cached.get();
}

TargetFacts CallChecker::factsOf(const FunctionDecl *Caller) {
  const Subtarget *Target = &Unit.defaultTarget();
  if (!Caller)
    return TargetFacts(*Target);
  if (auto &[Last, Known] = LastCaller; Last == Caller && Known)
    return *Known;
  if (Caller->hasAttr<TargetAttr>() || Caller->hasAttr<TargetVersionAttr>()) {
    llvm::StringMap<bool> Enabled;
    S.Context.getFunctionFeatureMap(Enabled, Caller);
    SmallVector<std::string, 32> Features;
    for (const auto &[Name, IsOn] : Enabled)
      Features.push_back((IsOn ? "+" : "-") + Name.str());
    llvm::sort(Features);
    const auto *Stated = Caller->getAttr<TargetAttr>();
    StringRef Cpu =
        Stated ? S.Context.filterFunctionTargetAttrs(Stated).CPU : "";
    Target = &Unit.subtargets().get(Target->triple(),
                                    Cpu.empty() ? Target->cpu() : Cpu,
                                    llvm::join(Features, ","));
  }
  CallerState State;
  for (FrontEndLibrary &Library : Unit.frontEnds())
    Library.addStates(*Caller, State);
  LastCaller.first = Caller;
  return LastCaller.second.emplace(*Target, std::move(State));
}

/// The expression before its conversion to the parameter's type.
static const Expr &unnarrowed(const Expr &Argument) {
  const auto *Cast = dyn_cast<ImplicitCastExpr>(&Argument);
  return Cast && Cast->getCastKind() == CK_IntegralCast
             ? unnarrowed(*Cast->getSubExpr())
             : Argument;
}

void CallChecker::checkImmediate(CallExpr &Call, const IntrinsicRef &Callee,
                                 unsigned Index, const TargetFacts &Known) {
  const Image &Tables = *Callee.Tables;
  const format::Parameter &Parameter = Callee.parameterFor(Index);
  Expr *Argument = Call.getArg(Index);
  if (auto *Wrapped = dyn_cast<ConstantExpr>(Argument))
    Argument = Wrapped->getSubExpr();
  std::string Found;
  if (takesText(Tables, Parameter)) {
    if (std::optional<std::string> Text =
            Argument->tryEvaluateString(S.Context)) {
      if (allows(Tables, Parameter, *Text, Known))
        return;
      Found = "\"" + *Text + "\"";
    }
  } else if (std::optional<llvm::APSInt> Passed =
                 Argument->getIntegerConstantExpr(S.Context)) {
    // Without this, code generation may compute it at run time.
    if (!isa<ConstantExpr>(Call.getArg(Index)) &&
        !isa<IntegerLiteral>(Argument))
      Call.setArg(Index,
                  ConstantExpr::Create(S.Context, Argument, APValue(*Passed)));
    llvm::APSInt Written =
        unnarrowed(*Argument).EvaluateKnownConstInt(S.Context);
    std::optional<int64_t> Value = Written.tryExtValue();
    if (Passed->getBitWidth() == 64 && Written.isUnsigned() &&
        Written.isIntN(64))
      Value = int64_t(Written.getZExtValue());
    if (Value && allows(Tables, Parameter, *Value, Known))
      return;
    Found = toString(Written, 10);
  }
  // Where the values depend on a GPU that lacks the intrinsic, that is the
  // error.
  if (!Found.empty() && !holds(Tables, Callee.Record->Requires, Known) &&
      llvm::any_of(Tables.allowed(Parameter),
                   [](auto &Span) { return Span.When; }))
    return;
  report(*Argument, explainImmediate(Callee, Index, Found, Known));
}

void CallChecker::checkConstness(const Expr &Argument,
                                 const IntrinsicRef &Callee, unsigned Index) {
  const Image &Tables = *Callee.Tables;
  const format::Type &Wanted = Tables.type(Callee.parameterFor(Index).Type);
  if (!(Wanted.Flags & format::AnyPointee) ||
      Tables.type(Wanted.Inner).Flags & format::ConstType)
    return;
  QualType Written = Argument.IgnoreParenImpCasts()->getType();
  QualType Pointee = Written->isArrayType()
                         ? S.Context.getBaseElementType(Written)
                         : Written->getPointeeType();
  if (!Pointee.isNull() && Pointee.isConstQualified())
    report(Argument,
           ("'" + Callee.Name + "' stores through a pointer to const").str(),
           S.getLangOpts().CPlusPlus);
}

bool CallChecker::checkCall(CallExpr &Call, const FunctionDecl *Caller) {
  const Placeholder *Site = placeholderOf(Call.getDirectCallee());
  if (!Site || !isa<DeclRefExpr>(Call.getCallee()->IgnoreParenImpCasts()))
    return false;
  const IntrinsicRef &Callee = Site->Callee;
  if (Call.isInstantiationDependent() || Unit.isForOtherSide(*Callee.Tables))
    return true;
  for (FrontEndLibrary &Library : Unit.frontEnds())
    Library.checkCall(*this, Call, Callee, Caller);
  for (unsigned Index = 0; Index < Call.getNumArgs(); ++Index) {
    if (Callee.parameterFor(Index).Flags & format::Immediate)
      checkImmediate(Call, Callee, Index, factsOf(Caller));
    else
      checkConstness(*Call.getArg(Index), Callee, Index);
  }
  warnOfLaxVectors(S, Unit, Call);
  Redirector.redirect(Call, *Site);
  return true;
}

void CallChecker::checkReference(const DeclRefExpr &Reference) {
  const Placeholder *Site = placeholderOf(Reference.getDecl());
  if (!Site || Reference.isNonOdrUse())
    return;
  // The address is that of a function of the same type, which makes the call.
  if (Site->Callee.takesImmediate())
    return refuseAddress(Reference, Site->Callee, "a constant argument");
  for (FrontEndLibrary &Library : Unit.frontEnds())
    Library.checkAddress(*this, Reference, Site->Callee);
}

void CallChecker::refuseAddress(const DeclRefExpr &Reference,
                                const IntrinsicRef &Callee, StringRef Need) {
  report(Reference, ("cannot take the address of '" + Callee.Name +
                     "', which needs " + Need)
                        .str());
}

void CallChecker::checkTypeTrait(const UnaryExprOrTypeTraitExpr &Trait,
                                 const FunctionDecl *Caller) {
  for (FrontEndLibrary &Library : Unit.frontEnds())
    Library.checkTypeTrait(*this, Trait, Caller);
}

void CallChecker::rejectDefinition(const FunctionDecl &Function) {
  S.Diag(Function.getLocation(),
         S.Diags.getCustomDiagID(DiagnosticsEngine::Error,
                                 "redefinition of the intrinsic %0"))
      << &Function;
}

} // namespace lanes
