#include "Lowering/Requirements.h"
#include "Lowering/LoweringLibrary.h"
#include "lanes/Describe.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace lanes {

std::string explainRequirement(const IntrinsicRef &Callee,
                               const TargetFacts &Known) {
  return ownerOf(Known.target().guestOrHost())
      .explainRequirement(Callee, Known);
}

std::string explainImmediate(const IntrinsicRef &Callee, unsigned Index,
                             StringRef Found, const Facts &Known) {
  const Image &Tables = *Callee.Tables;
  const format::Parameter &Parameter = Callee.parameterFor(Index);
  std::string Subject =
      formatv("argument {0} ('{1}') of '{2}' must be ", Index + 1,
              Tables.string(Parameter.Name), Callee.Name);
  std::string Allowed = describeAllowed(Tables, Parameter, &Known);
  if (!Found.empty())
    return Subject + Allowed + ", not " + Found.str();
  return Subject +
         (takesText(Tables, Parameter) ? "a string literal: "
                                       : "a constant integer: ") +
         Allowed;
}

} // namespace lanes
