#include "Cache/Folder.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <csignal>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace llvm;

namespace lanes::cache {

/// LLVM prunes only the files whose names start with "llvmcache-".
static constexpr StringLiteral EntryPrefix = "llvmcache-lanes-";
/// The table of notes, and then the last file of each outcome.
static constexpr StringLiteral NotesName = "lanes-notes";
/// A byte for each compilation, which jobs append with no lock.
static constexpr StringLiteral OutcomesName = "lanes-outcomes";

static constexpr uint64_t DefaultLimit = 1 << 30;
static constexpr off_t NoteCount = 1 << 16, NameSize = 256,
                       MostOutcomes = 1 << 22;

static off_t placeOf(uint64_t Note) {
  return off_t(Note % NoteCount * sizeof Note);
}

static off_t placeOf(Outcome What) {
  return (NoteCount * off_t(sizeof(uint64_t))) + (off_t(What) * NameSize);
}

/// A limit on the size of files fails it as a full disk does, with no signal.
static bool put(int File, off_t Place, const void *Bytes, size_t Size) {
  struct sigaction Ignore = {}, Before;
  Ignore.sa_handler = SIG_IGN;
  sigaction(SIGXFSZ, &Ignore, &Before);
  bool IsWhole = pwrite(File, Bytes, Size, Place) == ssize_t(Size);
  sigaction(SIGXFSZ, &Before, nullptr);
  return IsWhole;
}

StringRef folderPath() { return getenv("LANES_CACHE"); }

Expected<uint64_t> sizeLimit() {
  StringRef Text = getenv("LANES_CACHE_SIZE");
  if (Text.empty())
    return DefaultLimit;
  std::optional<CachePruningPolicy> Policy = expectedToOptional(
      parseCachePruningPolicy("cache_size_bytes=" + Text.str()));
  if (!Policy || !Policy->MaxSizeBytes)
    return createStringError("LANES_CACHE_SIZE is '" + Text +
                             "', not a size such as 500m or 2g");
  return Policy->MaxSizeBytes;
}

static bool isEmpty(StringRef Path) {
  std::error_code Code;
  return sys::fs::directory_iterator(Path, Code) ==
             sys::fs::directory_iterator() &&
         !Code;
}

Expected<std::unique_ptr<Folder>> Folder::open(StringRef Path, bool MayCreate) {
  sys::fs::file_status Status;
  std::error_code Code = sys::fs::status(Path, Status);
  if (Code && MayCreate &&
      !sys::fs::create_directories(Path, true, sys::fs::owner_all))
    Code = sys::fs::status(Path, Status);
  if (Code)
    return createFileError(Path, Code);
  if (!sys::fs::is_directory(Status) || Status.getUser() != geteuid())
    return createStringError("'" + Path + "' is not a folder of yours");
  // One with other files in it has other uses.
  sys::fs::perms Private = Status.permissions() & sys::fs::owner_all;
  if (MayCreate && Status.permissions() != Private && isEmpty(Path))
    (void)sys::fs::setPermissions(Path, Private);
  return std::unique_ptr<Folder>(new Folder(Path));
}

Folder::~Folder() {
  if (Notes >= 0)
    close(*Notes);
}

std::string Folder::pathOf(const Twine &Name) const {
  return (Path + "/" + Name).str();
}

int Folder::openOwn(const Twine &Name, int Flags) const {
  int File = ::open(pathOf(Name).c_str(),
                    Flags | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, 0600);
  struct stat Status;
  if (File < 0 ||
      (!fstat(File, &Status) && S_ISREG(Status.st_mode) &&
       Status.st_uid == geteuid() && !(Status.st_mode & (S_IWGRP | S_IWOTH))))
    return File;
  close(File);
  return -1;
}

static std::unique_ptr<MemoryBuffer> readAndClose(int File) {
  if (File < 0)
    return nullptr;
  auto Bytes = MemoryBuffer::getOpenFile(File, "", -1, false);
  close(File);
  return Bytes ? std::move(*Bytes) : nullptr;
}

std::unique_ptr<MemoryBuffer> Folder::load(StringRef Key) const {
  int File = openOwn(EntryPrefix + Key, O_RDONLY);
  // Pruning goes by the time of access, which few file systems keep exactly.
  const timespec Times[] = {{0, UTIME_NOW}, {0, UTIME_OMIT}};
  if (File >= 0)
    futimens(File, Times);
  return readAndClose(File);
}

bool Folder::store(StringRef Key, StringRef Bytes) const {
  uint64_t Limit = expectedToOptional(sizeLimit()).value_or(DefaultLimit);
  if (Bytes.size() > Limit)
    return false;
  // What a killed job leaves under this name is pruned like any entry.
  std::string Draft = (EntryPrefix + Key + "." + Twine(getpid())).str();
  if (int File = openOwn(Draft, O_WRONLY | O_CREAT | O_EXCL); File >= 0) {
    bool IsWhole = put(File, 0, Bytes.data(), Bytes.size());
    if (close(File) || !IsWhole ||
        sys::fs::rename(pathOf(Draft), pathOf(EntryPrefix + Key)))
      unlink(pathOf(Draft).c_str());
  }
  pruneCache(Path,
             {.Interval = std::chrono::seconds(0), .MaxSizeBytes = Limit});
  return true;
}

int Folder::notes() {
  if (!Notes)
    Notes = openOwn(NotesName, O_RDWR | O_CREAT);
  return *Notes;
}

bool Folder::hasNote(uint64_t Note) {
  uint64_t Found = 0;
  return pread(notes(), &Found, sizeof Found, placeOf(Note)) == sizeof Found &&
         Found == Note;
}

void Folder::addNote(uint64_t Note) {
  put(notes(), placeOf(Note), &Note, sizeof Note);
}

bool Folder::claim(uint64_t Note) {
  struct flock Range = {};
  Range.l_type = F_WRLCK;
  Range.l_start = placeOf(Note);
  Range.l_len = sizeof Note;
  return !fcntl(notes(), F_SETLK, &Range) ||
         (errno != EAGAIN && errno != EACCES);
}

void Folder::count(Outcome What, StringRef File) {
  std::string Name = File.take_back(NameSize - 1).str();
  put(notes(), placeOf(What), Name.c_str(), Name.size() + 1);
  int Log = openOwn(OutcomesName, O_WRONLY | O_CREAT | O_APPEND);
  if (Log < 0)
    return;
  if (lseek(Log, 0, SEEK_END) < MostOutcomes || !ftruncate(Log, 0))
    put(Log, 0, &What, sizeof What);
  close(Log);
}

Expected<std::vector<std::string>> Folder::entryPaths() const {
  std::vector<std::string> Paths;
  std::error_code Code;
  for (sys::fs::directory_iterator Each(Path, Code), End; !Code && Each != End;
       Each.increment(Code))
    if (sys::path::filename(Each->path()).starts_with(EntryPrefix))
      Paths.push_back(Each->path());
  if (Code)
    return createFileError(Path, Code);
  return Paths;
}

Expected<Folder::Summary> Folder::summarize() const {
  Expected<std::vector<std::string>> Paths = entryPaths();
  if (!Paths)
    return Paths.takeError();
  Summary All;
  for (const std::string &Entry : *Paths)
    if (uint64_t Size = 0; !sys::fs::file_size(Entry, Size)) {
      ++All.Entries;
      All.Bytes += Size;
    }
  auto Log = readAndClose(openOwn(OutcomesName, O_RDONLY));
  auto Table = readAndClose(openOwn(NotesName, O_RDONLY));
  auto Add = [&](Outcome What, StringRef Wording) {
    StringRef Name =
        Table ? Table->getBuffer().substr(placeOf(What), NameSize) : "";
    All.Outcomes.push_back({What, Wording,
                            Log ? Log->getBuffer().count(char(What)) : 0,
                            Name.split('\0').first.str()});
  };
#define OUTCOME(Name, Wording) Add(Outcome::Name, Wording);
#include "Cache/Outcomes.def"
  return All;
}

Error Folder::clear() const {
  Expected<std::vector<std::string>> Paths = entryPaths();
  if (!Paths)
    return Paths.takeError();
  Paths->insert(Paths->end(), {pathOf(NotesName), pathOf(OutcomesName),
                               pathOf("llvmcache.timestamp")});
  for (const std::string &Each : *Paths)
    if (std::error_code Code = sys::fs::remove(Each))
      return createFileError(Each, Code);
  return Error::success();
}

} // namespace lanes::cache
