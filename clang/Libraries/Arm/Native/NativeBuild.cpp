#include "Libraries/Arm/Native/NativeBuild.h"
#include "Libraries/Arm/FixedLength.h"
#include "Libraries/Arm/Native/NativeTarget.h"
#include "Lowering/Guest.h"
#include "clang/Basic/DiagnosticFrontend.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"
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
  // These come first, so that -D, -U and a host that is an Arm overrule them.
  Preprocessor &PP = Compiler.getPreprocessor();
  PP.setPredefines("# 1 \"<built-in>\" 3\n" + OwnMacros.str() +
                   Guest->macros(Language) + PP.getPredefines());
  installNativeTarget(Compiler, std::move(*Guest));
  // Types with arm_sve_vector_bits are wider than x86-64's registers by design.
  if (VScale > 1)
    Diags->setSeverity(diag::warn_avx_calling_convention,
                       diag::Severity::Ignored, {});
}

void NativeBuild::prepare(llvm::Module &Module, bool UsesSve) const {
  Guest::declare(Module, llvm::Triple::aarch64, VScale * ShortestBits,
                 IsGeneric);
  addGuestFeatures(Module, *Options);
  if (!UsesSve && HostHasScalableVectors)
    return;
  if (llvm::Error Failure = fixVectorLength(Module, VScale))
    Diags->Report(Diags->getCustomDiagID(DiagnosticsEngine::Error, "%0"))
        << toString(std::move(Failure));
}

} // namespace lanes::arm
