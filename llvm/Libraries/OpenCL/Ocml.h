// How the lowering names the functions of AMD's maths library.

#ifndef LANES_OPENCL_OCML_H
#define LANES_OPENCL_OCML_H

#include "llvm/ADT/StringRef.h"

namespace lanes::opencl {

/// A name and a type follow, as in `__ocml_pow_f32`.
inline constexpr llvm::StringLiteral OcmlPrefix = "__ocml_";

} // namespace lanes::opencl

#endif
