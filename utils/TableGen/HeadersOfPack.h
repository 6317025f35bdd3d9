// The parts of a pack's header that follow from its tables.

#ifndef LANES_TABLEGEN_HEADERSOFPACK_H
#define LANES_TABLEGEN_HEADERSOFPACK_H

#include "lanes/Image.h"
#include "llvm/TableGen/Record.h"

namespace lanes {

/// An #include of each standard header whose types the pack uses.
std::string includesFor(const llvm::Record &Library, const Image &Tables);

} // namespace lanes

#endif
