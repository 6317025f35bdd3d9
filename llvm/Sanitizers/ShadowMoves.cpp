#include "Sanitizers/ShadowMoves.h"
#include "Evaluator/Coercion.h"
#include "Sanitizers/LaneLoop.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace lanes {

static AllocaInst *spill(IRBuilderBase &Builder, Value *Vector) {
  BasicBlock &Entry = Builder.GetInsertBlock()->getParent()->getEntryBlock();
  AllocaInst *Slot =
      IRBuilder<>(&Entry, Entry.begin()).CreateAlloca(Vector->getType());
  Builder.CreateStore(Vector, Slot);
  return Slot;
}

static TypeSize sizeOf(const AllocaInst &Slot) {
  return Slot.getDataLayout().getTypeStoreSize(Slot.getAllocatedType());
}

static void copy(IRBuilderBase &Builder, Value *To, Value *From,
                 unsigned Bytes) {
  Type *Ty = Builder.getIntNTy(Bytes * 8);
  Builder.CreateAlignedStore(Builder.CreateAlignedLoad(Ty, From, Align(1)), To,
                             Align(1));
}

/// Fills \p Slot with whole copies of its first \p Period bytes.
static void repeat(IRBuilderBase &Builder, AllocaInst &Slot, unsigned Period) {
  Instruction *Next = &*Builder.GetInsertPoint();
  Value *Step = Builder.getInt64(Period);
  Value *Copies = Builder.CreateUDiv(
      Builder.CreateTypeSize(Step->getType(), sizeOf(Slot)), Step);
  auto [Body, Turn] =
      SplitBlockAndInsertSimpleForLoop(Copies, Next->getIterator());
  Builder.SetInsertPoint(Body);
  copy(Builder, Builder.CreatePtrAdd(&Slot, Builder.CreateMul(Turn, Step)),
       &Slot, Period);
  Builder.SetInsertPoint(Next);
}

static void move(IRBuilderBase &Builder, const Footprint &Piece,
                 ArrayRef<AllocaInst *> Slots) {
  unsigned Size = cast<ConstantInt>(Piece.Size)->getZExtValue();
  ElementCount Places =
      cast<VectorType>(Piece.Mask->getType())->getElementCount();
  Value *Pitch = Builder.getInt64(sizeOf(*Slots[0]).getKnownMinValue() /
                                  Places.getKnownMinValue());
  forEachLane(Builder, Piece, [&](Value *Address, Value *Place) {
    Value *Offset = Builder.CreateMul(Place, Pitch);
    for (auto [Field, Slot] : enumerate(Slots)) {
      Value *To = Builder.CreatePtrAdd(Slot, Offset);
      Value *From =
          Builder.CreatePtrAdd(Address, Builder.getInt64(Field * Size));
      if (Piece.Writes)
        std::swap(To, From);
      copy(Builder, To, From, Size);
    }
  });
  if (Piece.Period)
    repeat(Builder, *Slots[0], Piece.Period);
}

void moveByElements(Instruction &Access, ArrayRef<Footprint> Pieces) {
  bool Writes = Pieces[0].Writes;
  bool IsTuple = countParts(Access.getType());
  auto Uses = map_to_vector(Access.uses(), [](Use &Each) { return &Each; });
  IRBuilder<> Builder(Access.getNextNode());
  Builder.SetCurrentDebugLocation(Access.getDebugLoc());
  SmallVector<AllocaInst *, 4> Slots;
  for (const Footprint &Piece : Pieces) {
    for (unsigned Part = Slots.size(); Part < Piece.Part + Piece.Fields; ++Part)
      Slots.push_back(
          spill(Builder, Writes    ? Access.getOperand(Part)
                         : IsTuple ? Builder.CreateExtractValue(&Access, Part)
                                   : &Access));
    move(Builder, Piece, ArrayRef(Slots).slice(Piece.Part, Piece.Fields));
    // Even a dead vector of addresses would trip MSan.
    if (Piece.Address->getType()->isVectorTy())
      RecursivelyDeleteTriviallyDeadInstructions(Piece.Address);
  }
  if (Writes) {
    Access.eraseFromParent();
    return;
  }
  Value *Result = PoisonValue::get(Access.getType());
  for (auto [Part, Slot] : enumerate(Slots)) {
    Value *Loaded = Builder.CreateLoad(Slot->getAllocatedType(), Slot);
    Result = IsTuple ? Builder.CreateInsertValue(Result, Loaded, Part) : Loaded;
  }
  for (Use *Each : Uses)
    Each->set(Result);
  Access.setNoSanitizeMetadata();
}

} // namespace lanes
