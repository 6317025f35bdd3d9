// One access to a block of memory, with shuffles, in place of a group of
// accesses whose lanes all lie in it.

#ifndef LANES_SPMD_BLOCKACCESS_H
#define LANES_SPMD_BLOCKACCESS_H

#include "Libraries/Spmd/Layout.h"
#include "Libraries/Spmd/Target.h"
#include "llvm/IR/IRBuilder.h"

namespace lanes::spmd {

class BlockAccess {
public:
  /// \p Group is as findNeighbours gives it. If it cannot become one access,
  /// \p Obstacle says why.
  static std::optional<BlockAccess> plan(llvm::ArrayRef<Placed> Group,
                                         const Target &Processor,
                                         llvm::StringRef &Obstacle);

  /// Such as "a masked load".
  std::string describe() const;
  /// Replaces the group. \p Address is that of its leader.
  void emit(llvm::Value *Address) const;

private:
  enum class Method : uint8_t {
    Plain,
    Masked,
    /// Several loads, which also read the elements between the lanes.
    Pieces,
    /// A load, a select and a store.
    Blend,
    /// SVE's ld2 to ld4 and st2 to st4.
    Structure,
  };

  explicit BlockAccess(llvm::ArrayRef<Placed> Group) : Group(Group) {}

  const Access &site() const;
  bool isConsecutive() const;
  llvm::StringRef planScalable();
  llvm::StringRef planFixed(const Target &Processor);
  llvm::VectorType *blockType() const;
  llvm::Value *blockMask(llvm::IRBuilderBase &Builder) const;
  llvm::Value *arrange(llvm::IRBuilderBase &Builder,
                       llvm::ArrayRef<llvm::Value *> Vectors) const;
  llvm::Value *pick(llvm::IRBuilderBase &Builder, llvm::Value *Block,
                    const Placed &Member) const;
  size_t pieceSize() const;
  llvm::Value *loadPieces(llvm::IRBuilderBase &Builder,
                          llvm::Value *Start) const;
  llvm::Value *load(llvm::IRBuilderBase &Builder, llvm::Value *Start) const;
  void store(llvm::IRBuilderBase &Builder, llvm::Value *Start) const;

  llvm::ArrayRef<Placed> Group;
  Method How = Method::Masked;
  /// The block's first element, counted from the leader's address.
  int64_t Lowest = 0;
  /// For each element of a fixed block, the last lane that accesses it, counted
  /// through the whole group; or -1.
  llvm::SmallVector<int, 32> Owners;
};

} // namespace lanes::spmd

#endif
