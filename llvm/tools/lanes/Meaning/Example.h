// Works a call through, on inputs that show what it does.

#ifndef LANES_MEANING_EXAMPLE_H
#define LANES_MEANING_EXAMPLE_H

#include "Specimen.h"

namespace lanes {

/// The values are as `lanes eval` reads and prints them.
struct Example {
  std::vector<Detail> Arguments;
  std::vector<Detail> Results;
};

/// It has no results if there is nothing to show.
Example findExample(const Specimen &Subject);

std::vector<Detail> describeOutputs(llvm::ArrayRef<Specimen::Output> Outputs);

} // namespace lanes

#endif
