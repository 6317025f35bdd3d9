// Notes what a compilation finds on the disk, and tells whether it still would.

#ifndef LANES_CACHE_INPUTS_H
#define LANES_CACHE_INPUTS_H

#include "Cache/Entry.h"
#include "Cache/Job.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <map>

namespace lanes::cache {

/// What a look-up of a path gave.
struct Sighting {
  Input::Kind Found;
  llvm::sys::fs::UniqueID ID = {0, 0};
  uint64_t Size = 0;
  bool operator==(const Sighting &) const = default;
};

/// Every look-up passes through here, so a header that would hide another is
/// noted as missing.
class ObservedFiles : public llvm::vfs::ProxyFileSystem {
public:
  ObservedFiles() : ProxyFileSystem(llvm::vfs::getRealFileSystem()) {}

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine &Path) override;
  bool exists(const llvm::Twine &Path) override { return bool(status(Path)); }
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const llvm::Twine &Path) override;
  llvm::vfs::directory_iterator dir_begin(const llvm::Twine &Path,
                                          std::error_code &Code) override;

  /// False after anything that inputs() cannot express, such as a pipe.
  bool isComplete() const { return IsComplete; }
  /// The contents of \p Omitted are left out.
  std::vector<Input> inputs(const clang::SourceManager &Sources,
                            llvm::sys::fs::UniqueID Omitted) const;

private:
  class HashedFile;

  std::map<std::string, Sighting> Seen;
  /// Of the very bytes that the compiler was given.
  std::map<llvm::sys::fs::UniqueID, decltype(Input::Hash)> Hashes;
  bool IsComplete = true;
};

/// Empty if the inputs of \p Stored are as they were. \p Sources then holds the
/// headers as they were checked, and under their first names. Otherwise it is a
/// hash of the first difference.
std::optional<uint64_t> findChange(const Entry &Stored, const Job &Work,
                                   clang::SourceManager &Sources);

} // namespace lanes::cache

#endif
