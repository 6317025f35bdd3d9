// Writes the C headers that a library defines.

#ifndef LANES_TABLEGEN_HEADERS_H
#define LANES_TABLEGEN_HEADERS_H

#include "Expander.h"

namespace lanes {

/// The text of one HeaderFile.
std::string expandHeader(const llvm::Record &File, const Image &Tables,
                         Expander &Terms);

} // namespace lanes

#endif
