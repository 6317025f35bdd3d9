// What meanings need beyond arithmetic: the host's instructions, constant
// tables, lanes that have no value, and state.

#include "Evaluator/OperationTable.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace lanes {

static constexpr int64_t MaxPieceBits = 4096;

/// (hostHas architecture, feature)
static Outcome hostHas(const Step &S) {
  Triple::ArchType Host = S.module().getTargetTriple().getArch();
  return Operand::of(S.Builder.getInt1(
      Triple::getArchTypePrefix(Host) == S.text(0) &&
      S.Known.has(format::ConditionKind::Feature, S.text(1))));
}

static unsigned lanesOf(Type *Ty) {
  auto *Vector = dyn_cast<FixedVectorType>(Ty);
  return Vector ? Vector->getNumElements() : 1;
}

/// \p Count lanes from \p First. Those past the end are poison.
static Value *takeLanes(IRBuilderBase &Builder, Value *From, unsigned First,
                        unsigned Count) {
  Type *Ty = From->getType();
  if (!Ty->isVectorTy())
    return Builder.CreateInsertElement(FixedVectorType::get(Ty, Count), From,
                                       uint64_t(0));
  if (Count == lanesOf(Ty))
    return From;
  unsigned Present = std::min(Count, lanesOf(Ty) - First);
  return Builder.CreateShuffleVector(
      From, createSequentialMask(First, Present, Count - Present));
}

/// (piecewise intrinsic, bits, Type, operands...)
static Outcome piecewise(const Step &S) {
  const Operand &Whole = S[2];
  if ((!Whole.isInteger() && !Whole.isFloat()) || Whole.Ty->isScalableTy())
    return wrongType("numbers of a known length", Whole.Ty);
  unsigned Lanes = lanesOf(Whole.Ty);
  int64_t PieceLanes = S.number(1) / Whole.Ty->getScalarSizeInBits();
  if (PieceLanes < 1 || S.number(1) > MaxPieceBits ||
      (Lanes % PieceLanes && PieceLanes % Lanes))
    return createStringError(printType(Whole.Ty) + " has no pieces of " +
                             Twine(S.number(1)) + " bits");
  Expected<Intrinsic::ID> ID = findIntrinsic(S.text(0));
  if (!ID)
    return ID.takeError();

  Type *Piece = FixedVectorType::get(Whole.Ty->getScalarType(), PieceLanes);
  SmallVector<Value *> Results;
  for (unsigned Index = 0; Index < divideCeil(Lanes, PieceLanes); ++Index) {
    SmallVector<Operand, 4> Operands(S.Operands.drop_front(3));
    for (Operand &X : Operands) {
      if (X.Literal || X.Ty->isVectorTy() != Whole.Ty->isVectorTy() ||
          (!X.isInteger() && !X.isFloat()))
        continue;
      unsigned Share = lanesOf(X.Ty) * PieceLanes / Lanes;
      if (!Share || X.Ty->isScalableTy())
        return wrongType("an operand that splits as the result does", X.Ty);
      X = X.with(takeLanes(S.Builder, X.Val, Index * Share, Share));
    }
    if (Error Failure = callIntrinsic(S, *ID, Piece, Operands)
                            .moveInto(Results.emplace_back()))
      return Failure;
  }
  if (Results.size() > 1)
    return Whole.with(concatenateVectors(S.Builder, Results));
  return Whole.with(
      Whole.Ty->isVectorTy()
          ? takeLanes(S.Builder, Results[0], 0, Lanes)
          : S.Builder.CreateExtractElement(Results[0], uint64_t(0)));
}

/// Calls with the same entries share one.
static GlobalVariable *tableOf(Module &Into, ArrayRef<Constant *> Entries,
                               ArrayRef<int64_t> Numbers) {
  auto *Ty = ArrayType::get(Entries[0]->getType(), Entries.size());
  Constant *Contents = ConstantArray::get(Ty, Entries);
  StringRef Bytes(reinterpret_cast<const char *>(Numbers.data()),
                  Numbers.size() * sizeof(int64_t));
  std::string Name = "lanes.table." + utohexstr(xxh3_64bits(Bytes));
  if (GlobalVariable *Earlier = Into.getNamedGlobal(Name);
      Earlier && Earlier->hasInitializer() &&
      Earlier->getInitializer() == Contents)
    return Earlier;
  auto *Table = new GlobalVariable(Into, Ty, true, GlobalValue::PrivateLinkage,
                                   Contents, Name);
  Table->setUnnamedAddr(GlobalValue::UnnamedAddr::Global);
  return Table;
}

