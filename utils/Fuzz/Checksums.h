// A checksum guards against accidents only: what lies behind it is the test.

#ifndef LANES_FUZZ_CHECKSUMS_H
#define LANES_FUZZ_CHECKSUMS_H

#include "lanes/Image.h"
#include "llvm/Support/MathExtras.h"

namespace lanes {

/// Of an image, and of the image of meanings that may follow it.
inline void mendChecksums(char *Bytes, size_t Size) {
  if (Size < sizeof(format::Header))
    return;
  uint64_t Second = llvm::alignTo(
      reinterpret_cast<format::Header *>(Bytes)->Size, alignof(format::Header));
  for (uint64_t Start : {Second, uint64_t(0)})
    if (Start + sizeof(format::Header) <= Size)
      reinterpret_cast<format::Header *>(Bytes + Start)->Checksum =
          checksumOf({Bytes + Start, Size - Start});
}

} // namespace lanes

#endif
