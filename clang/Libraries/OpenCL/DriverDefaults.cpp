#include "Libraries/OpenCL/DriverDefaults.h"
#include "clang/Basic/LLVM.h"
#include "clang/Driver/Types.h"
#include "clang/Options/Options.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/TargetParser/Triple.h"

using namespace clang;
using namespace clang::options;
using namespace llvm::opt;

namespace lanes::opencl {

static bool hasOpenCLInput(const InputArgList &Parsed) {
  namespace types = driver::types;
  types::ID Stated = types::TY_Nothing;
  for (const Arg *Argument : Parsed.filtered(OPT_x, OPT_INPUT, OPT__DASH_DASH))
    for (const char *Value : Argument->getValues()) {
      if (Argument->getOption().matches(OPT_x))
        Stated = types::lookupTypeForTypeSpecifier(Value);
      else if (types::isOpenCL(
                   Stated != types::TY_Nothing
                       ? Stated
                       : types::lookupTypeForExtension(
                             llvm::sys::path::extension(Value).substr(1))))
        return true;
    }
  return Parsed.hasArg(OPT_cl_std_EQ);
}

static bool choosesLibrary(const InputArgList &Parsed) {
  return Parsed.hasArg(OPT_offloadlib, OPT_no_offloadlib, OPT_nostdlib,
                       OPT_rocm_path_EQ, OPT_rocm_device_lib_path_EQ,
                       OPT_libclc_lib_EQ) ||
         llvm::sys::Process::GetEnv("ROCM_PATH") ||
         llvm::sys::Process::GetEnv("HIP_DEVICE_LIB_PATH");
}

void addDriverDefaults(SmallVectorImpl<const char *> &Arguments,
                       llvm::StringSaver &Strings, llvm::StringRef Folder) {
  // Other compilations do not pay for parsing the arguments twice.
  if (llvm::none_of(Arguments, [](StringRef Argument) {
        return Argument.contains("amdhsa");
      }))
    return;
  unsigned MissingIndex = 0, MissingCount = 0;
  InputArgList Parsed = getDriverOptTable().ParseArgs(
      ArrayRef(Arguments).drop_front(), MissingIndex, MissingCount,
      llvm::opt::Visibility(ClangOption));
  llvm::Triple Target(
      llvm::Triple::normalize(Parsed.getLastArgValue(OPT_target)));
  if (!Target.isAMDGCN() || Target.getOS() != llvm::Triple::AMDHSA ||
      !hasOpenCLInput(Parsed))
    return;
  SmallVector<const char *> Defaults = {"--start-no-unused-arguments"};
  if (!choosesLibrary(Parsed))
    Defaults.append(
        {"-nogpulib",
         "-fplugin-arg-lanes-libclc=/usr/lib/clc/amdgcn-amd-amdhsa.bc"});
  if (!Parsed.hasArg(OPT_fuse_ld_EQ, OPT_B))
    Defaults.push_back(
        Strings.save("--ld-path=" + Folder + "/lanes-lld").data());
  Defaults.push_back("--end-no-unused-arguments");
  // They come first, so that the user's own overrule them.
  Arguments.insert(Arguments.begin() + 1, Defaults.begin(), Defaults.end());
}

} // namespace lanes::opencl
