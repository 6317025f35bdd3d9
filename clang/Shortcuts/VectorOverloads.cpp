// Narrows a large set of overloads by the sizes of a call's vectors.
//
// An SPMD access has thousands, and Clang tries each conversion in full. No
// vector converts to one of another size.

#include "Declare/Declaration.h"
#include "lanes/Wrap.h"
#include "clang/Sema/Overload.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace lanes {

/// With fewer, narrowing saves less than it costs.
static constexpr unsigned ManyOverloads = 32;

/// Zero for any other type, and for packed bits.
static uint64_t vectorSize(const ASTContext &Context, QualType Type) {
  const auto *Vector = dyn_cast<VectorType>(Type.getCanonicalType());
  return Vector && !Vector->isDependentType() && !Vector->isExtVectorBoolType()
             ? Context.getTypeSize(Vector)
             : 0;
}

static bool areOurs(const UnresolvedLookupExpr &Overloads) {
  const auto *First = dyn_cast<FunctionDecl>(*Overloads.decls_begin());
  return First && !placeholderSymbol(*First).empty();
}

/// Those that may fit, or \p All if none does, so that an error can list them.
static UnresolvedLookupExpr *narrow(Sema &S, UnresolvedLookupExpr &All,
                                    ArrayRef<Expr *> Arguments) {
  SmallVector<uint64_t, 8> Sizes;
  for (const Expr *Argument : Arguments) {
    if (Argument->isTypeDependent() || Argument->hasPlaceholderType())
      return &All;
    Sizes.push_back(vectorSize(S.Context, Argument->getType()));
  }
  if (llvm::all_of(Sizes, std::logical_not()))
    return &All;
  auto MayFit = [&](auto Pair) {
    auto [Size, Parameter] = Pair;
    uint64_t Wanted = Size ? vectorSize(S.Context, Parameter->getType()) : 0;
    return !Wanted || Wanted == Size;
  };

  UnresolvedSet<16> Kept;
  OverloadCandidateSet Trials(All.getNameLoc(),
                              OverloadCandidateSet::CSK_Normal);
  bool HasViable = false;
  for (auto Each = All.decls_begin(); Each != All.decls_end(); ++Each) {
    auto *Function = dyn_cast<FunctionDecl>(*Each);
    if (Function &&
        !llvm::all_of(llvm::zip(Sizes, Function->parameters()), MayFit))
      continue;
    Kept.addDecl(*Each, Each.getAccess());
    if (Function && !HasViable) {
      S.AddOverloadCandidate(Function, Each.getPair(), Arguments, Trials);
      HasViable = !Trials.empty() && Trials.end()[-1].Viable;
    }
  }
  return HasViable
             ? UnresolvedLookupExpr::Create(
                   S.Context, nullptr, All.getQualifierLoc(), All.getNameInfo(),
                   All.requiresADL(), Kept.begin(), Kept.end(), false, false)
             : &All;
}

LANES_WRAP("_ZN5clang4Sema23BuildOverloadedCallExprEPNS_5ScopeEPNS_4ExprEPNS_"
           "20UnresolvedLookupExprENS_"
           "14SourceLocationEN4llvm15MutableArrayRefIS4_EES7_S4_bb",
           resolveCall, narrowAndResolve,
           ExprResult(Sema *, Scope *, Expr *, UnresolvedLookupExpr *,
                      SourceLocation, MultiExprArg, SourceLocation, Expr *,
                      bool, bool));
ExprResult narrowAndResolve(Sema *S, Scope *Where, Expr *Callee,
                            UnresolvedLookupExpr *Overloads,
                            SourceLocation Open, MultiExprArg Arguments,
                            SourceLocation Close, Expr *Launch,
                            bool CorrectsTypos, bool IsAddressTaken) {
  if (Callee == Overloads && Overloads->getNumDecls() >= ManyOverloads &&
      !Overloads->hasExplicitTemplateArgs() && areOurs(*Overloads))
    Callee = Overloads = narrow(*S, *Overloads, Arguments);
  return resolveCall(S, Where, Callee, Overloads, Open, Arguments, Close,
                     Launch, CorrectsTypos, IsAddressTaken);
}

} // namespace lanes
