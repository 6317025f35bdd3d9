// Compiles the meanings of a library to an image of their own.

#ifndef LANES_TABLEGEN_MEANINGS_H
#define LANES_TABLEGEN_MEANINGS_H

#include "llvm/TableGen/Record.h"
#include <string>

namespace lanes {

/// Empty if the library has none.
std::string compileMeanings(const llvm::RecordKeeper &Records,
                            const llvm::Record &Library, bool IsBuiltIn);

} // namespace lanes

#endif
