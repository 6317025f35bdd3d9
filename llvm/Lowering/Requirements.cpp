#include "Lowering/Requirements.h"
#include "lanes/Describe.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace lanes {

std::string explainRequirement(const IntrinsicRef &Callee,
                               const TargetFacts &Known) {
  std::string Missing =
      describeCondition(*Callee.Tables, Callee.Record->Requires, &Known);
  std::string Message = formatv("'{0}' needs {1}", Callee.Name, Missing);
  if (StringRef(Missing).contains("'+") && Known.target().triple().isAArch64())
    Message += "; add the feature to -march or to the function's 'target' "
               "attribute";
  return Message;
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
