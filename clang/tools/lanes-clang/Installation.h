// Where the parts of Lanes are.

#ifndef LANES_DRIVER_INSTALLATION_H
#define LANES_DRIVER_INSTALLATION_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace lanes {

/// The running program, with links resolved.
const std::string &executablePath();
/// The folder of the headers and the plugin. It is spelt from \p Program, a
/// path to the running program, unless that is a link from elsewhere.
std::string libraryFolder(llvm::StringRef Program = executablePath());

} // namespace lanes

#endif
