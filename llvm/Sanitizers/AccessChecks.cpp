#include "Sanitizers/AccessChecks.h"
#include "Sanitizers/LaneLoop.h"
#include "Sanitizers/ShadowMoves.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace lanes {
namespace {

struct Runtime {
  Attribute::AttrKind Marks;
  /// Becomes false if it is inlined into a function that lacks that attribute.
  Intrinsic::ID IsOn;
  /// Each takes an address and a size.
  StringLiteral Read, Write;
  /// Whether they take the address as an integer, and have `_noabort` forms.
  bool IsOfAddresses;
  /// If set, it gives the first bad address or zero, and the others only
  /// report. From the start of a range, ASan cannot name the kind of fault.
  StringLiteral Search = "";
};

} // namespace

static const Runtime &runtimeOf(Sanitizer Active) {
  static constexpr Runtime Table[] = {
      {Attribute::SanitizeAddress, Intrinsic::allow_sanitize_address,
       "__asan_report_load_n", "__asan_report_store_n", true,
       "__asan_region_is_poisoned"},
      {Attribute::SanitizeAddress, Intrinsic::allow_sanitize_address,
       "__asan_loadN", "__asan_storeN", true},
      {Attribute::SanitizeHWAddress, Intrinsic::allow_sanitize_hwaddress,
       "__hwasan_loadN", "__hwasan_storeN", true},
      {Attribute::SanitizeThread, Intrinsic::allow_sanitize_thread,
       "__tsan_read_range", "__tsan_write_range", false},
      {Attribute::SanitizeMemory, Intrinsic::allow_sanitize_memory,
       "__msan_check_mem_is_initialized", "__msan_unpoison", false}};
  return Table[Active.Kind - Sanitizer::Address];
}

std::unique_ptr<AccessChecks>
AccessChecks::create(Module &Into, const Catalog &Libraries, Sanitizer Active) {
  if (Active.Kind == Sanitizer::None || Into.getTargetTriple().isGPU())
    return nullptr;
  return std::make_unique<AccessChecks>(Into, Libraries, Active);
}

void AccessChecks::adopt(Function &Made) const {
  Made.addFnAttr(runtimeOf(Active).Marks);
}

/// What is built next runs only if \p Test holds.
static void enterIf(IRBuilderBase &Builder, Value *Test) {
  Builder.SetInsertPoint(SplitBlockAndInsertIfThen(
      Test, Builder.GetInsertPoint(), /*Unreachable=*/false));
}

void AccessChecks::checkRanges(Instruction &Access, const Footprint &Piece,
                               ArrayRef<OperandBundleDef> Bundles) const {
  const Runtime &Library = runtimeOf(Active);
  IRBuilder<> Builder(&Access);
  // What an unchecked function writes is initialised all the same.
  if (Active.Kind != Sanitizer::Memory || !Piece.Writes)
    enterIf(Builder, Builder.CreateIntrinsic(Library.IsOn, {}));
  std::string Name = (Piece.Writes ? Library.Write : Library.Read).str();
  if (Library.IsOfAddresses && Active.Recovers)
    Name += "_noabort";
  forEachRange(Builder, Piece, [&](Value *Address, Value *Size) {
    auto Call = [&](StringRef Callee, Type *Returns) {
      CallInst *Made = Builder.CreateCall(
          Access.getModule()->getOrInsertFunction(
              Callee, Returns, Address->getType(), Size->getType()),
          {Address, Size}, Bundles);
      Made->setDoesNotThrow();
      // A report names the line that called.
      Made->setCannotMerge();
      Made->setTailCallKind(CallInst::TCK_NoTail);
      return Made;
    };
    if (!Library.Search.empty()) {
      Address = Call(Library.Search, Address->getType());
      enterIf(Builder, Builder.CreateIsNotNull(Address));
    }
    if (Library.IsOfAddresses)
      Address = Builder.CreatePtrToInt(Address, Size->getType());
    Call(Name, Builder.getVoidTy());
  });
}

/// A lowering also has plain accesses to tables and temporaries of its own.
static bool isPrivate(const Instruction &Access, ArrayRef<Operand> Arguments) {
  const Value *Address = getLoadStorePointerOperand(&Access);
  return Address && none_of(Arguments, [&](const Operand &X) {
           return X.Val && X.Ty->isPointerTy() &&
                  getUnderlyingObject(X.Val, 0) ==
                      getUnderlyingObject(Address, 0);
         });
}

void AccessChecks::add(const CallInst &Call, ArrayRef<Operand> Arguments,
                       ArrayRef<WeakVH> Lowered) {
  const Function &Caller = *Call.getFunction();
  bool IsMSan = Active.Kind == Sanitizer::Memory;
  if (Caller.hasFnAttribute(Attribute::DisableSanitizerInstrumentation) ||
      (!IsMSan && !Caller.hasFnAttribute(runtimeOf(Active).Marks)))
    return;
  SmallVector<OperandBundleDef, 1> Funclet;
  if (auto Bundle = Call.getOperandBundle(LLVMContext::OB_funclet))
    Funclet.emplace_back(*Bundle);

  for (Value *Made : Lowered) {
    auto *Access = cast_or_null<Instruction>(Made);
    if (!Access || !Access->mayReadOrWriteMemory() ||
        Access->hasMetadata(LLVMContext::MD_nosanitize) ||
        isPrivate(*Access, Arguments))
      continue;
    Footprints Pieces = IsMSan ? Footprints() : genericFootprints(*Access);
    if (auto *Special = dyn_cast<CallInst>(Access); Special && Pieces.empty())
      Pieces = Tables.find(*Special);
    if (Pieces.empty() || (IsMSan && Pieces[0].Part == Footprint::KnownToMSan))
      continue;
    if (IsMSan && Pieces[0].Part != Footprint::HiddenState) {
      moveByElements(*Access, Pieces);
      continue;
    }
    for (const Footprint &Piece : Pieces)
      checkRanges(*Access, Piece, Funclet);
    if (!IsMSan)
      Access->setNoSanitizeMetadata();
  }
}

} // namespace lanes
