// Finds the small table that a gather reads, where all of it may be read.

#ifndef LANES_SPMD_TABLE_H
#define LANES_SPMD_TABLE_H

#include "Libraries/Spmd/Access.h"

namespace llvm {
struct SimplifyQuery;
} // namespace llvm

namespace lanes::spmd {

/// Holds the element of every lane that is on.
struct Table {
  /// A byte of an index can name this many.
  static constexpr unsigned MaxBytes = 256;

  /// The index of its first entry.
  int64_t First;
  unsigned Entries;

  static std::optional<Table> find(const Access &Site,
                                   const llvm::SimplifyQuery &Query);
};

} // namespace lanes::spmd

#endif
