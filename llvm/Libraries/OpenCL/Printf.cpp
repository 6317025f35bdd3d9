// The buffer starts with two words: how many bytes of records follow, and how
// many may. A record is the number of a format, and then its arguments.

#include "Libraries/OpenCL/Printf.h"
#include "Libraries/Amdgpu/Dispatch.h"
#include "Libraries/OpenCL/PrintfFormat.h"
#include "Lowering/Loops.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/xxhash.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace lanes::opencl {

static constexpr unsigned WordBytes = 4;
static constexpr unsigned HeaderBytes = 2 * WordBytes;
/// A call has a format for each set of them that may be empty.
static constexpr unsigned MaxCopiedStrings = 8;
/// The runtime keeps an array as long as the highest number.
static constexpr unsigned MergedNumbers = 4096;

/// Gives the address of \p Bytes in the buffer, and whether they fit. The count
/// may never pass the end, as the runtime reads all that it covers.
static std::pair<Value *, Value *> reserve(IRBuilderBase &Builder,
                                           unsigned Bytes) {
  Value *Buffer = amdgpu::loadPrintfBuffer(Builder);
  Type *Word = Builder.getInt32Ty();
  SyncScope::ID Device = Builder.getContext().getOrInsertSyncScopeID("agent");
  Value *Limit =
      Builder.CreateLoad(Word, Builder.CreateConstGEP1_32(Word, Buffer, 1));
  LoadInst *First = Builder.CreateLoad(Word, Buffer);
  First->setAtomic(AtomicOrdering::Monotonic, Device);
  Value *Fits = nullptr;
  Value *Used = repeat(Builder, First, [&](Value *Seen) -> Turn {
    Value *Wanted = Builder.CreateAdd(Seen, Builder.getInt32(Bytes));
    Fits = Builder.CreateICmpULE(
        Builder.CreateAdd(Wanted, Builder.getInt32(HeaderBytes)), Limit);
    Value *Swap = Builder.CreateAtomicCmpXchg(
        Buffer, Seen, Builder.CreateSelect(Fits, Wanted, Seen),
        Align(WordBytes), AtomicOrdering::Monotonic, AtomicOrdering::Monotonic,
        Device);
    Value *Lost = Builder.CreateNot(Builder.CreateExtractValue(Swap, 1));
    return {Builder.CreateExtractValue(Swap, 0), Builder.CreateAnd(Fits, Lost)};
  });
  Value *Offset = Builder.CreateAdd(Used, Builder.getInt32(HeaderBytes));
  return {Builder.CreatePtrAdd(
              Buffer, Builder.CreateZExt(Offset, Builder.getInt64Ty())),
          Fits};
}

/// Gives the length of what it wrote before the terminator.
static Value *copyString(IRBuilderBase &Builder, const PrintfField &Field,
                         Value *To) {
  Value *Terminator = Builder.getInt8(0);
  return repeat(Builder, Builder.getInt32(0), [&](Value *Index) -> Turn {
    Value *Read = Builder.CreateLoad(Builder.getInt8Ty(),
                                     Builder.CreatePtrAdd(Field.Data, Index));
    Value *IsLast =
        Builder.CreateICmpEQ(Index, Builder.getInt32(Field.Bytes - 1));
    Value *Character = Builder.CreateSelect(IsLast, Terminator, Read);
    Builder.CreateStore(Character, Builder.CreatePtrAdd(To, Index));
    return {Builder.CreateAdd(Index, Builder.getInt32(1)),
            Builder.CreateICmpNE(Character, Terminator)};
  });
}

