// A gather from a small table, as shuffles of registers that hold the table.

#ifndef LANES_SPMD_TABLELOOKUP_H
#define LANES_SPMD_TABLELOOKUP_H

#include "Libraries/Spmd/Table.h"
#include "Libraries/Spmd/Target.h"

namespace lanes::spmd {

/// An instruction that fills a register with units picked from a piece of a
/// table. The sizes are in bytes.
struct Permute {
  llvm::Intrinsic::ID ID;
  unsigned Unit;
  unsigned Register;
  unsigned Piece;
  llvm::StringLiteral Feature;
  /// Whether the target's select goes by the top bit of each unit.
  bool BlendsBySign = false;
};

class TableLookup {
public:
  /// Fails unless the target has a look-up that beats a load for each lane.
  static std::optional<TableLookup> plan(const Access &Site, Table Source,
                                         const Target &Processor);

  unsigned entries() const { return Source.Entries; }
  /// Builds at the call, and gives its result.
  llvm::Value *emit(llvm::IRBuilderBase &Builder) const;

private:
  TableLookup(const Access &Site, Table Source, const Permute &With)
      : Site(Site), Source(Source), With(&With) {}

  unsigned bytes() const { return Source.Entries * Site.elementSize(); }
  unsigned cost() const;
  llvm::Value *unitIndices(llvm::IRBuilderBase &Builder) const;
  llvm::Value *address(llvm::IRBuilderBase &Builder, unsigned Offset) const;
  llvm::Value *load(llvm::IRBuilderBase &Builder, unsigned Offset,
                    unsigned Size) const;
  llvm::Value *lookUpOnNeon(llvm::IRBuilderBase &Builder,
                            llvm::Value *Indices) const;
  llvm::Value *lookUpInPiece(llvm::IRBuilderBase &Builder, llvm::Value *Indices,
                             unsigned Offset) const;
  llvm::Value *choose(llvm::IRBuilderBase &Builder, llvm::Value *Indices,
                      unsigned Bit, llvm::Value *IfClear,
                      llvm::Value *IfSet) const;
  llvm::Value *lookUp(llvm::IRBuilderBase &Builder, llvm::Value *Indices) const;

  Access Site;
  Table Source;
  const Permute *With;
};

} // namespace lanes::spmd

#endif
