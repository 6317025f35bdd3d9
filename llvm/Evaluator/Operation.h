// What an operation of the definition language is, to the evaluator.

#ifndef LANES_EVALUATOR_OPERATION_H
#define LANES_EVALUATOR_OPERATION_H

#include "lanes/Condition.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Support/Allocator.h"
#include <array>

namespace lanes {

class Evaluator;
struct Frame;

/// A value, a type or a string, with what C knows of it and IR does not.
struct Operand {
  /// Null for a type, a string or a list.
  llvm::Value *Val = nullptr;
  /// Null for a string or a list.
  llvm::Type *Ty = nullptr;
  /// Null where a pointer is opaque.
  llvm::Type *Pointee = nullptr;
  llvm::Align PointeeAlign;
  bool IsSigned = false;
  bool PointsToVolatile = false;
  /// The pointee may be an object of any type.
  bool MayAlias = false;
  /// Set while an integer has no type of its own.
  std::optional<int64_t> Literal;
  /// The literal is the outcome of a test, so `not` turns 1 into 0.
  bool IsTruth = false;
  std::optional<llvm::StringRef> Text;
  /// Takes the place of this many operands.
  std::optional<llvm::ArrayRef<Operand>> List;

  static Operand of(llvm::Value *Val, bool IsSigned = false);
  static Operand literal(llvm::LLVMContext &Context, int64_t Number);
  /// The literal for an argument of \p Parameter.
  static Operand immediate(llvm::LLVMContext &Context, const Image &Tables,
                           const format::Parameter &Parameter, int64_t Number);
  static Operand text(llvm::StringRef Text);

  /// Another value with the same signedness and pointee.
  Operand with(llvm::Value *Other) const;
  /// The number, if it is a literal or a constant integer.
  std::optional<int64_t> integer() const;
  bool isFloat() const { return Ty->isFPOrFPVectorTy(); }
  bool isInteger() const { return Ty->isIntOrIntVectorTy(); }
};

/// One use of an operation. The operands already fit its slots.
struct Step {
  llvm::IRBuilderBase &Builder;
  llvm::ArrayRef<Operand> Operands;
  /// Of the function that is being built.
  const Facts &Known;
  /// Whether a multiplication and an addition in one expression may be fused.
  bool MayContract;
  /// Lasts as long as the lowering.
  llvm::BumpPtrAllocator &Arena;
  Evaluator &Engine;
  Frame &Program;
  /// Of the intrinsic that is being lowered.
  llvm::ArrayRef<Operand> Arguments = {};

  const Operand &operator[](size_t Index) const { return Operands[Index]; }
  /// The contents of a Number or a Text slot.
  int64_t number(size_t Index) const {
    return Operands[Index].integer().value_or(0);
  }
  llvm::StringRef text(size_t Index) const {
    return Operands[Index].Text.value_or("");
  }
  llvm::Module &module() const {
    return *Builder.GetInsertBlock()->getModule();
  }
  /// The result of an operation that has none.
  Operand nothing() const;
  /// The result of a call whose type, which may be void, is \p Returns.
  Operand resultOf(const Operand &Returns, llvm::Value *Call) const {
    return Returns.Ty->isVoidTy() ? nothing() : Returns.with(Call);
  }
  /// Gives a literal the type \p Wanted, and broadcasts a scalar to it. Leaves
  /// anything else as it is.
  llvm::Value *adapt(const Operand &X, llvm::Type *Wanted) const;
  /// Adapts the operands to one type, or says why they have none.
  llvm::Error unify(llvm::MutableArrayRef<Operand> Group) const;
};

/// What an operation takes at one place.
enum class Slot : uint8_t {
  End,
  Value,
  /// A type, or a value that stands for its type.
  Type,
  Text,
  /// A constant integer.
  Number,
  /// Any number of values.
  Values,
  /// Any number of operands of any kind.
  Anything,
};

using Outcome = llvm::Expected<Operand>;

/// It must refuse operands that would make invalid IR: a pack is user input.
struct Operation {
  llvm::StringLiteral Name;
  std::array<Slot, 8> Takes;
  Outcome (*Build)(const Step &);
};

/// "expected <What>, not <type of Found>".
llvm::Error wrongType(const llvm::Twine &What, llvm::Type *Found);
std::string printType(llvm::Type *Ty);

/// Whether values of this type can be made, stored and passed.
inline bool isData(llvm::Type *Ty) {
  return Ty->isFirstClassType() && Ty->isSized();
}

/// The LLVM intrinsic that is called llvm.<Suffix>.
llvm::Expected<llvm::Intrinsic::ID> findIntrinsic(llvm::StringRef Suffix);

/// Calls the LLVM intrinsic \p ID, whose overloaded types follow from
/// \p Returns and the operands.
llvm::Expected<llvm::Value *> callIntrinsic(const Step &S,
                                            llvm::Intrinsic::ID ID,
                                            llvm::Type *Returns,
                                            llvm::ArrayRef<Operand> Operands);
/// The same, for a step that starts with the name and the type of the result.
llvm::Expected<llvm::Value *>
callNamedIntrinsic(const Step &S, llvm::ArrayRef<Operand> Operands);

} // namespace lanes

#endif
