// What the definitions of lanes/spmd.h cannot say: marks, branches and a stack
// slot.

#include "Libraries/Spmd/Hooks.h"
#include "Libraries/Spmd/Marks.h"
#include "Libraries/Spmd/Masks.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace lanes::spmd {

static void mark(CallInst &Call, StringRef Kind) {
  Call.setMetadata(Kind, MDNode::get(Call.getContext(), {}));
}

/// Operand 0 as pointers to the elements of \p Data, and their alignment.
static std::pair<Value *, Align> place(const Step &S, const Operand &Data) {
  if (!S[0].isInteger())
    return {S[0].Val, S[0].PointeeAlign};
  return {S.Builder.CreateIntToPtr(
              S[0].Val, S[0].Ty->getWithNewType(S.Builder.getPtrTy())),
          S.module().getDataLayout().getABITypeAlign(Data.Ty->getScalarType())};
}

static Outcome read(const Step &S) {
  auto [Where, Alignment] = place(S, S[2]);
  CallInst *Call = S[0].Ty->isVectorTy()
                       ? S.Builder.CreateMaskedGather(S[2].Ty, Where, Alignment,
                                                      S[1].Val, S[2].Val)
                       : S.Builder.CreateMaskedLoad(S[2].Ty, Where, Alignment,
                                                    S[1].Val, S[2].Val);
  mark(*Call, AccessMark);
  if (S.number(3))
    mark(*Call, NarrowMark);
  return S[2].with(Call);
}

static Outcome write(const Step &S) {
  auto [Where, Alignment] = place(S, S[1]);
  CallInst *Call =
      S[0].Ty->isVectorTy()
          ? S.Builder.CreateMaskedScatter(S[1].Val, Where, Alignment, S[2].Val)
          : S.Builder.CreateMaskedStore(S[1].Val, Where, Alignment, S[2].Val);
  mark(*Call, AccessMark);
  if (S.number(3))
    mark(*Call, NarrowMark);
  if (S.number(4))
    mark(*Call, BlendMark);
  return S.nothing();
}

static Outcome lanesFor(const Step &S) {
  auto *Tuple = dyn_cast<StructType>(S[1].Ty);
  auto *Part = cast<VectorType>(Tuple ? Tuple->getElementType(0) : S[1].Ty);
  Type *Wanted = S[0].Ty->getWithNewType(Part->getElementType());
  if (Wanted == S[1].Ty)
    return S[1];
  if (!Tuple)
    return S[1].with(
        S.Builder.CreateExtractVector(Wanted, S[1].Val, uint64_t(0)));
  Value *Whole = PoisonValue::get(Wanted);
  uint64_t PartLanes = Part->getElementCount().getKnownMinValue();
  for (unsigned Index = 0; Index < Tuple->getNumElements(); ++Index)
    Whole = S.Builder.CreateInsertVector(
        Wanted, Whole, S.Builder.CreateExtractValue(S[1].Val, Index),
        Index * PartLanes);
  return S[1].with(Whole);
}

static Outcome prefetchIf(const Step &S) {
  emitIf(S.Builder, S[0].Val, nullptr, [&] {
    return cantFail(callIntrinsic(S, Intrinsic::prefetch, S.Builder.getVoidTy(),
                                  S.Operands.drop_front()));
  });
  return S.nothing();
}

static Outcome trapUnless(const Step &S) {
  emitIf(S.Builder, S.Builder.CreateNot(S[0].Val), nullptr,
         [&] { return S.Builder.CreateIntrinsic(Intrinsic::trap, {}); });
  return S.nothing();
}

static Outcome switchMode(const Step &S) {
  Expected<Value *> Call = callNamedIntrinsic(S, S.Operands.drop_front(2));
  if (!Call)
    return Call.takeError();
  mark(*cast<CallInst>(*Call), SwitchMark);
  return S.nothing();
}

static Outcome temporary(const Step &S) {
  BasicBlock &Entry = S.Builder.GetInsertBlock()->getParent()->getEntryBlock();
  return Operand::of(IRBuilder<>(&Entry, Entry.begin()).CreateAlloca(S[0].Ty));
}

ArrayRef<Operation> hooks() {
  using enum Slot;
  static constexpr Operation Table[] = {
      {"spmdRead", {Value, Value, Value, Number}, read},
      {"spmdWrite", {Value, Value, Value, Number, Number}, write},
      {"spmdLanesFor", {Type, Value}, lanesFor},
      {"spmdPrefetchIf", {Value, Values}, prefetchIf},
      {"spmdTrapUnless", {Value}, trapUnless},
      {"spmdSwitchMode", {Text, Type, Values}, switchMode},
      {"spmdTemporary", {Type}, temporary},
  };
  return Table;
}

} // namespace lanes::spmd
