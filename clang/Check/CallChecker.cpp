#include "Check/CallChecker.h"
#include "Assist/LaxVectors.h"
#include "Check/Immediates.h"
#include "Declare/Declaration.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Sema/Sema.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace lanes {

CallChecker::CallChecker(Sema &S, const Environment &Unit)
    : S(S), Unit(Unit), OwnWarnings(S.PP) {}

void CallChecker::report(const Expr &Where, const std::string &Message) {
  if (isNew(Where, Message))
    S.Diag(Where.getBeginLoc(),
           S.Diags.getCustomDiagID(DiagnosticsEngine::Error, "%0"))
        << Message << Where.getSourceRange();
}

/// Where the program itself has the name, which may be a macro of ours.
static SourceLocation placeOf(const Expr &Where, const SourceManager &Sources) {
  SourceLocation Place = Where.getBeginLoc();
  return Sources.isInSystemMacro(Place) &&
                 !Sources.isInSystemMacro(Where.getEndLoc())
             ? Sources.getImmediateMacroCallerLoc(Place)
             : Place;
}

bool CallChecker::shows(const Expr &Where, Warning Kind) const {
  return OwnWarnings.isOn(Kind, placeOf(Where, S.SourceMgr));
}

void CallChecker::warn(const Expr &Where, Warning Kind,
                       const std::string &Message,
                       const std::optional<Note> &Advice) {
  if (shows(Where, Kind) && isNew(Where, Message))
    OwnWarnings.show(Kind, placeOf(Where, S.SourceMgr), Where.getSourceRange(),
                     Message, Advice);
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
  if (Pointee.isNull() || !Pointee.isConstQualified())
    return;
  std::string Message =
      ("'" + Callee.Name + "' stores through a pointer to const").str();
  if (S.getLangOpts().CPlusPlus)
    report(Argument, Message);
  else
    warn(Argument, Warning::DiscardsQualifier, Message);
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
      checkImmediate(*this, Call, Callee, Index, factsOf(Caller));
    else
      checkConstness(*Call.getArg(Index), Callee, Index);
  }
  warnOfLaxVectors(*this, Call, Callee);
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
