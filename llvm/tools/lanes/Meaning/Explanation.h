// What an intrinsic computes, from its meaning.

#ifndef LANES_MEANING_EXPLANATION_H
#define LANES_MEANING_EXPLANATION_H

#include "Example.h"

namespace lanes {

/// Either part is empty where there is none.
struct Explanation {
  /// A line for each kind of lane, and then any that qualify them.
  std::vector<std::string> Formula;
  Example Worked;
  /// The length that they are for, where vectors are scalable. Otherwise zero.
  unsigned VectorBits = 0;
};

/// \p Caller is the default one.
Explanation explain(llvm::LLVMContext &Context, const Catalog &Libraries,
                    const IntrinsicRef &Callee, const TargetFacts &Caller);

} // namespace lanes

#endif
