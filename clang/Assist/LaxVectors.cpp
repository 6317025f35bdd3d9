#include "Assist/LaxVectors.h"
#include "Assist/Candidates.h"
#include "Declare/Lookup.h"
#include "Declare/TypeBuilder.h"
#include "lanes/Program.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Sema/Sema.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;

namespace lanes {

/// GCC too lets the result of an operator such as `<` be of either sign.
static bool isComparison(const Expr &Value) {
  const Expr *Bare = Value.IgnoreParenImpCasts();
  if (const auto *Unary = dyn_cast<UnaryOperator>(Bare))
    return isComparison(*Unary->getSubExpr()) && Unary->getOpcode() == UO_Not;
  const auto *Binary = dyn_cast<BinaryOperator>(Bare);
  return Binary && (Binary->isComparisonOp() || Binary->isLogicalOp() ||
                    (Binary->isBitwiseOp() && isComparison(*Binary->getLHS())));
}

static bool haveSameLanes(QualType First, QualType Second) {
  const auto *A = First->castAs<VectorType>(),
             *B = Second->castAs<VectorType>();
  auto KindOf = [](const VectorType *Vector) {
    QualType Lane = Vector->getElementType();
    return std::tuple(Vector->getNumElements(), Lane->isFloatingType(),
                      Lane->isBFloat16Type(), Lane->isSignedIntegerType());
  };
  return KindOf(A) == KindOf(B);
}

/// Null unless the argument's lanes are read as others.
static const Expr *reinterpreted(const Expr &Argument) {
  const auto *Cast = dyn_cast<ImplicitCastExpr>(&Argument);
  if (!Cast || Cast->getCastKind() != CK_BitCast)
    return nullptr;
  const Expr *Given = Cast->getSubExpr();
  return Given->getType()->isVectorType() && Cast->getType()->isVectorType() &&
                 !haveSameLanes(Given->getType(), Cast->getType()) &&
                 !isComparison(*Given)
             ? Given
             : nullptr;
}

/// The intrinsic that does nothing but give \p From the type \p To.
static StringRef findCast(Sema &S, const Image &Tables, QualType From,
                          format::TypeId To) {
  DeclContext *Home = homeOf(S, Tables);
  if (!Home)
    return "";
  TypeBuilder Types(S, Tables, *Home);
  StringRef Found;
  for (const format::Instance &Each : Tables.instances()) {
    if (Each.Parameters.Size != 1 || !Each.Lowerings.Size ||
        Tables.type(Each.Returns).Spelling != Tables.type(To).Spelling)
      continue;
    ArrayRef<uint32_t> Code = Tables.code(Tables.lowerings(Each).back());
    std::optional<ProgramStep> Step = takeStep(Code);
    if (!Step || Tables.string(Step->Operation) != "bitcast" || takeStep(Code))
      continue;
    QualType Takes = Types.get(Tables.parameters(Each).front().Type);
    if (!Takes.isNull() && Takes->isVectorType() &&
        (S.Context.hasSameUnqualifiedType(Takes, From) ||
         (Found.empty() && haveSameLanes(Takes, From))))
      Found = Tables.string(Each.Name);
  }
  return Found;
}

void warnOfLaxVectors(CallChecker &Checker, const CallExpr &Call,
                      const IntrinsicRef &Callee) {
  ArrayRef<const Expr *> Arguments(Call.getArgs(), Call.getNumArgs());
  const auto *Lax = llvm::find_if(
      Arguments, [](const Expr *Each) { return reinterpreted(*Each); });
  if (Lax == Arguments.end() || !Checker.shows(**Lax, Warning::LaxVector))
    return;
  Sema &S = Checker.sema();
  SourceLocation Place = (*Lax)->getBeginLoc();
  QualType From = reinterpreted(**Lax)->getType(), To = (*Lax)->getType();
  // On request Clang warns by itself, but only in C.
  if (!S.getLangOpts().CPlusPlus &&
      !S.Diags.isIgnored(diag::warn_incompatible_vectors, Place))
    return;
  std::optional<Note> Advice;
  if (std::optional<FailedCall> Written =
          readCall(*Call.getCallee(), Arguments))
    Advice = findSibling(S, Checker.unit(), *Written);
  if (StringRef Cast =
          Advice ? ""
                 : findCast(S, *Callee.Tables, From,
                            Callee.parameterFor(Lax - Arguments.begin()).Type);
      !Cast.empty())
    Advice = Note{
        Place, ("if that is meant, say so with '" + Cast + "', as GCC requires")
                   .str()};
  // A builtin's integers are often only registers, of no particular sign.
  if (!Advice ||
      (!Callee.Tables->library().Header &&
       From->hasFloatingRepresentation() == To->hasFloatingRepresentation()))
    return;
  Checker.warn(**Lax, Warning::LaxVector,
               llvm::formatv(
                   "the bits of this '{0}' are read as '{1}'",
                   From.getUnqualifiedType().getAsString(S.getPrintingPolicy()),
                   To.getAsString(S.getPrintingPolicy())),
               Advice);
}

} // namespace lanes