static void write(IRBuilderBase &Builder, const PrintfRecord &Record,
                  unsigned FirstNumber, Value *Start) {
  Value *Number = Builder.getInt32(FirstNumber);
  Value *Place = Builder.CreatePtrAdd(Start, Builder.getInt32(WordBytes));
  unsigned Copied = 0;
  for (const PrintfField &Field : Record.Fields) {
    Value *Taken = Builder.getInt32(Field.Bytes);
    if (Field.IsCopied) {
      Value *Length = copyString(Builder, Field, Place);
      Value *IsEmpty = Builder.CreateIsNull(Length);
      Value *Head = Builder.CreateLoad(Builder.getInt32Ty(), Place);
      Builder.CreateStore(
          Builder.CreateSelect(IsEmpty, Builder.getInt32(' '), Head), Place);
      Number = Builder.CreateAdd(
          Number, Builder.CreateSelect(IsEmpty, Builder.getInt32(1 << Copied++),
                                       Builder.getInt32(0)));
      // The next field follows the string, and not the room for it.
      Taken = Builder.CreateAdd(Builder.CreateOr(Length, WordBytes - 1),
                                Builder.getInt32(1));
    } else {
      Builder.CreateAlignedStore(Field.Data, Place, Align(WordBytes));
    }
    Place = Builder.CreatePtrAdd(Place, Taken);
  }
  Builder.CreateStore(Number, Start);
}

namespace {

/// The formats of a module, as the back end puts them in the code object.
class FormatTable {
public:
  FormatTable(Module &Into, bool WillBeMerged)
      : Into(Into), WillBeMerged(WillBeMerged),
        Next(1 + (WillBeMerged
                      ? xxh3_64bits(Into.getSourceFileName()) % MergedNumbers
                      : 0)) {}

  unsigned next() const { return Next; }

  void add(const std::string &Description) {
    std::string Number = utostr(Next++);
    LLVMContext &Context = Into.getContext();
    MDString *Entry = MDString::get(Context, Number + ":" + Description);
    Into.getOrInsertNamedMetadata("llvm.printf.fmts")
        ->addOperand(MDNode::get(Context, Entry));
    // The link fails if another file has given the number to another format.
    if (WillBeMerged)
      Into.addModuleFlag(
          Module::Error,
          "printf format " + Number + " (rename one of the files)", Entry);
  }

private:
  Module &Into;
  bool WillBeMerged;
  unsigned Next;
};

} // namespace

/// Gives the result of \p Call.
static Expected<Value *> lower(CallInst &Call, FormatTable &Formats) {
  IRBuilder<> Builder(&Call);
  Expected<PrintfRecord> Record = layOutPrintf(Builder, Call);
  if (!Record)
    return Record.takeError();
  unsigned Bytes = WordBytes, Copied = 0, FirstNumber = Formats.next();
  for (const PrintfField &Field : Record->Fields) {
    Bytes += Field.Bytes;
    Copied += Field.IsCopied;
  }
  if (Copied > MaxCopiedStrings)
    return createStringError("more than " + Twine(MaxCopiedStrings) +
                             " strings are not literals");
  for (unsigned Empty : seq(1U << Copied))
    Formats.add(Record->describe(Empty));

  auto [Start, Fits] = reserve(Builder, Bytes);
  Value *Result = Builder.CreateSExt(Builder.CreateNot(Fits), Call.getType());
  Builder.SetInsertPoint(
      SplitBlockAndInsertIfThen(Fits, &Call, /*Unreachable=*/false));
  write(Builder, *Record, FirstNumber, Start);
  return Result;
}

void lowerPrintf(Module &Module, bool WillBeMerged) {
  Function *Printf = Module.getFunction("printf");
  if (!Printf || !Printf->isDeclaration() || !Printf->arg_size() ||
      !Printf->getArg(0)->getType()->isPointerTy() ||
      !Printf->getReturnType()->isIntegerTy())
    return;
  SmallVector<CallInst *> Calls;
  for (Function &Caller : Module)
    for (Instruction &Each : instructions(Caller))
      if (auto *Call = dyn_cast<CallInst>(&Each);
          Call && Call->getCalledFunction() == Printf)
        Calls.push_back(Call);
  FormatTable Formats(Module, WillBeMerged);
  for (CallInst *Call : Calls) {
    Value *Result = PoisonValue::get(Call->getType());
    if (Error Failure = lower(*Call, Formats).moveInto(Result))
      Module.getContext().diagnose(DiagnosticInfoUnsupported(
          *Call->getFunction(),
          "in a call of 'printf', " + toString(std::move(Failure)),
          Call->getDebugLoc()));
    Call->replaceAllUsesWith(Result);
    Call->eraseFromParent();
  }
  if (Printf->use_empty())
    Printf->eraseFromParent();
}

} // namespace lanes::opencl
