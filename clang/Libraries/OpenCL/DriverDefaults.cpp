#include "Libraries/OpenCL/DriverDefaults.h"
#include "Frontend/Session.h"
#include "Libraries/OpenCL/DeviceLibrary.h"
#include "Libraries/OpenCL/LibraryChoices.h"
#include "Libraries/OpenCL/Rocm.h"
#include "clang/Basic/LLVM.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Types.h"
#include "clang/Options/Options.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/TargetParser/Triple.h"

using namespace clang;
using namespace clang::options;
using namespace llvm::opt;

namespace lanes::opencl {

static bool isOpenCLInput(driver::types::ID Type) {
  using namespace driver::types;
  return llvm::is_contained(
      {TY_CL, TY_PP_CL, TY_CLCXX, TY_PP_CLCXX, TY_CLHeader}, Type);
}

static SmallVector<driver::types::ID> inputTypes(const InputArgList &Parsed) {
  namespace types = driver::types;
  SmallVector<types::ID> Types;
  types::ID Stated = types::TY_Nothing;
  for (const Arg *Argument : Parsed.filtered(OPT_x, OPT_INPUT, OPT__DASH_DASH))
    for (const char *Value : Argument->getValues()) {
      if (Argument->getOption().matches(OPT_x))
        Stated = types::lookupTypeForTypeSpecifier(Value);
      else
        Types.push_back(Stated != types::TY_Nothing
                            ? Stated
                            : types::lookupTypeForExtension(
                                  llvm::sys::path::extension(Value).substr(1)));
    }
  return Types;
}

/// Whether the inputs become a code object, and nothing else joins them.
static bool linksInputsAlone(const InputArgList &Parsed) {
  return !Parsed.hasArg(OPT_Action_Group, OPT_emit_llvm, OPT_r, OPT_config) &&
         llvm::none_of(Parsed, [](const Arg *Argument) {
           return Argument->getOption().hasFlag(LinkerInput);
         });
}

static bool allowsFullLto(const InputArgList &Parsed) {
  const Arg *Choice = Parsed.getLastArg(OPT_flto_EQ, OPT_fno_lto);
  return !Choice || Choice->containsValue("full");
}

static bool choosesLibrary(const InputArgList &Parsed) {
  return Parsed.hasArg(OPT_offloadlib, OPT_no_offloadlib, OPT_nostdlib,
                       OPT_rocm_path_EQ, OPT_rocm_device_lib_path_EQ,
                       OPT_libclc_lib_EQ) ||
         environmentNamesRocm();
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
  SmallVector<driver::types::ID> Inputs = inputTypes(Parsed);
  if (!Target.isAMDGCN() || Target.getOS() != llvm::Triple::AMDHSA ||
      (llvm::none_of(Inputs, isOpenCLInput) && !Parsed.hasArg(OPT_cl_std_EQ)))
    return;
  SmallVector<const char *> Defaults = {"--start-no-unused-arguments"};
  if (!choosesLibrary(Parsed))
    Defaults.append({"-nogpulib", "-fplugin-arg-lanes-gpulib"});
  bool IsOnlySource = Inputs.size() == 1 && isOpenCLInput(Inputs[0]) &&
                      Inputs[0] != driver::types::TY_CLHeader &&
                      linksInputsAlone(Parsed);
  if (IsOnlySource)
    Defaults.push_back("-fplugin-arg-lanes-only-source");
  // The back end gives a kernel the registers, the local memory and the printf
  // formats of only those callees that it sees.
  if (Inputs.size() > 1 && llvm::all_of(Inputs, isOpenCLInput) &&
      linksInputsAlone(Parsed) && allowsFullLto(Parsed))
    Defaults.append({"-flto", "-fplugin-arg-lanes-merged-sources"});
  if (!Parsed.hasArg(OPT_fuse_ld_EQ, OPT_ld_path_EQ, OPT_B)) {
    Defaults.push_back(
        Strings.save("--ld-path=" + Folder + "/lanes-lld").data());
    // One object is linked sooner than a thread starts.
    if (IsOnlySource)
      Defaults.push_back("-Wl,--threads=1");
  }
  Defaults.push_back("--end-no-unused-arguments");
  // They come first, so that the user's own overrule them.
  Arguments.insert(Arguments.begin() + 1, Defaults.begin(), Defaults.end());
}

void forwardLibraryChoices(driver::Compilation &Jobs) {
  const ArgList &Flags = Jobs.getArgs();
  for (driver::Command &Job : Jobs.getJobs()) {
    if (!llvm::is_contained(Job.getArguments(), DefaultLibraryArgument))
      continue;
    ArgStringList Arguments = Job.getArguments();
    for (const std::string &Choice : libraryChoices(Flags))
      Arguments.append({Flags.MakeArgString("-plugin-arg-" + PluginName),
                        Flags.MakeArgString(ChoiceArgument + Choice)});
    Job.replaceArguments(std::move(Arguments));
  }
}

} // namespace lanes::opencl
