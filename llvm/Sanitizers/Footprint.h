// The bytes that an instruction touches.

#ifndef LANES_SANITIZERS_FOOTPRINT_H
#define LANES_SANITIZERS_FOOTPRINT_H

#include "Evaluator/Evaluator.h"

namespace lanes {

/// One piece of an access. It has `Fields` elements of `Size` bytes for each
/// active lane.
struct Footprint {
  /// Values of `Part` where the data is in no vector that we must follow.
  enum : int { HiddenState = -1, KnownToMSan = -2 };

  bool Writes;
  /// Of the first lane, or a vector with one for each lane.
  llvm::Value *Address;
  /// Null stands for one active lane.
  llvm::Value *Mask;
  llvm::Value *Size;
  unsigned Fields = 1;
  /// The vector, among the results or the operands, that holds the first field.
  int Part = KnownToMSan;
  /// If not zero, the result repeats its first so many bytes.
  unsigned Period = 0;
  /// The bits of `Mask`, and the addresses, that each lane takes up.
  unsigned Spacing = 1;
};

using Footprints = llvm::SmallVector<Footprint, 4>;

/// Of a plain or masked load or store, a gather or a scatter; otherwise none.
Footprints genericFootprints(llvm::Instruction &Access);

/// What the libraries' tables say of a target's own instructions.
class FootprintTables {
public:
  FootprintTables(llvm::Module &Into, const Catalog &Libraries)
      : Meanings(Libraries, llvm::Triple::UnknownArch, 0),
        Finder(Into, &Meanings), Engine(Into) {}

  /// Builds the addresses and the masks in front of \p Call.
  Footprints find(llvm::CallInst &Call);

private:
  Emulation Meanings;
  Evaluator Finder;
  /// Unlike Finder, it leaves the instructions that a footprint calls alone.
  Evaluator Engine;
};

/// What the footprints of built-in libraries call.
llvm::ArrayRef<Operation> footprintHooks();

} // namespace lanes

#endif
