// Where the parts of Lanes and of the installed Clang are.

#ifndef LANES_DRIVER_INSTALLATION_H
#define LANES_DRIVER_INSTALLATION_H

#include <string>

namespace lanes {

inline constexpr const char *StockClang = LANES_STOCK_CLANG;

/// The running program, with links resolved.
const std::string &executablePath();
std::string headerFolder();
std::string pluginPath();
std::string libraryFolder();

} // namespace lanes

#endif
