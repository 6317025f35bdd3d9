// What the AMDGPU builtins add to the front end.

#include "Check/CallChecker.h"
#include "Frontend/FrontEndLibrary.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;

namespace lanes::amdgpu {

/// Shuffles and buffer stores take a register as an int, whatever it holds.
static void warnOfTruncation(CallChecker &Checker, const Expr &Argument,
                             const IntrinsicRef &Callee) {
  const auto *Cast = dyn_cast<ImplicitCastExpr>(&Argument);
  if (!Cast || Cast->getCastKind() != CK_FloatingToIntegral)
    return;
  Sema &S = Checker.sema();
  const Expr &Given = *Cast->getSubExpr();
  // Clang warns by itself of a constant that changes, and on request of the
  // rest.
  if (Given.isEvaluatable(S.Context) ||
      !S.Diags.isIgnored(diag::warn_impcast_float_integer, Given.getExprLoc()))
    return;
  PrintingPolicy Policy = S.getPrintingPolicy();
  std::string To = Cast->getType().getAsString(Policy);
  std::string Advice = "move its bits in integers of the same size";
  if (S.Context.getTypeSize(Given.getType()) ==
      S.Context.getTypeSize(Cast->getType()))
    Advice = "did you mean '__builtin_bit_cast(" + To + ", ...)'?";
  Checker.warn(
      Argument, Warning::TruncatedFloat,
      llvm::formatv("'{0}' takes '{1}', so this '{2}' loses its fraction",
                    Callee.Name, To, Given.getType().getAsString(Policy)),
      Note{Argument.getBeginLoc(), Advice});
}

namespace {

class Library final : public FrontEndLibrary {
  void start(CompilerInstance &, const Environment &Unit) override {
    IsTarget = Unit.preprocessor().getTargetInfo().getTriple().isAMDGCN();
  }

  void checkCall(CallChecker &Checker, const CallExpr &Call,
                 const IntrinsicRef &Callee, const FunctionDecl *) override {
    if (IsTarget && Callee.Tables->name() == "amdgpu")
      for (const Expr *Argument : Call.arguments())
        warnOfTruncation(Checker, *Argument, Callee);
  }

  bool IsTarget = false;
};

} // namespace

std::unique_ptr<FrontEndLibrary> frontEndLibrary() {
  return std::make_unique<Library>();
}

} // namespace lanes::amdgpu
