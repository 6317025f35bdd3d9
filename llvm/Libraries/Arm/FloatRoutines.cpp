#include "Libraries/Arm/FloatRoutines.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

namespace lanes::arm {

static bool holds(const Type *Ty, const Type *Element) {
  return Ty == Element || any_of(Ty->subtypes(), [&](const Type *Part) {
           return holds(Part, Element);
         });
}

static bool uses(const Module &Module, const Type *Element) {
  return any_of(Module, [&](const Function &Body) {
    return holds(Body.getFunctionType(), Element) ||
           any_of(instructions(Body), [&](const Instruction &Inst) {
             return holds(Inst.getType(), Element);
           });
  });
}

/// A double rounded to odd, from which a second rounding is as good as the only
/// one.
static Value *bitsOfOddFloat(IRBuilderBase &Builder, Value *Wide) {
  Value *Nearest = Builder.CreateFPTrunc(Wide, Builder.getFloatTy());
  Value *Got = Builder.CreateUnaryIntrinsic(
      Intrinsic::fabs, Builder.CreateFPExt(Nearest, Wide->getType()));
  Value *Wanted = Builder.CreateUnaryIntrinsic(Intrinsic::fabs, Wide);
  Type *Word = Builder.getInt32Ty();
  return Builder.CreateOr(
      Builder.CreateSub(
          Builder.CreateBitCast(Nearest, Word),
          Builder.CreateZExt(Builder.CreateFCmpOGT(Got, Wanted), Word)),
      Builder.CreateZExt(Builder.CreateFCmpONE(Got, Wanted), Word));
}

/// To nearest, with ties to even. A NaN keeps its high bits, if that leaves it
/// one, so that a value which was only widened comes back as it was.
static Value *bitsOfBFloat(IRBuilderBase &Builder, Value *Wide) {
  Value *Bits = Wide->getType()->isFloatTy()
                    ? Builder.CreateBitCast(Wide, Builder.getInt32Ty())
                    : bitsOfOddFloat(Builder, Wide);
  Value *IsOdd = Builder.CreateAnd(Builder.CreateLShr(Bits, 16), 1);
  Value *Rounded = Builder.CreateAdd(
      Bits, Builder.CreateAdd(IsOdd, Builder.getInt32(0x7fff)));
  Value *IsExact = Builder.CreateIsNull(Builder.CreateAnd(Bits, 0xffff));
  Value *NaN =
      Builder.CreateSelect(IsExact, Bits, Builder.CreateOr(Bits, 0x400000));
  Value *Chosen =
      Builder.CreateSelect(Builder.CreateFCmpUNO(Wide, Wide), NaN, Rounded);
  return Builder.CreateTrunc(Builder.CreateLShr(Chosen, 16),
                             Builder.getInt16Ty());
}

/// Adding a number whose last bit is worth that of the half rounds to nearest,
/// and counts those units.
static Value *bitsOfHalf(IRBuilderBase &Builder, Value *Wide) {
  Type *Double = Builder.getDoubleTy(), *Word = Builder.getInt64Ty();
  constexpr uint64_t LeastExponent = 1023 - 14, Infinity = 0x7c00;
  Value *X = Builder.CreateFPExt(Wide, Double);
  Value *Size = Builder.CreateUnaryIntrinsic(Intrinsic::fabs, X);
  Value *Exponent = Builder.CreateBinaryIntrinsic(
      Intrinsic::umax,
      Builder.CreateLShr(Builder.CreateBitCast(Size, Word), 52),
      Builder.getInt64(LeastExponent));
  Value *Offset =
      Builder.CreateShl(Builder.CreateAdd(Exponent, Builder.getInt64(42)), 52);
  Value *Sum = Builder.CreateFAdd(Size, Builder.CreateBitCast(Offset, Double));
  Value *Bits = Builder.CreateAdd(
      Builder.CreateSub(Builder.CreateBitCast(Sum, Word), Offset),
      Builder.CreateShl(
          Builder.CreateSub(Exponent, Builder.getInt64(LeastExponent)), 10));
  Bits = Builder.CreateSelect(
      Builder.CreateFCmpOLT(Size, ConstantFP::get(Double, 0x1p16)), Bits,
      Builder.CreateSelect(Builder.CreateFCmpUNO(X, X),
                           Builder.getInt64(Infinity | 0x200),
                           Builder.getInt64(Infinity)));
  Value *Sign = Builder.CreateAnd(
      Builder.CreateLShr(Builder.CreateBitCast(X, Word), 48), 0x8000);
  return Builder.CreateTrunc(Builder.CreateOr(Bits, Sign),
                             Builder.getInt16Ty());
}

/// Its fields, in those of a float, are the number times 2^-112.
static Value *bitsOfWidenedHalf(IRBuilderBase &Builder, Value *Half) {
  Type *Float = Builder.getFloatTy(), *Word = Builder.getInt32Ty();
  Value *Bits = Builder.CreateZExt(
      Builder.CreateBitCast(Half, Builder.getInt16Ty()), Word);
  Value *Fields = Builder.CreateShl(Builder.CreateAnd(Bits, 0x7fff), 13);
  Value *Scaled = Builder.CreateFMul(Builder.CreateBitCast(Fields, Float),
                                     ConstantFP::get(Float, 0x1p112));
  Value *Size = Builder.CreateSelect(
      Builder.CreateICmpULT(Fields, Builder.getInt32(0x7c00 << 13)),
      Builder.CreateBitCast(Scaled, Word),
      Builder.CreateOr(Fields, 0x7f800000));
  return Builder.CreateOr(
      Size, Builder.CreateShl(Builder.CreateAnd(Bits, 0x8000), 16));
}

static void supply(Module &Module, StringRef Name, Type *To, Type *From,
                   Value *(*BitsOf)(IRBuilderBase &, Value *)) {
  if (Module.getNamedValue(Name))
    return;
  Function *Routine =
      Function::Create(FunctionType::get(To, From, false),
                       GlobalValue::WeakAnyLinkage, Name, Module);
  Routine->setVisibility(GlobalValue::HiddenVisibility);
  if (Module.getTargetTriple().supportsCOMDAT())
    Routine->setComdat(Module.getOrInsertComdat(Name));
  for (Attribute::AttrKind Kind : {Attribute::NoUnwind, Attribute::NoProfile,
                                   Attribute::DisableSanitizerInstrumentation})
    Routine->addFnAttr(Kind);
  IRBuilder<> Builder(BasicBlock::Create(Module.getContext(), "", Routine));
  Builder.CreateRet(
      Builder.CreateBitCast(BitsOf(Builder, Routine->getArg(0)), To));
  appendToCompilerUsed(Module, Routine);
}

void supplyFloatRoutines(Module &Module) {
  LLVMContext &Context = Module.getContext();
  Type *Half = Type::getHalfTy(Context), *Float = Type::getFloatTy(Context);
  const Triple &Host = Module.getTargetTriple();
  bool HostHasHalves =
      Host.isX86() || Host.isARM() || Host.isThumb() || Host.isAArch64();
  if (!HostHasHalves && uses(Module, Half)) {
    supply(Module, "__extendhfsf2", Float, Half, bitsOfWidenedHalf);
    supply(Module, "__truncsfhf2", Half, Float, bitsOfHalf);
    supply(Module, "__truncdfhf2", Half, Type::getDoubleTy(Context),
           bitsOfHalf);
  }
  // A half is returned where a bf16 is, and needs no call of this routine.
  if (uses(Module, Type::getBFloatTy(Context))) {
    supply(Module, "__truncsfbf2", Half, Float, bitsOfBFloat);
    supply(Module, "__truncdfbf2", Half, Type::getDoubleTy(Context),
           bitsOfBFloat);
  }
}

} // namespace lanes::arm
