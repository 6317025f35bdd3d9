#include "Sanitizers/Footprint.h"
#include "Evaluator/Coercion.h"
#include "Sanitizers/RecordingBuilder.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace lanes {

Footprints genericFootprints(Instruction &Access) {
  const DataLayout &Layout = Access.getDataLayout();
  IRBuilder<> Builder(&Access);
  bool Writes = Access.getType()->isVoidTy();
  auto Piece = [&](Value *Address, Value *Mask) -> Footprints {
    Type *Data = Writes ? Access.getOperand(0)->getType() : Access.getType();
    TypeSize Size =
        Layout.getTypeStoreSize(Mask ? Data->getScalarType() : Data);
    if (Address->getType()->getPointerAddressSpace())
      return {};
    return {{Writes, Address, Mask,
             Builder.CreateTypeSize(Builder.getIntPtrTy(Layout), Size)}};
  };
  // TSan must see an atomic access as one.
  if (isa<LoadInst, StoreInst>(Access) && !Access.isAtomic())
    return Piece(getLoadStorePointerOperand(&Access), nullptr);
  const auto *Call = dyn_cast<IntrinsicInst>(&Access);
  switch (Call ? Call->getIntrinsicID() : Intrinsic::not_intrinsic) {
  case Intrinsic::masked_load:
  case Intrinsic::masked_gather:
    return Piece(Call->getArgOperand(0), Call->getArgOperand(1));
  case Intrinsic::masked_store:
  case Intrinsic::masked_scatter:
    return Piece(Call->getArgOperand(1), Call->getArgOperand(2));
  default:
    return {};
  }
}

/// (touches writes, address, mask, size, fields, part, period) leaves a note: a
/// call of nothing, with these operands.
static Outcome touches(const Step &S) {
  if (!S[1].Ty->isPtrOrPtrVectorTy())
    return wrongType("addresses", S[1].Ty);
  if (!S[2].Ty->isIntOrIntVectorTy(1))
    return wrongType("a mask", S[2].Ty);
  auto Values = map_to_vector(S.Operands, [&](const Operand &X) {
    return X.Literal ? S.adapt(X, S.Builder.getInt64Ty()) : X.Val;
  });
  auto Types = map_to_vector(Values, [](Value *X) { return X->getType(); });
  S.Builder.CreateCall(FunctionType::get(S.Builder.getVoidTy(), Types, false),
                       PoisonValue::get(S.Builder.getPtrTy()), Values);
  return S.nothing();
}

static Footprint readNote(CallInst &Note) {
  auto Number = [&](unsigned Index) {
    return int(cast<ConstantInt>(Note.getArgOperand(Index))->getSExtValue());
  };
  Footprint Piece{.Writes = Number(0) != 0,
                  .Address = Note.getArgOperand(1),
                  .Mask = nullptr,
                  .Size = Note.getArgOperand(3),
                  .Fields = unsigned(Number(4)),
                  .Part = Number(5),
                  .Period = unsigned(Number(6))};
  Value *Mask = Note.getArgOperand(2);
  auto *Lanes = dyn_cast<VectorType>(Mask->getType());
  if (!Lanes)
    return Piece;
  // The back end can do little with one lane in 128 bits.
  Piece.Spacing = Lanes->getElementCount().getKnownMinValue() == 1 ? 2 : 1;
  IRBuilder<> Builder(&Note);
  Piece.Mask =
      coerce(Builder, Mask,
             VectorType::get(Builder.getInt1Ty(),
                             Lanes->getElementCount() * Piece.Spacing));
  return Piece;
}

Footprints FootprintTables::find(CallInst &Call) {
  if (!Call.getIntrinsicID())
    return {};
  auto Arguments =
      map_to_vector(Call.args(), [](Value *X) { return Operand::of(X); });
  std::optional<IntrinsicRef> Found = Finder.findMeaning(
      "footprint " + Intrinsic::getBaseName(Call.getIntrinsicID()),
      Call.getType(), Arguments);
  if (!Found || !Found->Tables->isBuiltIn())
    return {};
  for (auto [Parameter, X] : zip(Found->parameters(), Arguments))
    X = cantFail(Engine.typeOf(*Found->Tables, Parameter.Type)).with(X.Val);

  RecordingBuilder Builder(Call);
  cantFail(Engine.run(Builder, *Found, *chooseLowering(*Found, noFacts()),
                      Arguments, noFacts(), false));
  Footprints Pieces;
  for (Value *Made : Builder.Made)
    if (auto *Note = dyn_cast_or_null<CallInst>(Made);
        Note && !Note->getCalledFunction()) {
      Pieces.push_back(readNote(*Note));
      Note->eraseFromParent();
    }
  return Pieces;
}

ArrayRef<Operation> footprintHooks() {
  using enum Slot;
  static constexpr Operation Table[] = {
      {"touches",
       {Number, Value, Value, Value, Number, Number, Number},
       touches},
  };
  return Table;
}

} // namespace lanes
