#include "Cache/Cache.h"
#include "Cache/Build.h"
#include "Cache/Use.h"
#include "Installation.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace lanes::cache {
namespace {

/// Finds or builds the entry for the includes of a job, and uses it.
class Search {
public:
  /// \p IsWanted says that the includes are known to recur.
  Search(Folder &Store, const Job &Work, bool IsWanted)
      : Store(Store), Work(Work), Key(Work.key()), IsWanted(IsWanted) {}

  Outcome run();
  /// Where fewer includes may do.
  const std::optional<Refusal> &refusal() const { return Refused; }
  bool hasBuilt() const { return HasBuilt; }

private:
  /// Empty if the entry is out of date.
  std::optional<Outcome> use(const Entry &Stored);
  Outcome build();

  Folder &Store;
  const Job &Work;
  std::string Key;
  bool IsWanted, HasBuilt = false;
  /// A hash of what is out of date.
  uint64_t Change = 0;
  std::optional<Refusal> Refused;
};

} // namespace

std::optional<Outcome> Search::use(const Entry &Stored) {
  Use Attempt(Work, Stored);
  if (std::optional<uint64_t> Found = Attempt.findChange()) {
    Change = *Found ^ Stored.Checksum;
    return std::nullopt;
  }
  if ((Refused = Stored.Refused))
    return Refused->Reason;
  // A file that was compiled twice is not, until it or its headers change.
  uint64_t Pair = Stored.Checksum ^ xxh3_64bits(Work.Source);
  for (Outcome Earlier : {Outcome::Messages, Outcome::HiddenUse})
    if (Store.hasNote(Pair + uint64_t(Earlier)))
      return Earlier;
  if (std::optional<Outcome> Doubt = Attempt.compile()) {
    Store.addNote(Pair + uint64_t(*Doubt));
    return Doubt;
  }
  // A pack may have been replaced before it was loaded.
  if (!Work.Options.getFrontendOpts().PluginArgs.empty() && Work.key() != Key)
    return Outcome::Changed;
  return HasBuilt ? Outcome::Built : Outcome::Hit;
}

Outcome Search::build() {
  HasBuilt = true;
  Entry Made = buildEntry(Work);
  if (Work.key() != Key)
    return Outcome::Changed;
  if (!Store.store(Key, Made.encode(Key)->getBuffer())) {
    Entry Excuse = {.Inputs = Made.Inputs,
                    .Refused = Refusal{Outcome::TooLarge, 0}};
    Store.store(Key, Excuse.encode(Key)->getBuffer());
  }
  return use(Made).value_or(Outcome::Changed);
}

Outcome Search::run() {
  Outcome Miss = Outcome::FirstSight;
  if (std::unique_ptr<MemoryBuffer> Bytes = Store.load(Key)) {
    std::optional<Entry> Stored = Entry::decode(std::move(Bytes), Key);
    if (std::optional<Outcome> Result = Stored ? use(*Stored) : std::nullopt)
      return *Result;
    Miss = Stored ? Outcome::Changed : Outcome::Damaged;
  }
  // An entry pays only if it is used again, so the first miss leaves a note.
  uint64_t Note = xxh3_64bits(Key) ^ Change ^ uint64_t(Miss);
  if (!IsWanted && !Store.hasNote(Note)) {
    Store.addNote(Note);
    return Miss;
  }
  return Store.claim(Note) ? build() : Outcome::Busy;
}

static Outcome attempt(Folder &Store, const clang::CompilerInvocation &Options,
                       ArrayRef<const char *> Arguments, StringRef File) {
  sys::fs::file_status Status;
  if (File == "-" || sys::fs::status(File, Status) || !is_regular_file(Status))
    return Outcome::NoIncludes;
  auto Source = MemoryBuffer::getFile(File, false, true, /*IsVolatile=*/true);
  if (!Source)
    return Outcome::NoIncludes;
  StringRef Text = (*Source)->getBuffer();
  Job Work = {Options, Arguments,
              File,    Status.getUniqueID(),
              Text,    {Text, Options.getLangOpts()}};
  Outcome Result = Outcome::NoIncludes;
  for (bool IsWanted = false; !Work.Includes.empty();) {
    Search Next(Store, Work, IsWanted);
    Result = Next.run();
    if (!Next.refusal())
      break;
    Work.Includes.cutAt(Next.refusal()->Offset);
    IsWanted = Next.hasBuilt();
  }
  return Result;
}

/// After a crash nothing in this process can be trusted.
static int compileInNewProcess(ArrayRef<const char *> Arguments) {
  sys::RunInterruptHandlers();
  unsetenv("LANES_CACHE");
  return sys::ExecuteAndWait(executablePath(),
                             to_vector_of<StringRef>(Arguments));
}

std::optional<int> compile(const clang::CompilerInvocation &Options,
                           ArrayRef<const char *> Arguments) {
  if (folderPath().empty())
    return std::nullopt;
  auto Store = expectedToOptional(Folder::open(folderPath(), true));
  if (!Store)
    return std::nullopt;
  StringRef File = Options.getFrontendOpts().Inputs.front().getFile();
  std::optional<Outcome> Result = reasonToBypass(Options);
  if (!Result) {
    ScopedFatalErrorHandler OnFatalError(
        [](void *, const char *, bool) { sys::Process::Exit(1); });
    CrashRecoveryContext::Enable();
    auto Guard = std::make_unique<CrashRecoveryContext>();
    if (!Guard->RunSafely(
            [&] { Result = attempt(**Store, Options, Arguments, File); })) {
      int OfCrash = Guard->RetCode;
      BuryPointer(std::move(Guard));
      (*Store)->count(Outcome::Crashed, File);
      // If that crashes too, LLVM does not say by which signal.
      int Status = compileInNewProcess(Arguments);
      return Status < 0 ? OfCrash : Status;
    }
  }
  (*Store)->count(*Result, File);
  if (Result == Outcome::Hit || Result == Outcome::Built)
    return 0;
  return std::nullopt;
}

} // namespace lanes::cache
