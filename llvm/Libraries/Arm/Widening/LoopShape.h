// What must be known of a loop to rebuild it with registers twice as wide.

#ifndef LANES_LIBRARIES_ARM_WIDENING_LOOPSHAPE_H
#define LANES_LIBRARIES_ARM_WIDENING_LOOPSHAPE_H

#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/IR/Instructions.h"

namespace lanes::arm {

/// Accesses that keep their distances from turn to turn.
struct Stream {
  const llvm::SCEV *Start, *Step;
  llvm::Value *Pointer;
  /// Where the accesses of one turn begin and end.
  int64_t Begin = 0, End = 0;

  std::optional<int64_t> knownStep() const;
};

struct Access {
  unsigned Stream;
  int64_t Offset, Size;
};

/// The common path is left if any lane of \p Mask is \p RareValue.
struct Guard {
  llvm::Value *Mask;
  bool RareValue;
};

struct LoopShape {
  /// Null unless the loop is counted, has one common path, and has no effect
  /// but plain stores. It must be in simplified form. The shape holds only if
  /// the predicates that \p Assuming gains do, such as that a counter does not
  /// wrap.
  static std::optional<LoopShape> of(llvm::Loop &Original,
                                     llvm::PredicatedScalarEvolution &Assuming,
                                     const llvm::DominatorTree &Dominators);

  /// What \p Given is on the common path.
  llvm::Value *resolve(llvm::Value *Given) const;
  llvm::Value *next(llvm::PHINode &Variable) const;
  /// Whether \p Second, \p Turns later, begins where \p First ends.
  bool areAdjacent(llvm::Instruction *First, llvm::Instruction *Second,
                   unsigned Turns) const;

  llvm::Loop *Original;
  const llvm::SCEV *Repeats; // One fewer than the turns.
  const llvm::SCEVPredicate *Assumed;
  llvm::SmallVector<llvm::Instruction *, 32> Path;
  llvm::SmallVector<Guard, 2> Guards;
  llvm::SmallVector<Stream, 4> Streams;
  llvm::MapVector<llvm::Instruction *, Access> Accesses;
  llvm::DenseMap<llvm::Value *, llvm::Value *> Joins;
  /// Integer totals whose terms may come in any order.
  llvm::SmallVector<llvm::PHINode *, 4> Totals;
  /// What leads from one turn's variables to the next's, so runs turn by turn.
  llvm::SmallPtrSet<llvm::Value *, 16> Carried;
};

} // namespace lanes::arm

#endif
