#include "Libraries/OpenCL/Rocm.h"
#include "clang/Basic/DiagnosticDriver.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/RocmInstallationDetector.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Options/Options.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace clang;

namespace lanes::opencl {

static bool isWave64(const CompilerInstance &Compiler) {
  return !Compiler.getTargetOpts().FeatureMap.lookup("wavefrontsize32");
}

bool environmentNamesRocm() {
  return llvm::any_of(
      ArrayRef<StringRef>{"ROCM_PATH", "HIP_DEVICE_LIB_PATH"},
      [](StringRef Variable) {
        return !llvm::sys::Process::GetEnv(Variable).value_or("").empty();
      });
}

DeviceFiles findDeviceFiles(CompilerInstance &Compiler,
                            const LibraryChoices &Choices) {
  llvm::opt::InputArgList Flags =
      Choices.empty() ? llvm::opt::InputArgList() : parseDriverFlags(Choices);
  if (Flags.hasArg(options::OPT_no_offloadlib))
    return {};
  const HeaderSearchOptions &Search = Compiler.getHeaderSearchOpts();
  const TargetOptions &Target = Compiler.getTargetOpts();
  // The search starts beside Clang, whose resources are in lib/clang/22.
  SmallString<128> Clang(Search.ResourceDir);
  llvm::sys::path::append(Clang, "../../../bin/clang");
  llvm::sys::path::remove_dots(Clang, /*remove_dot_dot=*/true);
  driver::Driver Stock(Clang, Target.Triple, Compiler.getDiagnostics());
  Stock.SysRoot = StringRef(Search.Sysroot).rtrim('/');
  Stock.ResourceDir = Search.ResourceDir;
  driver::RocmInstallationDetector Rocm(Stock, Compiler.getTarget().getTriple(),
                                        Flags,
                                        /*DetectHIPRuntime=*/false);
  Rocm.detectDeviceLibrary();
  if (!Rocm.hasDeviceLibrary()) {
    if (!Choices.empty() || environmentNamesRocm())
      Stock.Diag(diag::err_drv_no_rocm_device_lib) << 0;
    return {{LANES_OCML}};
  }

  driver::DeviceLibABIVersion Abi(Target.CodeObjectVersion);
  StringRef Gpu = Rocm.getLibDeviceFile(llvm::AMDGPU::getArchNameAMDGCN(
      llvm::AMDGPU::parseArchAMDGCN(Target.CPU)));
  if (Gpu.empty() ||
      (Abi.requiresLibrary() && Rocm.getABIVersionPath(Abi).empty()))
    return {{Rocm.getOCMLPath().str()}};
  return {{Rocm.getOpenCLPath().str(), Rocm.getOCMLPath().str(),
           Rocm.getOCKLPath().str(),
           Rocm.getWavefrontSize64Path(isWave64(Compiler)).str(), Gpu.str()},
          /*IsWholeRocm=*/true};
}

void defineControls(llvm::Module &Module, const CompilerInstance &Compiler) {
  const LangOptions &Language = Compiler.getLangOpts();
  const CodeGenOptions &Code = Compiler.getCodeGenOpts();
  const TargetOptions &Target = Compiler.getTargetOpts();
  // With no GPU this is zero, which picks the code that all of them run.
  llvm::AMDGPU::IsaVersion Isa = llvm::AMDGPU::getIsaVersion(Target.CPU);
  const std::pair<StringRef, unsigned> Controls[] = {
      {"__oclc_ABI_version", Target.CodeObjectVersion},
      {"__oclc_ISA_version",
       (Isa.Major * 1000) + (Isa.Minor * 100) + Isa.Stepping},
      {"__oclc_correctly_rounded_sqrt32", Code.OpenCLCorrectlyRoundedDivSqrt},
      {"__oclc_daz_opt", Code.FP32DenormalMode.inputsAreZero()},
      {"__oclc_finite_only_opt", Language.NoHonorInfs && Language.NoHonorNaNs},
      {"__oclc_unsafe_math_opt", Language.UnsafeFPMath},
      {"__oclc_wavefrontsize64", isWave64(Compiler)}};
  for (auto [Name, Value] : Controls)
    if (llvm::GlobalVariable *Control = Module.getNamedGlobal(Name);
        Control && Control->isDeclaration() &&
        Control->getValueType()->isIntegerTy()) {
      Control->setInitializer(
          llvm::ConstantInt::get(Control->getValueType(), Value));
      Control->setConstant(true);
      Control->setLinkage(llvm::GlobalValue::InternalLinkage);
    }
}

} // namespace lanes::opencl
