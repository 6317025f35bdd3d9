#include "Libraries/Arm/Native/MathsLibrary.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Job.h"
#include "clang/Driver/Tool.h"
#include "clang/Options/Options.h"

using namespace clang;

namespace lanes::arm {

void linkMathsLibrary(driver::Compilation &Jobs) {
  if (llvm::none_of(
          Jobs.getArgs().filtered(options::OPT_fplugin_arg),
          [](const llvm::opt::Arg *Flag) {
            return StringRef(Flag->getValue()).starts_with("lanes-arm=");
          }))
    return;
  for (driver::Command &Job : Jobs.getJobs()) {
    llvm::opt::ArgStringList Arguments = Job.getArguments();
    auto *OfC = llvm::find(Arguments, StringRef("-lc"));
    if (!Job.getCreator().isLinkJob() || OfC == Arguments.end())
      continue;
    Arguments.insert(OfC, "-lm");
    Job.replaceArguments(std::move(Arguments));
  }
}

} // namespace lanes::arm
