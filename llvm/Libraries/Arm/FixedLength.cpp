#include "Libraries/Arm/FixedLength.h"
#include "Lowering/Placeholder.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace lanes::arm {

using TypeMap = function_ref<Type *(Type *)>;

/// Maps the members of a tuple or a signature, or else the type itself.
static Type *mapParts(Type *Ty, TypeMap Map) {
  if (!isa<FunctionType, StructType>(Ty))
    return Map(Ty);
  SmallVector<Type *, 8> Parts;
  for (Type *Part : Ty->subtypes())
    Parts.push_back(mapParts(Part, Map));
  if (ArrayRef(Parts) == Ty->subtypes())
    return Ty;
  if (auto *Signature = dyn_cast<FunctionType>(Ty))
    return FunctionType::get(Parts[0], ArrayRef(Parts).drop_front(),
                             Signature->isVarArg());
  return StructType::get(Ty->getContext(), Parts);
}

static bool isScalable(const FunctionType *Signature) {
  return any_of(Signature->subtypes(),
                [](const Type *Part) { return Part->isScalableTy(); });
}

/// Between a value and its carrier.
static Value *recast(IRBuilderBase &Builder, Value *From, Type *To) {
  if (From->getType() == To || !To->isStructTy())
    return Builder.CreateBitCast(From, To);
  Value *Tuple = PoisonValue::get(To);
  for (auto [Index, Part] : enumerate(To->subtypes()))
    Tuple = Builder.CreateInsertValue(
        Tuple, recast(Builder, Builder.CreateExtractValue(From, Index), Part),
        Index);
  return Tuple;
}

namespace {

class LengthFixer {
public:
  explicit LengthFixer(unsigned VScale) : VScale(VScale) {}

  void fixBody(Function &Body);
  void fixSignature(Function &Old);
  void fixDebugTypes(Module &Module) const;

private:
  Type *fixed(Type *Ty) const;
  FunctionType *carrying(FunctionType *Signature) const;
  Constant *fixed(Constant *Value) const;
  void fixInstruction(Instruction &Inst) const;
  void fixCall(CallBase &Call) const;

  unsigned VScale;
};

} // namespace

Type *LengthFixer::fixed(Type *Ty) const {
  if (!Ty->isScalableTy() && !Ty->isFunctionTy())
    return Ty;
  return mapParts(Ty, [&](Type *Part) -> Type * {
    if (auto *Opaque = dyn_cast<TargetExtType>(Part))
      Part = Opaque->getLayoutType();
    auto *Vector = dyn_cast<ScalableVectorType>(Part);
    return Vector ? FixedVectorType::get(Vector->getElementType(),
                                         Vector->getMinNumElements() * VScale)
                  : Part;
  });
}

FunctionType *LengthFixer::carrying(FunctionType *Signature) const {
  return cast<FunctionType>(mapParts(Signature, [&](Type *Part) -> Type * {
    Type *Fixed = fixed(Part);
    if (Fixed == Part || (VScale == 1 && !Fixed->isIntOrIntVectorTy(1)))
      return Fixed;
    return IntegerType::get(Part->getContext(),
                            Fixed->getPrimitiveSizeInBits());
  }));
}

Constant *LengthFixer::fixed(Constant *Value) const {
  Type *Ty = fixed(Value->getType());
  if (Ty == Value->getType())
    return Value;
  if (isa<UndefValue>(Value))
    return isa<PoisonValue>(Value) ? PoisonValue::get(Ty) : UndefValue::get(Ty);
  if (Value->isNullValue())
    return Constant::getNullValue(Ty);
  if (Constant *Lane = Ty->isVectorTy() ? Value->getSplatValue() : nullptr)
    return ConstantVector::getSplat(cast<VectorType>(Ty)->getElementCount(),
                                    Lane);
  SmallVector<Constant *, 4> Operands;
  for (Use &Operand : Value->operands())
    Operands.push_back(fixed(cast<Constant>(Operand)));
  if (auto *Tuple = dyn_cast<StructType>(Ty))
    return ConstantStruct::get(Tuple, Operands);
  return cast<ConstantExpr>(Value)->getWithOperands(Operands, Ty);
}

void LengthFixer::fixInstruction(Instruction &Inst) const {
  for (Use &Operand : Inst.operands())
    if (auto *Value = dyn_cast<Constant>(Operand))
      Operand = fixed(Value);
  if (auto *Slot = dyn_cast<AllocaInst>(&Inst))
    Slot->setAllocatedType(fixed(Slot->getAllocatedType()));
  if (auto *Address = dyn_cast<GetElementPtrInst>(&Inst)) {
    Address->setSourceElementType(fixed(Address->getSourceElementType()));
    Address->setResultElementType(fixed(Address->getResultElementType()));
  }
  if (!Inst.getType()->isScalableTy())
    return;
  Inst.mutateType(fixed(Inst.getType()));
  // A scalable shuffle can only be a splat.
  if (auto *Splat = dyn_cast<ShuffleVectorInst>(&Inst))
    Splat->setShuffleMask(SmallVector<int>(
        Splat->getShuffleMask().size() * VScale, Splat->getMaskValue(0)));
}

static bool keepsVectors(const Value *Callee) {
  const auto *Known = dyn_cast<Function>(Callee);
  return Known &&
         (Known->isIntrinsic() || Placeholder::isSymbol(Known->getName()));
}

