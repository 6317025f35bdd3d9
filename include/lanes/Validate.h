// Checks the records of an image that comes from a file.

#ifndef LANES_VALIDATE_H
#define LANES_VALIDATE_H

#include "lanes/Image.h"

namespace lanes {

/// The largest image, in bytes.
inline constexpr uint64_t MaxImageSize = 64 << 20;

/// After this, every reference leads somewhere and every walk over a type or a
/// condition is short. The evaluator checks a program when it runs one, so that
/// loading does no work for each step.
llvm::Error validate(const Image &Tables);

/// Image::open, and then validate.
llvm::Expected<Image> openValidated(llvm::StringRef Bytes);

} // namespace lanes

#endif
