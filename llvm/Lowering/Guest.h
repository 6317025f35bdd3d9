// Lowers the intrinsics of a guest architecture by their meanings.

#ifndef LANES_LOWERING_GUEST_H
#define LANES_LOWERING_GUEST_H

#include "Evaluator/Evaluator.h"
#include "Lowering/TargetFacts.h"

namespace lanes {

class Guest {
public:
  /// Says that \p Into has a guest, whose scalable vectors have \p VectorBits.
  /// \p IsGeneric leaves out the variants of meanings for the host.
  static void declare(llvm::Module &Into, llvm::Triple::ArchType Architecture,
                      unsigned VectorBits, bool IsGeneric);
  /// Null unless one was declared.
  static std::unique_ptr<Guest> take(llvm::Module &Into,
                                     const Catalog &Libraries);

  Guest(llvm::Module &Into, Emulation Emulated, bool IsGeneric)
      : Emulated(std::move(Emulated)), Engine(Into, &this->Emulated),
        IsGeneric(IsGeneric) {}

  /// Whether the intrinsics of \p Library are the guest's, and not the host's.
  static bool owns(const Image &Library, const TargetFacts &Known);
  /// Notes for a later pass that \p Block calls one of them.
  static void mark(llvm::BasicBlock &Block);
  static bool takeMark(llvm::BasicBlock &Block);
  /// For a function with the facts \p Known.
  Evaluator &evaluator(const TargetFacts &Known);

private:
  struct HostFacts : Facts {
    bool has(format::ConditionKind Kind, llvm::StringRef Value) const override;
    const TargetFacts *Known = nullptr;
  };

  Emulation Emulated;
  Evaluator Engine;
  HostFacts Host;
  bool IsGeneric;
};

} // namespace lanes

#endif