/// (lookUp Element, indices, entries...)
static Outcome lookUp(const Step &S) {
  IRBuilderBase &Builder = S.Builder;
  Type *Element = S[0].Ty->getScalarType();
  if (!Element->isIntegerTy())
    return wrongType("a table of integers", Element);
  if (!S[1].isInteger() || S[1].Ty->isScalableTy())
    return wrongType("integers of a known length", S[1].Ty);
  SmallVector<int64_t, 0> Numbers;
  SmallVector<Constant *, 0> Entries;
  for (const Operand &X : S.Operands.drop_front(2)) {
    if (!X.Literal)
      return createStringError("each entry must be a number");
    Numbers.push_back(*X.Literal);
    Entries.push_back(cast<Constant>(S.adapt(X, Element)));
  }
  if (!isPowerOf2_64(Entries.size()))
    return createStringError("the number of entries must be a power of two");

  // A lane that has no value must not become a wild address.
  Value *Indices = isa<ConstantData>(S[1].Val) && !isa<UndefValue>(S[1].Val)
                       ? S[1].Val
                       : Builder.CreateFreeze(S[1].Val);
  GlobalVariable *Table =
      isa<Constant>(Indices) ? nullptr : tableOf(S.module(), Entries, Numbers);
  auto EntryAt = [&](Value *Index) -> Value * {
    Index = Builder.CreateAnd(
        Builder.CreateZExtOrTrunc(Index, Builder.getInt32Ty()),
        Entries.size() - 1);
    if (!Table)
      return Entries[cast<ConstantInt>(Index)->getZExtValue()];
    return Builder.CreateLoad(Element,
                              Builder.CreateInBoundsGEP(Element, Table, Index));
  };
  if (!S[1].Ty->isVectorTy())
    return S[0].with(EntryAt(Indices));
  Value *Found = PoisonValue::get(S[1].Ty->getWithNewType(Element));
  for (unsigned Lane = 0; Lane < lanesOf(S[1].Ty); ++Lane)
    Found = Builder.CreateInsertElement(
        Found, EntryAt(Builder.CreateExtractElement(Indices, Lane)), Lane);
  return S[0].with(Found);
}

/// (merge test, active, inactive)
static Outcome merge(const Step &S) {
  IRBuilderBase &Builder = S.Builder;
  Value *Inactive = S.adapt(S[2], S[1].Ty);
  if (const char *Problem =
          SelectInst::areInvalidOperands(S[0].Val, S[1].Val, Inactive))
    return createStringError(Problem);
  if (isa<UndefValue>(Inactive)) {
    Function &Caller = *Builder.GetInsertBlock()->getParent();
    if (!Caller.hasFnAttribute(Attribute::SanitizeMemory))
      return S[1];
    // MSan runs after the optimiser, which would fold an undef away.
    BasicBlock &Entry = Caller.getEntryBlock();
    Value *Unwritten = IRBuilder<>(&Entry, Entry.begin()).CreateAlloca(S[1].Ty);
    Inactive = Builder.CreateLoad(S[1].Ty, Unwritten, /*isVolatile=*/true);
  }
  return S[1].with(Builder.CreateSelect(S[0].Val, S[1].Val, Inactive));
}

/// (threadLocal Type, name)
static Outcome threadLocal(const Step &S) {
  Module &Into = S.module();
  Type *Ty = S[0].Ty;
  if (!isData(Ty) || Ty->isScalableTy() || Ty->isTargetExtTy())
    return wrongType("a type of known size", Ty);
  const DataLayout &Layout = Into.getDataLayout();
  // Files that are built for different vector lengths may share a program.
  std::string Name = ("__lanes_state_" + S.text(1) + "_" +
                      Twine(Layout.getTypeAllocSize(Ty).getFixedValue()))
                         .str();
  GlobalVariable *State = Into.getNamedGlobal(Name);
  if (!State) {
    State = new GlobalVariable(Into, Ty, false, GlobalValue::LinkOnceODRLinkage,
                               Constant::getNullValue(Ty), Name, nullptr,
                               GlobalValue::GeneralDynamicTLSModel);
    if (Into.getTargetTriple().supportsCOMDAT())
      State->setComdat(Into.getOrInsertComdat(Name));
  }
  if (!State->isThreadLocal())
    return createStringError("'" + Name + "' is already defined");
  Operand Pointer = S[0].with(S.Builder.CreateThreadLocalAddress(State));
  Pointer.Pointee = Ty;
  Pointer.PointeeAlign = Layout.getABITypeAlign(Ty);
  return Pointer;
}

ArrayRef<Operation> meaningOperations() {
  using enum Slot;
  static constexpr Operation Table[] = {
      {"hostHas", {Text, Text}, hostHas},
      {"piecewise", {Text, Number, Type, Values}, piecewise},
      {"lookUp", {Type, Value, Values}, lookUp},
      {"merge", {Value, Value, Value}, merge},
      {"threadLocal", {Type, Text}, threadLocal},
  };
  return Table;
}

} // namespace lanes
