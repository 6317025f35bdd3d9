#include "Isolation.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Signals.h"
#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace lanes {

[[noreturn]] static void answer(int Pipe, StringRef Text, int Status) {
  raw_fd_ostream(Pipe, /*shouldClose=*/true) << Text;
  _exit(Status);
}

[[noreturn]] static void runChild(function_ref<std::string()> Work, int Pipe,
                                  rlim_t Seconds) {
  // A crash is an answer here: it needs no backtrace and no core file.
  sys::unregisterHandlers();
  dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
  rlimit NoCore = {0, 0}, Time = {Seconds, Seconds + 1};
  setrlimit(RLIMIT_CORE, &NoCore);
  setrlimit(RLIMIT_CPU, &Time);
  install_fatal_error_handler(
      [](void *Pipe, const char *Reason, bool) {
        answer(*static_cast<int *>(Pipe), Reason, 1);
      },
      &Pipe);
  answer(Pipe, Work(), 0);
}

Expected<std::string> isolate(function_ref<std::string()> Work,
                              std::chrono::seconds CpuTime) {
  int Pipe[2];
  pid_t Child = pipe(Pipe) ? -1 : fork();
  if (Child < 0)
    reportFatalUsageError("cannot start a process: " +
                          Twine(errnoAsErrorCode().message()));
  if (!Child)
    runChild(Work, Pipe[1], CpuTime.count());
  close(Pipe[1]);
  SmallString<0> Text;
  Error Unread = sys::fs::readNativeFileToEOF(Pipe[0], Text);
  close(Pipe[0]);
  int Status = 0;
  waitpid(Child, &Status, 0);
  if (Unread)
    return Unread;
  if (WIFSIGNALED(Status))
    return createStringError(WTERMSIG(Status) == SIGXCPU
                                 ? "LLVM's back end does not finish"
                                 : "LLVM's back end crashes");
  if (WEXITSTATUS(Status))
    return createStringError(Text.str().trim().split('\n').first);
  return Text.str().str();
}

} // namespace lanes
