// Addresses, loads, stores and atomics.

#include "Evaluator/OperationTable.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace lanes {

static Outcome advance(const Step &S) {
  if (!S[0].Ty->isPointerTy() || !S[0].Pointee || !S[0].Pointee->isSized())
    return wrongType("a pointer to a known type", S[0].Ty);
  if (!S[1].isInteger())
    return wrongType("an integer", S[1].Ty);
  Type *Index =
      S[1].Ty->getWithNewType(S.module().getDataLayout().getIndexType(S[0].Ty));
  Value *Offset = S[1].Literal
                      ? S.adapt(S[1], Index)
                      : S.Builder.CreateIntCast(S[1].Val, Index, S[1].IsSigned);
  return S[0].with(S.Builder.CreateGEP(S[0].Pointee, S[0].Val, Offset));
}

/// Checks an access to the type of operand 0 through operand 1.
static Expected<Align> accessAlignment(const Step &S) {
  if (!isData(S[0].Ty))
    return wrongType("a type that fits in memory", S[0].Ty);
  if (!S[1].Ty->isPointerTy())
    return wrongType("a pointer", S[1].Ty);
  if (S.Operands.size() == 2)
    return S[1].Pointee ? S[1].PointeeAlign
                        : S.module().getDataLayout().getABITypeAlign(S[0].Ty);
  if (S.Operands.size() > 3 || !isPowerOf2_64(S.number(2)) ||
      uint64_t(S.number(2)) > Value::MaximumAlignment)
    return createStringError("expected one alignment, a power of two");
  return Align(S.number(2));
}

static Outcome load(const Step &S) {
  Expected<Align> Alignment = accessAlignment(S);
  if (!Alignment)
    return Alignment.takeError();
  return S[0].with(S.Builder.CreateAlignedLoad(S[0].Ty, S[1].Val, *Alignment,
                                               S[1].PointsToVolatile));
}

static Outcome store(const Step &S) {
  Expected<Align> Alignment = accessAlignment(S);
  if (!Alignment)
    return Alignment.takeError();
  S.Builder.CreateAlignedStore(S[0].Val, S[1].Val, *Alignment,
                               S[1].PointsToVolatile);
  return S.nothing();
}

/// The order in slot \p Index, less the half that the access cannot have.
static AtomicOrdering orderOf(const Step &S, size_t Index, bool Reads = true,
                              bool Writes = true) {
  using enum AtomicOrderingCABI;
  if (!isValidAtomicOrderingCABI(S.number(Index)) ||
      AtomicOrderingCABI(S.number(Index)) == seq_cst)
    return AtomicOrdering::SequentiallyConsistent;
  auto Order = AtomicOrderingCABI(S.number(Index));
  bool Acquires = Reads && Order != relaxed && Order != release;
  bool Releases = Writes && (Order == release || Order == acq_rel);
  if (Acquires)
    return Releases ? AtomicOrdering::AcquireRelease : AtomicOrdering::Acquire;
  return Releases ? AtomicOrdering::Release : AtomicOrdering::Monotonic;
}

static SyncScope::ID scopeOf(const Step &S) {
  return S.Builder.getContext().getOrInsertSyncScopeID(
      S.text(S.Operands.size() - 1));
}

static Expected<Align> atomicAlignment(const Step &S, const Operand &Pointer,
                                       Type *Ty) {
  if (!Pointer.Ty->isPointerTy())
    return wrongType("a pointer", Pointer.Ty);
  if (!Ty->isIntOrPtrTy() && !(Ty->isFPOrFPVectorTy() && !Ty->isScalableTy()))
    return wrongType("a type that can be atomic", Ty);
  uint64_t Bits = S.module().getDataLayout().getTypeSizeInBits(Ty);
  if (Bits < 8 || !isPowerOf2_64(Bits))
    return wrongType("a type that can be atomic", Ty);
  return Align(Bits / 8);
}

static Outcome atomicLoad(const Step &S) {
  Expected<Align> Alignment = atomicAlignment(S, S[1], S[0].Ty);
  if (!Alignment)
    return Alignment.takeError();
  LoadInst *Load = S.Builder.CreateAlignedLoad(S[0].Ty, S[1].Val, *Alignment);
  Load->setAtomic(orderOf(S, 2, true, false), scopeOf(S));
  return S[0].with(Load);
}

static Outcome atomicStore(const Step &S) {
  Expected<Align> Alignment = atomicAlignment(S, S[1], S[0].Ty);
  if (!Alignment)
    return Alignment.takeError();
  S.Builder.CreateAlignedStore(S[0].Val, S[1].Val, *Alignment)
      ->setAtomic(orderOf(S, 2, false, true), scopeOf(S));
  return S.nothing();
}

static Outcome atomicUpdate(const Step &S) {
  Expected<Align> Alignment = atomicAlignment(S, S[1], S[2].Ty);
  if (!Alignment)
    return Alignment.takeError();
  for (unsigned Code = AtomicRMWInst::FIRST_BINOP;
       Code <= AtomicRMWInst::LAST_BINOP; ++Code) {
    auto Kind = AtomicRMWInst::BinOp(Code);
    bool Fits = Kind == AtomicRMWInst::Xchg          ? !S[2].Ty->isVectorTy()
                : AtomicRMWInst::isFPOperation(Kind) ? S[2].isFloat()
                                                     : S[2].isInteger();
    if (Fits && AtomicRMWInst::getOperationName(Kind) == S.text(0))
      return S[2].with(S.Builder.CreateAtomicRMW(
          Kind, S[1].Val, S[2].Val, *Alignment, orderOf(S, 3), scopeOf(S)));
  }
  return createStringError("there is no atomic '" + S.text(0) + "' of " +
                           printType(S[2].Ty));
}

static Outcome atomicSwapIf(const Step &S) {
  Expected<Align> Alignment = atomicAlignment(S, S[0], S[1].Ty);
  if (!Alignment)
    return Alignment.takeError();
  if (!S[1].Ty->isIntOrPtrTy() || S[1].Ty != S[2].Ty)
    return wrongType("two integers or pointers of one type", S[2].Ty);
  return S[1].with(S.Builder.CreateAtomicCmpXchg(
      S[0].Val, S[1].Val, S[2].Val, *Alignment, orderOf(S, 3),
      orderOf(S, 4, true, false), scopeOf(S)));
}

static Outcome fence(const Step &S) {
  if (orderOf(S, 0) != AtomicOrdering::Monotonic)
    S.Builder.CreateFence(orderOf(S, 0), scopeOf(S));
  return S.nothing();
}

ArrayRef<Operation> memoryOperations() {
  using enum Slot;
  static constexpr Operation Table[] = {
      {"advance", {Value, Value}, advance},
      {"load", {Type, Value, Values}, load},
      {"store", {Value, Value, Values}, store},
      {"atomicLoad", {Type, Value, Number, Text}, atomicLoad},
      {"atomicStore", {Value, Value, Number, Text}, atomicStore},
      {"atomicUpdate", {Text, Value, Value, Number, Text}, atomicUpdate},
      {"atomicSwapIf",
       {Value, Value, Value, Number, Number, Text},
       atomicSwapIf},
      {"fence", {Number, Text}, fence},
  };
  return Table;
}

} // namespace lanes
