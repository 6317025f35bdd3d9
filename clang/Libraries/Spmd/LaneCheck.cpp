#include "Libraries/Spmd/LaneCheck.h"
#include "clang/AST/Expr.h"

using namespace clang;

namespace lanes::spmd {

static std::string describeLanes(const VectorType &Type) {
  return std::to_string(Type.getNumElements()) +
         (Type.hasFloatingRepresentation() ? " floating-point" : " integer") +
         " lanes";
}

std::string checkLanes(const IntrinsicRef &Callee, unsigned Index,
                       const Expr &Argument) {

  const auto *Passed = Argument.getType()->getAs<VectorType>();
  const auto *Written =
      Argument.IgnoreParenImpCasts()->getType()->getAs<VectorType>();
  if (!Passed || !Written || describeLanes(*Passed) == describeLanes(*Written))
    return "";
  return ("argument '" +
          Callee.Tables->string(Callee.parameterFor(Index).Name) + "' of '" +
          Callee.Name + "' needs " + describeLanes(*Passed) + ", not " +
          describeLanes(*Written))
      .str();
}

} // namespace lanes::spmd
