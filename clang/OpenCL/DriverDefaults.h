// Makes libclc the device library of OpenCL for amdhsa, unless the user chose.

#ifndef LANES_OPENCL_DRIVERDEFAULTS_H
#define LANES_OPENCL_DRIVERDEFAULTS_H

#include "llvm/ADT/SmallVector.h"

namespace lanes::opencl {

/// \p Arguments are the driver's, with the program's name first.
void addDriverDefaults(llvm::SmallVectorImpl<const char *> &Arguments);

} // namespace lanes::opencl

#endif
