#include "Libraries/Arm/LongVectors.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace lanes::arm {

static constexpr unsigned MostUnrolledLanes = 32;

/// Of lanes that are whole bytes.
static bool isLong(Type *Ty) {
  auto *Vector = dyn_cast<FixedVectorType>(Ty);
  return Vector && Vector->getNumElements() > MostUnrolledLanes &&
         Vector->getScalarSizeInBits() >= 8 &&
         isPowerOf2_32(Vector->getScalarSizeInBits());
}

static AllocaInst *spill(IRBuilderBase &Builder, Value *Vector) {
  BasicBlock &Entry = Builder.GetInsertBlock()->getParent()->getEntryBlock();
  AllocaInst *Slot =
      IRBuilder<>(&Entry, Entry.begin()).CreateAlloca(Vector->getType());
  Slot->setAlignment(Align(16));
  Builder.CreateAlignedStore(Vector, Slot, Slot->getAlign());
  return Slot;
}

static Type *laneType(AllocaInst *Slot) {
  return Slot->getAllocatedType()->getScalarType();
}

static Value *laneAddress(IRBuilderBase &Builder, AllocaInst *Slot,
                          Value *Lane) {
  return Builder.CreateGEP(laneType(Slot), Slot, Lane);
}

static Value *loadLane(IRBuilderBase &Builder, AllocaInst *Slot, Value *Lane) {
  return Builder.CreateLoad(laneType(Slot), laneAddress(Builder, Slot, Lane));
}

static bool needsLoop(const IntrinsicInst &Access,
                      const TargetTransformInfo &Host) {
  switch (Access.getIntrinsicID()) {
  case Intrinsic::masked_load:
    return isLong(Access.getType()) &&
           !Host.isLegalMaskedLoad(Access.getType(), Align(1), 0);
  case Intrinsic::masked_gather:
    return isLong(Access.getType());
  case Intrinsic::masked_store:
    return isLong(Access.getOperand(0)->getType()) &&
           !Host.isLegalMaskedStore(Access.getOperand(0)->getType(), Align(1),
                                    0);
  case Intrinsic::masked_scatter:
    return isLong(Access.getOperand(0)->getType());
  default:
    return false;
  }
}

/// A load takes (address, mask, inactive), and a store (data, address, mask).
static void expandToLoop(IntrinsicInst &Access) {
  bool Stores = Access.getType()->isVoidTy();
  Value *Address = Access.getArgOperand(Stores);
  Value *Mask = Access.getArgOperand(Stores + 1);
  auto *MaskType = cast<FixedVectorType>(Mask->getType());
  IRBuilder<> Builder(&Access);
  AllocaInst *Data = spill(Builder, Access.getArgOperand(Stores ? 0 : 2));
  AllocaInst *Active = spill(
      Builder,
      Builder.CreateSExt(Mask, MaskType->getWithNewType(Builder.getInt8Ty())));
  AllocaInst *Addresses =
      Address->getType()->isVectorTy() ? spill(Builder, Address) : nullptr;

  auto [Body, Lane] = SplitBlockAndInsertSimpleForLoop(
      Builder.getInt64(MaskType->getNumElements()), Access.getIterator());
  Builder.SetInsertPoint(Body->getParent(), Body->getIterator());
  Instruction *IfActive = SplitBlockAndInsertIfThen(
      Builder.CreateIsNotNull(loadLane(Builder, Active, Lane)), Body, false);
  Builder.SetInsertPoint(IfActive->getParent(), IfActive->getIterator());
  Builder.SetCurrentDebugLocation(Access.getDebugLoc());
  Value *From = Addresses ? loadLane(Builder, Addresses, Lane)
                          : Builder.CreateGEP(laneType(Data), Address, Lane);
  Value *To = laneAddress(Builder, Data, Lane);
  if (Stores)
    std::swap(From, To);
  // As an integer, which no host would convert on the way.
  Instruction *Read = Builder.CreateAlignedLoad(
      Builder.getIntNTy(laneType(Data)->getScalarSizeInBits()), From, Align(1));
  Instruction *Write = Builder.CreateAlignedStore(Read, To, Align(1));
  (Stores ? Write : Read)->copyMetadata(Access, LLVMContext::MD_nosanitize);

  Builder.SetInsertPoint(&Access);
  if (!Stores)
    Access.replaceAllUsesWith(
        Builder.CreateAlignedLoad(Access.getType(), Data, Data->getAlign()));
  Access.eraseFromParent();
}

