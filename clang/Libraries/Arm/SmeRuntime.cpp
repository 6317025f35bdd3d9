#include "Libraries/Arm/SmeRuntime.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Job.h"
#include "clang/Driver/Tool.h"
#include "clang/Driver/ToolChain.h"
#include "clang/Options/Options.h"

using namespace clang;
using namespace clang::driver;
using namespace clang::options;

namespace lanes::arm {

static bool linksForLinux(const Command &Job) {
  const llvm::Triple &Target = Job.getCreator().getToolChain().getTriple();
  return Job.getCreator().isLinkJob() && Target.isOSLinux() &&
         Target.getArch() == llvm::Triple::aarch64;
}

void linkSmeRuntime(Compilation &Jobs, StringRef Folder) {
  const llvm::opt::ArgList &Flags = Jobs.getArgs();
  if (Flags.hasArgNoClaim(OPT_nostdlib, OPT_nodefaultlibs, OPT_nolibc, OPT_r))
    return;
  for (Command &Job : Jobs.getJobs()) {
    if (!linksForLinux(Job))
      continue;
    llvm::opt::ArgStringList Arguments;
    for (const char *Argument : Job.getArguments()) {
      Arguments.push_back(Argument);
      if (StringRef(Argument) == "-lgcc")
        Arguments.push_back(
            Flags.MakeArgString(Folder + "/aarch64-linux/liblanes_sme.a"));
    }
    Job.replaceArguments(std::move(Arguments));
  }
}

} // namespace lanes::arm
