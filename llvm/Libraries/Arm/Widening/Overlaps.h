// A widened loop makes all the loads of a round before its stores, and those in
// any order. These are the overlaps with which that would change the result.

#ifndef LANES_LIBRARIES_ARM_WIDENING_OVERLAPS_H
#define LANES_LIBRARIES_ARM_WIDENING_OVERLAPS_H

#include "Libraries/Arm/Widening/LoopShape.h"
#include "llvm/IR/IRBuilder.h"

namespace llvm {
class AAResults;
class SCEVExpander;
} // namespace llvm

namespace lanes::arm {

class Overlaps {
public:
  /// For rounds of \p Turns. Null if one is certain, or there are too many.
  static std::optional<Overlaps> of(const LoopShape &Shape, unsigned Turns,
                                    llvm::AAResults &Aliases);

  /// Whether there is any, asked before the loop.
  llvm::Value *test(const LoopShape &Shape, llvm::IRBuilderBase &Builder,
                    llvm::SCEVExpander &Expander) const;

private:
  /// The distances from one stream's start to another's that do harm.
  struct Distances {
    int64_t Least = INT64_MAX, Most = INT64_MIN;
  };
  llvm::MapVector<std::pair<unsigned, unsigned>, Distances> ByStreams;
};

} // namespace lanes::arm

#endif
