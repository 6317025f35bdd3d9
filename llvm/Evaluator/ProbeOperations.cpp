// What the meaning of a speculative load needs, since it reads past objects.

#include "Evaluator/OperationTable.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace lanes {

/// Linux's madvise() fails with this advice where a read would fault.
static constexpr unsigned PopulateRead = 22;
static constexpr unsigned BadAddress = 14;
static constexpr int64_t PageSize = 4096;

/// By valgrind's client request RUNNING_ON_VALGRIND. On a real
/// processor the rotations come full circle and the result stays zero.
static Value *isUnderValgrind(IRBuilderBase &Builder, Module &Into) {
  if (!Into.getTargetTriple().isX86_64() || !Into.getTargetTriple().isOSLinux())
    return Builder.getFalse();
  Constant *Words = ConstantDataArray::get(
      Into.getContext(), ArrayRef<uint64_t>{0x1001, 0, 0, 0, 0, 0});
  StringRef Name = "lanes.valgrind_request";
  Value *Request = Into.getOrInsertGlobal(Name, Words->getType(), [&] {
    return new GlobalVariable(Into, Words->getType(), /*isConstant=*/true,
                              GlobalValue::PrivateLinkage, Words, Name);
  });
  Type *Word = Builder.getInt64Ty();
  CallInst *Answer = Builder.CreateCall(
      InlineAsm::get(
          FunctionType::get(Word, {Request->getType(), Word}, false),
          "rolq $$3, %rdi; rolq $$13, %rdi; rolq $$61, %rdi; rolq $$51, %rdi; "
          "xchgq %rbx, %rbx",
          "={rdx},{rax},0,~{flags}", /*hasSideEffects=*/false),
      {Request, Builder.getInt64(0)});
  Answer->setDoesNotAccessMemory();
  Answer->setDoesNotThrow();
  return Builder.CreateIsNotNull(Answer);
}

/// (isReadable pointer)
static Outcome isReadable(const Step &S) {
  IRBuilderBase &Builder = S.Builder;
  Module &Into = S.module();
  if (S[0].Ty != Builder.getPtrTy())
    return wrongType("a pointer", S[0].Ty);
  const Triple &Host = Into.getTargetTriple();
  if (!Host.isOSLinux())
    return Operand::of(Builder.getFalse());
  Type *Int = Builder.getInt32Ty();
  Type *Size = Builder.getIntPtrTy(Into.getDataLayout());
  Value *Errno = Builder.CreateCall(Into.getOrInsertFunction(
      Host.isAndroid() ? "__errno" : "__errno_location", S[0].Ty));
  Value *Saved = Builder.CreateLoad(Int, Errno);
  Value *Page = Builder.CreateIntrinsic(
      Intrinsic::ptrmask, {S[0].Ty, Size},
      {S[0].Val, ConstantInt::getSigned(Size, -PageSize)});
  Value *Status = Builder.CreateCall(
      Into.getOrInsertFunction("madvise", Int, S[0].Ty, Size, Int),
      {Page, ConstantInt::get(Size, 1), Builder.getInt32(PopulateRead)});
  // QEMU takes any advice. This call reads the page before it finds that there
  // is no such process, which valgrind would judge.
  Builder.CreateCall(
      Into.getOrInsertFunction("sched_setaffinity", Int, Int, Size, S[0].Ty),
      {Builder.getInt32(INT_MAX),
       Builder.CreateSelect(isUnderValgrind(Builder, Into),
                            ConstantInt::get(Size, 0),
                            ConstantInt::get(Size, 8)),
       Page});
  Value *WasRead = Builder.CreateICmpNE(Builder.CreateLoad(Int, Errno),
                                        Builder.getInt32(BadAddress));
  Builder.CreateStore(Saved, Errno);
  return Operand::of(Builder.CreateAnd(Builder.CreateIsNull(Status), WasRead));
}

/// (underValgrind)
static Outcome underValgrind(const Step &S) {
  return Operand::of(isUnderValgrind(S.Builder, S.module()));
}

/// (conceal x)
static Outcome conceal(const Step &S) {
  if (!isData(S[0].Ty))
    return wrongType("a type that fits in memory", S[0].Ty);
  BasicBlock &Entry = S.Builder.GetInsertBlock()->getParent()->getEntryBlock();
  Value *Slot = IRBuilder<>(&Entry, Entry.begin()).CreateAlloca(S[0].Ty);
  S.Builder.CreateStore(S[0].Val, Slot, /*isVolatile=*/true);
  return S[0].with(S.Builder.CreateLoad(S[0].Ty, Slot, /*isVolatile=*/true));
}

/// (unchecked access)
static Outcome unchecked(const Step &S) {
  if (auto *Access = dyn_cast<Instruction>(S[0].Val))
    Access->setNoSanitizeMetadata();
  return S[0];
}

ArrayRef<Operation> probeOperations() {
  using enum Slot;
  static constexpr Operation Table[] = {
      {"isReadable", {Value}, isReadable},
      {"underValgrind", {}, underValgrind},
      {"conceal", {Value}, conceal},
      {"unchecked", {Value}, unchecked},
  };
  return Table;
}

} // namespace lanes
