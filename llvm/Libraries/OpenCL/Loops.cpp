// The branches and loops of OpenCL's copies, collectives and atomics.

#include "Lowering/Loops.h"
#include "Libraries/OpenCL/Hooks.h"
#include "Libraries/OpenCL/Scratch.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace lanes::opencl {

static Outcome storeIf(const Step &S) {
  Gap Blocks(S.Builder);
  BasicBlock *Store = Blocks.addBlock();
  S.Builder.CreateCondBr(S[0].Val, Store, Blocks.After);
  S.Builder.SetInsertPoint(Store);
  S.Builder.CreateAlignedStore(S[1].Val, S[2].Val, S[2].PointeeAlign);
  S.Builder.CreateBr(Blocks.After);
  return S.nothing();
}

static Outcome copy(const Step &S) {
  IRBuilderBase &Builder = S.Builder;
  Type *Element = S[0].Ty;
  const Operand &To = S[1], &From = S[3];
  loop(Builder, S[5].Val, S[6].Val, S[7].Val, nullptr,
       [&](Value *Index, Value *) {
         auto Place = [&](const Operand &Base, const Operand &Stride) {
           return Builder.CreateGEP(
               Element, Base.Val,
               Builder.CreateMul(Index, S.adapt(Stride, Index->getType())));
         };
         Value *Moved = Builder.CreateAlignedLoad(Element, Place(From, S[4]),
                                                  From.PointeeAlign);
         return Builder.CreateAlignedStore(Moved, Place(To, S[2]),
                                           To.PointeeAlign);
       });
  return S.nothing();
}

static Outcome scratch(const Step &S) {
  Operand Result = Operand::of(getOrInsertScratch(S.module()));
  Result.Pointee = S.Builder.getInt64Ty();
  Result.PointeeAlign = Align(8);
  return Result;
}

ArrayRef<Operation> loopHooks() {
  using enum Slot;
  static constexpr Operation Table[] = {
      {"opencl.storeIf", {Value, Value, Value}, storeIf},
      {"opencl.copy", {Type, Values}, copy},
      {"opencl.scratch", {}, scratch},
  };
  return Table;
}

} // namespace lanes::opencl
