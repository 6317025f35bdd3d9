// Writes a library's intrinsics as C prototypes, for compilers without Lanes.

#ifndef LANES_TABLEGEN_PROTOTYPES_H
#define LANES_TABLEGEN_PROTOTYPES_H

#include "lanes/Image.h"

namespace lanes {

/// The condition as a test for #if. What no macro tells is given \p Unknown.
std::string preprocessorTest(const Image &Tables, format::ConditionId Id,
                             bool Unknown = true);

/// Every instance under its name and summary, inside the #if that its
/// `Declared` comes to.
std::string writePrototypes(const Image &Tables);

} // namespace lanes

#endif
