// Brings a pack of an earlier format version up to the present one.

#ifndef LANES_UPGRADE_H
#define LANES_UPGRADE_H

#include "lanes/Image.h"
#include "llvm/Support/MemoryBuffer.h"

namespace lanes {

/// Opens and validates \p File, first replacing it with an upgraded copy if it
/// is of an earlier version. The copy keeps the checksum of the file, by which
/// its header knows it.
llvm::Expected<Image> openUpgraded(std::unique_ptr<llvm::MemoryBuffer> &File);

} // namespace lanes

#endif
