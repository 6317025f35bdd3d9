// Chooses the device library and the linker of OpenCL for amdhsa, unless the
// user did.

#ifndef LANES_OPENCL_DRIVERDEFAULTS_H
#define LANES_OPENCL_DRIVERDEFAULTS_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Allocator.h"
#include "llvm/Support/StringSaver.h"
#include <string>

namespace clang::driver {
class Compilation;
} // namespace clang::driver

namespace lanes::opencl {

/// \p Arguments are the driver's, with the program's name first.
void addDriverDefaults(llvm::SmallVectorImpl<const char *> &Arguments,
                       llvm::StringSaver &Strings, llvm::StringRef Folder);

/// Configuration files are read after the defaults are added. This tells the
/// front end what they choose.
void forwardLibraryChoices(clang::driver::Compilation &Jobs);

} // namespace lanes::opencl

#endif
