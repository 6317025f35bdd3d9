// An SPMD access while it waits for inlining.
//
// LLVM's own passes would fold an llvm.masked.* call in part, and lose what its
// base is and how its indices extend. So it travels as an opaque call, which
// the rewriting pass always removes.

#ifndef LANES_SPMD_ACCESS_H
#define LANES_SPMD_ACCESS_H

#include "llvm/IR/IRBuilder.h"

namespace lanes::spmd {

/// How the source named the memory.
enum class Form : uint8_t { Indexed, Addressed, Contiguous, Blending };

/// Lane i is at base() + index()[i] * scale() bytes.
class Access {
public:
  /// Replaces a marked llvm.masked.* call with an opaque one.
  static void seal(llvm::CallInst &Masked);
  static bool isSealed(const llvm::Function &Callee);

  explicit Access(llvm::CallInst &Sealed);

  llvm::CallInst &call() const { return *Call; }
  /// A null pointer, where the indices are addresses.
  llvm::Value *base() const { return Call->getArgOperand(0); }
  llvm::Value *index() const { return Call->getArgOperand(1); }
  llvm::Value *mask() const { return Call->getArgOperand(2); }
  /// The value of a write, or the passthru of a read.
  llvm::Value *data() const { return Call->getArgOperand(3); }

  Form form() const { return Traits.Kind; }
  bool isWrite() const { return Call->getType()->isVoidTy(); }
  bool hasSignedIndex() const { return Traits.IsSigned; }
  llvm::Align alignment() const { return llvm::Align(Traits.Alignment); }
  llvm::VectorType *type() const {
    return llvm::cast<llvm::VectorType>(data()->getType());
  }
  llvm::Type *element() const { return type()->getElementType(); }
  int64_t elementSize() const { return element()->getScalarSizeInBits() / 8; }
  int64_t scale() const {
    return form() == Form::Addressed ? 1 : elementSize();
  }
  bool isScalable() const { return type()->isScalableTy(); }
  /// The least number, if it is scalable.
  unsigned lanes() const {
    return type()->getElementCount().getKnownMinValue();
  }

  /// Whether it is known of every lane if it is on.
  bool hasConstantMask() const;
  bool isAllOn() const;
  bool isKnownOff(unsigned Lane) const;

  /// The address \p Offset elements from \p Anchor, the address of a lane.
  llvm::Value *advance(llvm::IRBuilderBase &Builder, llvm::Value *Anchor,
                       int64_t Offset) const;
  /// Removes the call. \p Result is what a read gives.
  void replaceWith(llvm::Value *Result) const;

private:
  struct PackedTraits {
    Form Kind;
    bool IsSigned;
    uint16_t Alignment;
  };

  llvm::CallInst *Call;
  PackedTraits Traits;
};

} // namespace lanes::spmd

#endif
