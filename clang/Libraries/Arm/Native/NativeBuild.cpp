#include "Libraries/Arm/Native/NativeBuild.h"
#include "Declare/Environment.h"
#include "Libraries/Arm/FixedLength.h"
#include "Libraries/Arm/GuestAssembly.h"
#include "Libraries/Arm/LongVectors.h"
#include "Libraries/Arm/Native/NativeTarget.h"
#include "Libraries/Arm/Widening/Passes.h"
#include "Lowering/Guest.h"
#include "Lowering/Placeholder.h"
#include "Lowering/Thunk.h"
#include "clang/Basic/DiagnosticFrontend.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"

using namespace clang;

namespace lanes::arm {

static constexpr unsigned ShortestBits = 128, LongestBits = 2048;

/// There is one vector length and no ZA, so SME's keywords change nothing.
static constexpr llvm::StringLiteral OwnMacros = R"(#define __LANES_NATIVE__ 1
#define __arm_streaming
#define __arm_streaming_compatible
#define __arm_locally_streaming
#define __arm_agnostic(...)
#define __arm_new(...)
#define __arm_in(...)
#define __arm_out(...)
#define __arm_inout(...)
#define __arm_preserves(...)
)";

bool NativeBuild::takeArgument(StringRef Argument) {
  if (Argument == "generic-meanings")
    return IsGeneric = true;
  auto [Name, Value] = Argument.split('=');
  if (Name != "arm" && Name != "sve-bits")
    return false;
  (Name == "arm" ? Architecture : Bits) = Value;
  return true;
}

static void reject(DiagnosticsEngine &Diags, StringRef Option, StringRef Value,
                   StringRef Why) {
  Diags.Report(Diags.getCustomDiagID(DiagnosticsEngine::Fatal,
                                     "invalid '-fplugin-arg-lanes-%0=%1': %2"))
      << Option << Value << Why;
}

/// -D, -U and a host that is an Arm overrule \p Macros.
static void predefine(Preprocessor &PP, StringRef Macros) {
  std::string Text = "# 1 \"<built-in>\" 3\n";
  if (PP.getPredefinesFileID().isInvalid())
    return PP.setPredefines(Text + Macros.str() + PP.getPredefines());
  for (StringRef Line : llvm::split(Macros, '\n')) {
    StringRef Name = Line.split(' ').second.split(' ').first;
    if (!PP.isMacroDefined(Name) &&
        !llvm::is_contained(PP.getPreprocessorOpts().Macros,
                            std::pair(Name.str(), /*IsUndefined=*/true)))
      Text += (Line + "\n").str();
  }
  FileID File = PP.getSourceManager().createFileID(
      llvm::MemoryBuffer::getMemBufferCopy(Text, "<built-in>"),
      SrcMgr::C_System, 0, 0,
      PP.getSourceManager().getLocForStartOfFile(PP.getPredefinesFileID()));
  PP.EnterSourceFile(File, nullptr, {});
}

void NativeBuild::start(CompilerInstance &Compiler) {
  Diags = &Compiler.getDiagnostics();
  unsigned Length = ShortestBits;
  if (Bits && (StringRef(*Bits).getAsInteger(10, Length) ||
               !llvm::isPowerOf2_32(Length) || Length < ShortestBits ||
               Length > LongestBits))
    return reject(*Diags, "sve-bits", *Bits,
                  "the length must be 128, 256, 512, 1024 or 2048");
  if (Bits && !Architecture)
    return reject(*Diags, "sve-bits", *Bits,
                  "it needs an architecture too, such as "
                  "'-fplugin-arg-lanes-arm=armv9-a'");
  if (!Architecture)
    return;
  const llvm::Triple &Host = Compiler.getTarget().getTriple();
  if (!Host.isLittleEndian() || Host.isGPU())
    return reject(*Diags, "arm", *Architecture,
                  "'" + Host.str() + "' is not a little-endian CPU");
  Expected<GuestTarget> Guest = GuestTarget::create(*Architecture, *Diags);
  if (!Guest)
    return reject(*Diags, "arm", *Architecture, toString(Guest.takeError()));

  Options = &Compiler.getTarget().getTargetOpts();
  VScale = Length / ShortestBits;
  HostHasScalableVectors = Compiler.getTarget().hasFeature("zve32x");
  LangOptions &Language = Compiler.getLangOpts();
  Language.VScaleMin = Language.VScaleMax = VScale;
  predefine(Compiler.getPreprocessor(),
            OwnMacros.str() + Guest->macros(Language));
  installNativeTarget(Compiler, std::move(*Guest));
  Compiler.getCodeGenOpts().PassBuilderCallbacks.emplace_back(
      registerLongVectorPass);
  Compiler.getCodeGenOpts().PassBuilderCallbacks.emplace_back(
      registerWideningPasses);
  // The options that choose the folder of implicit modules have just changed.
  if (Language.Modules && Language.ImplicitModules) {
    HeaderSearch &Search = Compiler.getPreprocessor().getHeaderSearchInfo();
    Search.setModuleHash(Compiler.getInvocation().getModuleHash());
    Search.setModuleCachePath(Compiler.getSpecificModuleCachePath());
  }
  // Types with arm_sve_vector_bits are wider than x86-64's registers by design.
  if (VScale > 1)
    Diags->setSeverity(diag::warn_avx_calling_convention,
                       diag::Severity::Ignored, {});
}

/// A call through a pointer passes vectors as a call of any function does, so
/// what it points to must exist before that is settled.
static void addThunks(llvm::Module &Module, const Environment &Unit) {
  for (llvm::Function &Each : Module)
    if (Each.hasAddressTaken())
      if (auto Site = Placeholder::parse(Each.getName(), Unit.catalog()))
        addThunk(Each, Site->Callee, Unit.subtargets());
}

void NativeBuild::prepare(llvm::Module &Module, const Environment &Unit,
                          bool UsesSve) const {
  Guest::declare(Module, llvm::Triple::aarch64, VScale * ShortestBits,
                 IsGeneric);
  addGuestFeatures(Module, *Options);
  removeGuestAssembly(Module);
  if (!UsesSve && HostHasScalableVectors)
    return;
  addThunks(Module, Unit);
  if (llvm::Error Failure = fixVectorLength(Module, VScale))
    Diags->Report(Diags->getCustomDiagID(DiagnosticsEngine::Error, "%0"))
        << toString(std::move(Failure));
}

} // namespace lanes::arm