static bool indexThroughMemory(BasicBlock &Block) {
  SmallDenseMap<Value *, AllocaInst *> Slots;
  for (Instruction &Inst : make_early_inc_range(Block)) {
    auto *Extract = dyn_cast<ExtractElementInst>(&Inst);
    if (!Extract || isa<Constant>(Extract->getIndexOperand()) ||
        !isLong(Extract->getVectorOperandType()))
      continue;
    IRBuilder<> Builder(Extract);
    AllocaInst *&Slot = Slots[Extract->getVectorOperand()];
    if (!Slot)
      Slot = spill(Builder, Extract->getVectorOperand());
    // An index past the end gives poison, and must not fault.
    Value *Lane =
        Builder.CreateURem(Builder.CreateZExtOrTrunc(
                               Builder.CreateFreeze(Extract->getIndexOperand()),
                               Builder.getInt64Ty()),
                           Builder.getInt64(Extract->getVectorOperandType()
                                                ->getElementCount()
                                                .getFixedValue()));
    Extract->replaceAllUsesWith(loadLane(Builder, Slot, Lane));
    Extract->eraseFromParent();
  }
  return !Slots.empty();
}

/// The optimiser shortens the load of a predicate to the bits that are used,
/// and the back end takes the rest of the last byte for zeros. The freeze keeps
/// a link-time optimiser from doing it again, but would blind MSan.
static bool loadWholeBytes(BasicBlock &Block) {
  bool HasChanged = false;
  for (Instruction &Inst : make_early_inc_range(Block)) {
    auto *Load = dyn_cast<LoadInst>(&Inst);
    auto *Ty = dyn_cast<FixedVectorType>(Inst.getType());
    if (!Load || !Load->isSimple() || !Ty || !Ty->isIntOrIntVectorTy(1))
      continue;
    IRBuilder<> Builder(Load);
    unsigned Bits = alignTo(Ty->getNumElements(), 8);
    Value *Whole = Builder.CreateAlignedLoad(
        Builder.getIntNTy(Bits), Load->getPointerOperand(), Load->getAlign());
    if (!Block.getParent()->hasFnAttribute(Attribute::SanitizeMemory))
      Whole = Builder.CreateFreeze(Whole);
    Load->replaceAllUsesWith(Builder.CreateShuffleVector(
        Builder.CreateBitCast(Whole,
                              FixedVectorType::get(Builder.getInt1Ty(), Bits)),
        createSequentialMask(0, Ty->getNumElements(), 0)));
    Load->eraseFromParent();
    HasChanged = true;
  }
  return HasChanged;
}

/// With AVX, the back end scrambles the lanes that it makes of a long integer.
static bool unpackByWords(BasicBlock &Block) {
  constexpr unsigned WordBits = 64;
  bool HasChanged = false;
  for (Instruction &Inst : make_early_inc_range(Block)) {
    auto *Ty = dyn_cast<FixedVectorType>(Inst.getType());
    if (!isa<BitCastInst>(Inst) || !Ty || !Ty->isIntOrIntVectorTy(1) ||
        !Inst.getOperand(0)->getType()->isIntegerTy() ||
        Ty->getNumElements() <= WordBits || Ty->getNumElements() % WordBits)
      continue;
    IRBuilder<> Builder(&Inst);
    SmallVector<Value *, 4> Parts;
    for (unsigned First = 0; First < Ty->getNumElements(); First += WordBits)
      Parts.push_back(Builder.CreateBitCast(
          Builder.CreateTrunc(Builder.CreateLShr(Inst.getOperand(0), First),
                              Builder.getIntNTy(WordBits)),
          FixedVectorType::get(Builder.getInt1Ty(), WordBits)));
    Inst.replaceAllUsesWith(concatenateVectors(Builder, Parts));
    Inst.eraseFromParent();
    HasChanged = true;
  }
  return HasChanged;
}

namespace {

struct LongVectorPass : PassInfoMixin<LongVectorPass> {
  static bool isRequired() { return true; }

  static PreservedAnalyses run(Function &Body,
                               FunctionAnalysisManager &Analyses) {
    const auto &Host = Analyses.getResult<TargetIRAnalysis>(Body);
    SmallVector<IntrinsicInst *> Accesses;
    for (Instruction &Inst : instructions(Body))
      if (auto *Call = dyn_cast<IntrinsicInst>(&Inst);
          Call && needsLoop(*Call, Host))
        Accesses.push_back(Call);
    bool HasChanged = !Accesses.empty();
    for (IntrinsicInst *Access : Accesses)
      expandToLoop(*Access);
    for (BasicBlock &Block : Body) {
      HasChanged |= indexThroughMemory(Block);
      HasChanged |= loadWholeBytes(Block);
      HasChanged |= unpackByWords(Block);
    }
    return HasChanged ? PreservedAnalyses::none() : PreservedAnalyses::all();
  }
};

} // namespace

void registerLongVectorPass(PassBuilder &Builder) {
  Builder.registerOptimizerLastEPCallback(
      [](ModulePassManager &Passes, OptimizationLevel, ThinOrFullLTOPhase) {
        Passes.addPass(createModuleToFunctionPassAdaptor(LongVectorPass()));
      });
}

} // namespace lanes::arm
