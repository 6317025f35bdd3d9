// The folder that LANES_CACHE names. Writing to it may fail at any point, and
// no caller needs to know.

#ifndef LANES_CACHE_FOLDER_H
#define LANES_CACHE_FOLDER_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"

namespace lanes::cache {

enum class Outcome : uint8_t {
#define OUTCOME(Name, Wording) Name,
#include "Cache/Outcomes.def"
};

/// What LANES_CACHE holds. Empty if the cache is off.
llvm::StringRef folderPath();
/// In bytes, from LANES_CACHE_SIZE.
llvm::Expected<uint64_t> sizeLimit();

class Folder {
public:
  /// It must belong to this user. Others have no access to one that it creates.
  static llvm::Expected<std::unique_ptr<Folder>> open(llvm::StringRef Path,
                                                      bool MayCreate);
  ~Folder();

  /// Null if this user has stored nothing under \p Key.
  std::unique_ptr<llvm::MemoryBuffer> load(llvm::StringRef Key) const;
  /// Whole or not at all. False if \p Bytes are over the size limit.
  bool store(llvm::StringRef Key, llvm::StringRef Bytes) const;

  // A note is a hash in a table of fixed size, where a later one may displace
  // it. Notes decide only what is worth trying.
  bool hasNote(uint64_t Note);
  void addNote(uint64_t Note);
  /// False if another process has claimed \p Note and is still running.
  bool claim(uint64_t Note);

  void count(Outcome What, llvm::StringRef File);

  struct Tally {
    Outcome What;
    llvm::StringRef Wording;
    uint64_t Count;
    std::string LastFile;
  };
  struct Summary {
    uint64_t Entries = 0, Bytes = 0;
    std::vector<Tally> Outcomes;
  };
  llvm::Expected<Summary> summarize() const;
  /// Removes what Lanes wrote, and nothing else.
  llvm::Error clear() const;

private:
  explicit Folder(llvm::StringRef Path) : Path(Path) {}
  std::string pathOf(const llvm::Twine &Name) const;
  /// Negative unless it is an ordinary file that only this user can write.
  int openOwn(const llvm::Twine &Name, int Flags) const;
  int notes();
  llvm::Expected<std::vector<std::string>> entryPaths() const;

  std::string Path;
  std::optional<int> Notes;
};

} // namespace lanes::cache

#endif
