#include "Libraries/OpenCL/Bitcode.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace lanes::opencl {

namespace {

/// Clang's handler crashes on a message about a module that it did not load.
struct ErrorCollector : DiagnosticHandler {
  explicit ErrorCollector(std::string &Text) : Stream(Text) {}

  bool handleDiagnostics(const DiagnosticInfo &Info) override {
    DiagnosticPrinterRawOStream Printer(Stream);
    if (Info.getSeverity() == DS_Error)
      Info.print(Printer);
    return true;
  }

  raw_string_ostream Stream;
};

} // namespace

void compileAsModuleDoes(Function &Added) {
  Module &Home = *Added.getParent();
  auto Own = find_if(Home, [&](const Function &Each) {
    return !Each.isDeclaration() && &Each != &Added;
  });
  if (Own == Home.end())
    return;
  // The features that a function asks for guard code for other GPUs.
  StringRef Asked = Added.getFnAttribute("target-features").getValueAsString();
  for (StringRef Kind : {"target-cpu", "target-features", "denormal-fp-math",
                         "denormal-fp-math-f32"}) {
    Added.removeFnAttr(Kind);
    if (Own->hasFnAttribute(Kind))
      Added.addFnAttr(Own->getFnAttribute(Kind));
  }
  StringRef Given = Added.getFnAttribute("target-features").getValueAsString();
  if (!Asked.empty())
    Added.addFnAttr("target-features",
                    (Given + (Given.empty() ? "" : ",") + Asked).str());
}

/// Before LLVM 17 three generic intrinsics meant the bare instructions, so a
/// library of that time already scales their operands.
static void restoreBareInstructions(Function &Code) {
  static constexpr std::pair<Intrinsic::ID, Intrinsic::ID> Meanings[] = {
      {Intrinsic::exp2, Intrinsic::amdgcn_exp2},
      {Intrinsic::log2, Intrinsic::amdgcn_log},
      {Intrinsic::sqrt, Intrinsic::amdgcn_sqrt}};
  for (Instruction &Each : instructions(Code))
    if (auto *Call = dyn_cast<IntrinsicInst>(&Each);
        Call && Call->getType()->isFloatTy())
      for (auto [Generic, Bare] : Meanings)
        if (Call->getIntrinsicID() == Generic)
          Call->setCalledFunction(Intrinsic::getOrInsertDeclaration(
              Code.getParent(), Bare, {Call->getType()}));
}

static bool predatesLLVM17(MemoryBufferRef File) {
  std::string Producer =
      expectedToOptional(getBitcodeProducerString(File)).value_or("");
  StringRef Rest = Producer;
  unsigned Major = 0;
  return Rest.consume_front("LLVM") && !Rest.consumeInteger(10, Major) &&
         Major < 17;
}

static Expected<std::unique_ptr<Module>> readLazily(MemoryBufferRef File,
                                                    const Module &For) {
  auto Loaded = getLazyBitcodeModule(File, For.getContext());
  if (!Loaded)
    return Loaded;
  Module &Library = **Loaded;
  if (!Library.getTargetTriple().isAMDGCN())
    return createStringError("it is not for amdgcn");
  Library.setTargetTriple(For.getTargetTriple());
  Library.setDataLayout(For.getDataLayout());
  // Its language version and its flags are not the kernel's.
  for (NamedMDNode &Each : make_early_inc_range(Library.named_metadata()))
    Library.eraseNamedMetadata(&Each);
  return Loaded;
}

Error linkBitcode(Module &Into, StringRef Path) {
  LLVMContext &Context = Into.getContext();
  std::string Problem;
  scope_exit Restore([&, Clangs = Context.getDiagnosticHandler()]() mutable {
    Context.setDiagnosticHandler(std::move(Clangs));
  });
  Context.setDiagnosticHandler(std::make_unique<ErrorCollector>(Problem));

  auto File = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                    /*RequiresNullTerminator=*/false);
  if (!File)
    return errorCodeToError(File.getError());
  Expected<std::unique_ptr<Module>> Library = readLazily(**File, Into);
  if (!Library)
    return Library.takeError();
  bool IsOld = predatesLLVM17(**File);
  auto Adopt = [&](Module &, const StringSet<> &Names) {
    for (StringRef Name : Names.keys()) {
      GlobalValue *Added = Into.getNamedValue(Name);
      if (!Added || Added->isDeclaration() || Added->hasAppendingLinkage())
        continue;
      Added->setLinkage(GlobalValue::InternalLinkage);
      if (auto *Code = dyn_cast<Function>(Added)) {
        stripDebugInfo(*Code);
        compileAsModuleDoes(*Code);
        if (IsOld)
          restoreBareInstructions(*Code);
      }
    }
  };
  if (Linker::linkModules(Into, std::move(*Library), Linker::LinkOnlyNeeded,
                          Adopt))
    return createStringError(Problem);
  return Error::success();
}

} // namespace lanes::opencl
