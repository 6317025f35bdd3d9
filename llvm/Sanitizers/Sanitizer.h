// The sanitizer of memory or threads that a module is built for.

#ifndef LANES_SANITIZERS_SANITIZER_H
#define LANES_SANITIZERS_SANITIZER_H

#include <cstdint>

namespace lanes {

/// Clang allows one of these at a time.
struct Sanitizer {
  enum Kinds : uint8_t {
    None,
    Address,
    KernelAddress,
    HWAddress,
    Thread,
    Memory
  };
  Kinds Kind = None;
  /// Whether the program goes on after a report.
  bool Recovers = false;
};

} // namespace lanes

#endif
