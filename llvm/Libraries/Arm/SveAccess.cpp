// SVE loads and stores that obey C's rules on aliasing.
//
// Without a tag, a loop that stores floats would reload its pointers and its
// bound on every trip.

#include "Evaluator/Evaluator.h"
#include "Libraries/Arm/Hooks.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace lanes::arm {

/// What Clang calls an element in alias tags. Empty for bytes, which alias
/// everything, and where int64_t might be either long or long long.
static StringRef aliasName(const Type &Element, const Module &Into) {
  switch (Element.getTypeID()) {
  case Type::HalfTyID:
    return "__fp16";
  case Type::BFloatTyID:
    return "__bf16";
  case Type::FloatTyID:
    return "float";
  case Type::DoubleTyID:
    return "double";
  default:
    break;
  }
  if (Element.isIntegerTy(16))
    return "short";
  if (Element.isIntegerTy(32))
    return "int";
  bool HasLong = Into.getTargetTriple().isOSLinux() &&
                 Into.getDataLayout().getPointerSizeInBits() == 64;
  return Element.isIntegerTy(64) && HasLong ? "long" : "";
}

/// The parent of all scalar types, or null if aliasing is not strict. Clang
/// records the tag of errno just when it is, and that leads to the parent.
static MDNode *scalarParent(const Module &Into) {
  const NamedMDNode *Errno = Into.getNamedMetadata("llvm.errno.tbaa");
  if (!Errno || Errno->getNumOperands() != 1)
    return nullptr;
  const auto *Int = cast<MDNode>(Errno->getOperand(0)->getOperand(0));
  return Int->getOperand(0).equalsStr("int") ? cast<MDNode>(Int->getOperand(1))
                                             : nullptr;
}

/// (sveAccess intrinsic, returns, pointer, operands...): like `call`, for an
/// intrinsic that touches only elements of the pointer's type.
static Outcome access(const Step &S) {
  Expected<Value *> Call = callNamedIntrinsic(S, S.Operands.drop_front(3));
  if (!Call)
    return Call.takeError();
  StringRef Element = aliasName(*S[2].Pointee, S.module());
  MDNode *Parent = scalarParent(S.module());
  if (Parent && !Element.empty() && !S[2].MayAlias && !S.Engine.emulates()) {
    MDBuilder Tags(Parent->getContext());
    MDNode *Scalar = Tags.createTBAAScalarTypeNode(Element, Parent);
    cast<Instruction>(*Call)->setMetadata(
        LLVMContext::MD_tbaa, Tags.createTBAAStructTagNode(Scalar, Scalar, 0));
  }
  return S[1].Ty->isVoidTy() ? S.nothing() : S[1].with(*Call);
}

ArrayRef<Operation> sveAccessHooks() {
  using enum Slot;
  static constexpr Operation Table[] = {
      {"sveAccess", {Text, Type, Value, Values}, access},
  };
  return Table;
}

} // namespace lanes::arm
