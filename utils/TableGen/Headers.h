// Writes the C headers that a library defines, and those that a pack implies.

#ifndef LANES_TABLEGEN_HEADERS_H
#define LANES_TABLEGEN_HEADERS_H

#include "Expander.h"
#include <map>

namespace lanes {

/// The text of each header, by its path.
using HeaderSet = std::map<std::string, std::string>;

HeaderSet expandHeaders(const llvm::RecordKeeper &Records,
                        const llvm::Record &Library, const Image &Tables,
                        Expander &Terms);

/// Replaces only files that this tool wrote.
llvm::Error writeHeaders(const HeaderSet &Headers, llvm::StringRef Folder);

} // namespace lanes

#endif
