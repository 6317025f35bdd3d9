#include "Lowering/LoweringLibrary.h"
#include "Lowering/Remedies.h"

using namespace llvm;

namespace lanes {

std::string
LoweringLibrary::explainRequirement(const IntrinsicRef &Callee,
                                    const TargetFacts &Known) const {
  return "'" + Callee.Name.str() + "' needs " +
         describeRemedies(*Callee.Tables, Callee.Record->Requires, Known);
}

ArrayRef<const LoweringLibrary *> loweringLibraries() {
  static const LoweringLibrary *const All[] = {
#define LANES_LIBRARY(Name) &Name::loweringLibrary(),
#include "lanes/Libraries.def"
  };
  return All;
}

const LoweringLibrary &ownerOf(const Triple &Target) {
  for (const LoweringLibrary *Library : loweringLibraries())
    if (Library->ownsTarget(Target))
      return *Library;
  static constexpr struct : LoweringLibrary {
  } None{};
  return None;
}

} // namespace lanes
