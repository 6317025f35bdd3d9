#include "Reproducers.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Timer.h"

using namespace clang;
using namespace clang::driver;

namespace lanes {

using Level = Driver::ReproLevel;
using Outcome = Driver::CommandStatus;
/// A job that failed, after its status.
using Failure = std::pair<int, const Command *>;

/// Empty after an error.
static std::optional<Level> askedLevel(const Compilation &Jobs) {
  const auto *Flag = Jobs.getArgs().getLastArg(options::OPT_gen_reproducer_eq);
  if (!Flag)
    return Level::OnCrash;
  auto Asked = llvm::StringSwitch<std::optional<Level>>(Flag->getValue())
                   .Case("always", Level::Always)
                   .Case("crash", Level::OnCrash)
                   .Case("error", Level::OnError)
                   .Case("off", Level::Off)
                   .Default(std::nullopt);
  if (!Asked)
    llvm::errs() << "Unknown value for " << Flag->getSpelling() << ": '"
                 << Flag->getValue() << "'\n";
  return Asked;
}

/// A signal, or the status of a fatal error in the back end.
static bool isCrash(const Failure &Job) {
  return Job.first < 0 || Job.first == 70 || Job.first > 128;
}

int runWithReproducers(Driver &TheDriver, Compilation &Jobs) {
  std::optional<Level> When = askedLevel(Jobs);
  if (!When)
    return 1;
  SmallVector<Failure, 4> Failures;
  int Status =
      Jobs.containsError() ? 1 : TheDriver.ExecuteCompilation(Jobs, Failures);
  if (llvm::sys::Process::GetEnv("FORCE_CLANG_DIAGNOSTICS_CRASH")) {
    When = Level::Always;
    llvm::errs() << llvm::getBugReportMsg();
  }
  if (Jobs.getJobs().empty())
    return Status;

  Outcome Worst = Outcome::Ok;
  const Command *Blamed = &*Jobs.getJobs().begin();
  for (const Failure &Job : Failures) {
    Status = Status ? Status : Job.first;
    Blamed = Job.second;
    Worst = isCrash(Job) ? Outcome::Crash : Outcome::Error;
    if (Worst == Outcome::Crash) {
      // Its timers are in stack frames that are gone.
      llvm::BuryPointer(llvm::TimerGroup::acquireTimerGlobals());
      break;
    }
  }
  return TheDriver.maybeGenerateCompilationDiagnostics(Worst, *When, Jobs,
                                                       *Blamed)
             ? 1
             : Status;
}

} // namespace lanes
