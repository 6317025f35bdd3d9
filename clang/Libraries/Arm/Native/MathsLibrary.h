// A host without a fused multiply-add calls the C library's.

#ifndef LANES_LIBRARIES_ARM_NATIVE_MATHSLIBRARY_H
#define LANES_LIBRARIES_ARM_NATIVE_MATHSLIBRARY_H

namespace clang::driver {
class Compilation;
} // namespace clang::driver

namespace lanes::arm {

/// Adds -lm to each link of a native build that has -lc.
void linkMathsLibrary(clang::driver::Compilation &Jobs);

} // namespace lanes::arm

#endif
