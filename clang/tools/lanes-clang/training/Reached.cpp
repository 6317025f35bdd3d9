// Preloaded into a program, notes which of its functions run.
//
// Each function's first instruction becomes an illegal one, and the signal puts
// it back. LANES_FUNCTIONS names a file of their addresses, in rising order and
// as machine words. Those that run are appended to LANES_REACHED likewise.

#include <algorithm>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#ifdef __x86_64__
static constexpr char Illegal[] = {6};
#else
static constexpr char Illegal[] = {0, 0, 0, 0};
#endif

namespace {
struct Saved {
  char Bytes[sizeof Illegal];
};
} // namespace

static char **Functions, **End;
static Saved *Originals;
static int Log;

static void require(bool Holds, const char *What) {
  if (Holds)
    return;
  std::perror(What);
  _exit(1);
}

static void patch(char *Code, const char *Bytes) {
  std::memcpy(Code, Bytes, sizeof Illegal);
  __builtin___clear_cache(Code, Code + sizeof Illegal);
}

static void restore(int, siginfo_t *Fault, void *) {
  char **Found = std::lower_bound(Functions, End, Fault->si_addr);
  require(Found != End && *Found == Fault->si_addr, "illegal instruction");
  patch(*Found, Originals[Found - Functions].Bytes);
  require(write(Log, Found, sizeof *Found) > 0, "LANES_REACHED");
}

/// Keeps the program's own handler from replacing ours.
[[gnu::visibility("default")]] int sigaction(int Signal,
                                             const struct sigaction *New,
                                             struct sigaction *Old) noexcept {
  if (Signal == SIGILL && New && New->sa_sigaction != restore)
    New = nullptr;
  auto *Real =
      reinterpret_cast<decltype(&sigaction)>(dlsym(RTLD_NEXT, "sigaction"));
  return Real(Signal, New, Old);
}

[[gnu::constructor]] static void setTraps() {
  // The addresses mean nothing to a child.
  unsetenv("LD_PRELOAD");
  Log = open(getenv("LANES_REACHED"), O_WRONLY | O_CREAT | O_APPEND, 0666);
  int List = open(getenv("LANES_FUNCTIONS"), O_RDONLY);
  off_t Size = lseek(List, 0, SEEK_END);
  void *Mapped = mmap(nullptr, Size, PROT_READ, MAP_PRIVATE, List, 0);
  require(Mapped != MAP_FAILED, "LANES_FUNCTIONS");
  Functions = static_cast<char **>(Mapped);
  End = Functions + (Size / sizeof(char *));
  Originals = new Saved[End - Functions];

  char *Page =
      *Functions - (reinterpret_cast<uintptr_t>(*Functions) % getpagesize());
  require(!mprotect(Page, End[-1] + sizeof Illegal - Page,
                    PROT_READ | PROT_WRITE | PROT_EXEC),
          "making the code writable");
  for (char **Each = Functions; Each != End; ++Each) {
    std::memcpy(&Originals[Each - Functions], *Each, sizeof Illegal);
    patch(*Each, Illegal);
  }
  struct sigaction Action = {};
  Action.sa_sigaction = restore;
  Action.sa_flags = SA_SIGINFO;
  require(!sigaction(SIGILL, &Action, nullptr), "sigaction");
}
