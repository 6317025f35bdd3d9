#include "Assist/LaxVectors.h"
#include "Assist/Candidates.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace lanes {

static bool changesMeaning(const Expr *Argument) {
  const auto *Cast = dyn_cast<ImplicitCastExpr>(Argument);
  if (!Cast || Cast->getCastKind() != CK_BitCast)
    return false;
  QualType From = Cast->getSubExpr()->getType(), To = Cast->getType();
  return From->isVectorType() && To->isVectorType() &&
         From->hasFloatingRepresentation() != To->hasFloatingRepresentation();
}

void warnOfLaxVectors(Sema &S, const Environment &Unit, const CallExpr &Call) {
  ArrayRef<const Expr *> Arguments(Call.getArgs(), Call.getNumArgs());
  const auto *Lax = llvm::find_if(Arguments, changesMeaning);
  if (Lax == Arguments.end())
    return;
  SourceLocation Place = (*Lax)->getBeginLoc();
  unsigned Warning = S.Diags.getDiagnosticIDs()->getCustomDiagID(
      {diag::Severity::Warning, "the bits of this %0 are read as %1",
       DiagnosticIDs::CLASS_WARNING, false, false,
       DiagnosticIDs::getGroupForWarningOption("vector-conversion")});
  // On request Clang warns by itself, but only in C.
  if (S.Diags.isIgnored(Warning, Place) ||
      (!S.getLangOpts().CPlusPlus &&
       !S.Diags.isIgnored(diag::warn_incompatible_vectors, Place)))
    return;
  std::optional<FailedCall> Written = readCall(*Call.getCallee(), Arguments);
  std::vector<Note> Notes;
  if (Written)
    Notes = explainCall(S, Unit, *Written);
  if (Notes.empty() || Notes[0].Fix.isNull())
    return;
  S.Diag(Place, Warning) << (*Lax)->IgnoreImpCasts()->getType()
                         << (*Lax)->getType() << (*Lax)->getSourceRange();
  S.Diags.Report(Notes[0].Location,
                 S.Diags.getCustomDiagID(DiagnosticsEngine::Note, "%0"))
      << Notes[0].Message << Notes[0].Fix;
}

} // namespace lanes