void LengthFixer::fixCall(CallBase &Call) const {
  auto *Plain = cast<FunctionType>(fixed(Call.getFunctionType()));
  if (keepsVectors(Call.getCalledOperand())) {
    Call.mutateFunctionType(Plain);
    if (Intrinsic::ID Id = Call.getIntrinsicID())
      Call.setCalledFunction(Intrinsic::getOrInsertDeclaration(
          Call.getModule(), Id, Plain->getReturnType(), Plain->params()));
    return;
  }
  FunctionType *Carrying = carrying(Call.getFunctionType());
  IRBuilder<> Builder(&Call);
  for (auto [Argument, Carrier] : zip(Call.args(), Carrying->params()))
    Argument = recast(Builder, Argument, Carrier);
  SmallVector<Use *> Uses(make_pointer_range(Call.uses()));
  Call.mutateFunctionType(Carrying);
  // The host may return a carrier in memory, which rules a tail call out.
  if (Call.isMustTailCall() && Call.getType() != Plain->getReturnType())
    cast<CallInst>(Call).setTailCallKind(CallInst::TCK_None);
  if (Uses.empty())
    return;
  Builder.SetInsertPoint(*Call.getInsertionPointAfterDef());
  Value *Result = recast(Builder, &Call, Plain->getReturnType());
  for (Use *Each : Uses)
    Each->set(Result);
}

void LengthFixer::fixBody(Function &Body) {
  for (Argument &Parameter : Body.args())
    Parameter.mutateType(fixed(Parameter.getType()));
  SmallVector<CallBase *, 32> Calls;
  for (Instruction &Inst : make_early_inc_range(instructions(Body))) {
    auto *Call = dyn_cast<CallBase>(&Inst);
    if (Call && Call->getIntrinsicID() == Intrinsic::vscale) {
      Call->replaceAllUsesWith(ConstantInt::get(Call->getType(), VScale));
      Call->eraseFromParent();
      continue;
    }
    fixInstruction(Inst);
    if (Call && isScalable(Call->getFunctionType()))
      Calls.push_back(Call);
  }
  for (CallBase *Call : Calls)
    fixCall(*Call);
}

/// Its body has its fixed types already.
void LengthFixer::fixSignature(Function &Old) {
  FunctionType *Signature = Old.getFunctionType();
  Function *New =
      Function::Create(keepsVectors(&Old) ? cast<FunctionType>(fixed(Signature))
                                          : carrying(Signature),
                       Old.getLinkage(), Old.getAddressSpace());
  Old.getParent()->getFunctionList().insert(Old.getIterator(), New);
  New->copyAttributesFrom(&Old);
  New->copyMetadata(&Old, 0);
  New->setComdat(Old.getComdat());
  New->takeName(&Old);
  New->splice(New->end(), &Old);
  if (!New->isDeclaration()) {
    IRBuilder<> Builder(New->getContext());
    Builder.SetInsertPointPastAllocas(New);
    Builder.SetCurrentDebugLocation({});
    for (auto [From, To] : zip(Old.args(), New->args()))
      From.replaceAllUsesWith(recast(Builder, &To, From.getType()));
    for (BasicBlock &Block : *New)
      if (auto *Return = dyn_cast<ReturnInst>(Block.getTerminator());
          Return && Return->getReturnValue()) {
        Builder.SetInsertPoint(Return);
        Return->setOperand(
            0, recast(Builder, Return->getReturnValue(), New->getReturnType()));
      }
  }
  Old.replaceAllUsesWith(New);
  Old.eraseFromParent();
}

/// Clang describes the lanes of a type as a multiple of the register VG, which
/// counts the 64-bit parts of a vector.
void LengthFixer::fixDebugTypes(Module &Module) const {
  if (Module.debug_compile_units().empty())
    return;
  DebugInfoFinder Finder;
  Finder.processModule(Module);
  for (DIType *Described : Finder.types()) {
    auto *Vector = dyn_cast<DICompositeType>(Described);
    if (!Vector || !Vector->isVector())
      continue;
    auto *Range = cast<DISubrange>(Vector->getElements()[0]);
    auto *Last = dyn_cast_or_null<DIExpression>(Range->getRawUpperBound());
    if (!Last || Last->getElement(2) != dwarf::DW_OP_bregx)
      continue;
    LLVMContext &Context = Module.getContext();
    auto *Bound = ConstantAsMetadata::get(ConstantInt::get(
        Type::getInt64Ty(Context), Last->getElement(1) * 2 * VScale - 1));
    Metadata *Fixed =
        DISubrange::get(Context, nullptr, nullptr, Bound, nullptr);
    Vector->replaceElements(MDTuple::get(Context, Fixed));
  }
}

Error fixVectorLength(Module &Module, unsigned VScale) {
  SmallVector<Function *, 32> Scalable;
  for (Function &Each : Module) {
    if (!isScalable(Each.getFunctionType()))
      continue;
    if (Each.isTargetIntrinsic())
      return createStringError("a native build cannot mix SVE with '" +
                               Each.getName() + "' in one file");
    Scalable.push_back(&Each);
  }
  LengthFixer Fixer(VScale);
  for (Function &Each : Module)
    if (!Each.isDeclaration())
      Fixer.fixBody(Each);
  for (Function *Each : Scalable)
    if (Each->isIntrinsic())
      Each->eraseFromParent();
    else
      Fixer.fixSignature(*Each);
  Fixer.fixDebugTypes(Module);
  return Error::success();
}

} // namespace lanes::arm
