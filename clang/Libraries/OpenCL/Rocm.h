// Finds AMD's device libraries, and sets the constants that steer them.

#ifndef LANES_OPENCL_ROCM_H
#define LANES_OPENCL_ROCM_H

#include "Libraries/OpenCL/LibraryChoices.h"
#include <string>
#include <vector>

namespace clang {
class CompilerInstance;
} // namespace clang

namespace llvm {
class Module;
} // namespace llvm

namespace lanes::opencl {

struct DeviceFiles {
  /// In the order of linking.
  std::vector<std::string> Paths;
  /// Whether they implement every builtin, or are only OCML, the maths.
  bool IsWholeRocm = false;
};

bool environmentNamesRocm();

/// The ROCm that stock Clang would find, or just its OCML if it does not know
/// the GPU. Without one, the OCML that was found when Lanes was configured.
/// It is an error to name a ROCm that is not there.
DeviceFiles findDeviceFiles(clang::CompilerInstance &Compiler,
                            const LibraryChoices &Choices);

/// Defines the `__oclc_*` constants that \p Module still only declares.
void defineControls(llvm::Module &Module,
                    const clang::CompilerInstance &Compiler);

} // namespace lanes::opencl

#endif
