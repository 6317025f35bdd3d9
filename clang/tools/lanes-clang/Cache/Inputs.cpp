#include "Cache/Inputs.h"
#include "clang/Basic/FileManager.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using sys::fs::UniqueID;

namespace lanes::cache {

static decltype(Input::Hash) hashOf(StringRef Bytes) {
  XXH128_hash_t Hash = xxh3_128bits(arrayRefFromStringRef(Bytes));
  return {Hash.low64, Hash.high64};
}

static Sighting sight(const ErrorOr<vfs::Status> &Found) {
  if (Found && (Found->isRegularFile() || Found->isDirectory()))
    return {Found->isDirectory() ? Input::Directory : Input::File,
            Found->getUniqueID(), Found->isDirectory() ? 0 : Found->getSize()};
  bool IsMissing = Found.getError() == std::errc::no_such_file_or_directory ||
                   Found.getError() == std::errc::not_a_directory;
  return {IsMissing ? Input::Missing : Input::Unusable};
}

class ObservedFiles::HashedFile : public vfs::File {
public:
  HashedFile(ObservedFiles &Owner, std::unique_ptr<File> Real, UniqueID ID)
      : Owner(Owner), Real(std::move(Real)), ID(ID) {}

  ErrorOr<vfs::Status> status() override { return Real->status(); }
  ErrorOr<std::string> getName() override { return Real->getName(); }
  std::error_code close() override { return Real->close(); }

  ErrorOr<std::unique_ptr<MemoryBuffer>>
  getBuffer(const Twine &Name, int64_t Size, bool EndsInNull, bool) override {
    // A mapped file could change between the hashing and the parsing.
    auto Bytes = Real->getBuffer(Name, Size, EndsInNull, /*IsVolatile=*/true);
    auto Hash = hashOf(Bytes ? (*Bytes)->getBuffer() : "");
    Owner.IsComplete &=
        Bytes && Owner.Hashes.try_emplace(ID, Hash).first->second == Hash;
    return Bytes;
  }

private:
  ObservedFiles &Owner;
  std::unique_ptr<File> Real;
  UniqueID ID;
};

ErrorOr<vfs::Status> ObservedFiles::status(const Twine &Path) {
  ErrorOr<vfs::Status> Found = ProxyFileSystem::status(Path);
  Sighting Now = sight(Found);
  IsComplete &= Seen.try_emplace(Path.str(), Now).first->second == Now &&
                Now.Found != Input::Unusable;
  // What is read from a pipe is gone for the compilation that follows.
  if (Now.Found == Input::Unusable)
    return std::make_error_code(std::errc::not_supported);
  return Found;
}

ErrorOr<std::unique_ptr<vfs::File>>
ObservedFiles::openFileForRead(const Twine &Path) {
  ErrorOr<vfs::Status> Found = status(Path);
  if (!Found)
    return Found.getError();
  auto Real = ProxyFileSystem::openFileForRead(Path);
  ErrorOr<vfs::Status> Opened = Real ? (*Real)->status() : Real.getError();
  if (!Opened || !Opened->equivalent(*Found)) {
    IsComplete = false;
    return Real;
  }
  return std::make_unique<HashedFile>(*this, std::move(*Real),
                                      Found->getUniqueID());
}

vfs::directory_iterator ObservedFiles::dir_begin(const Twine &Path,
                                                 std::error_code &Code) {
  IsComplete = false;
  return ProxyFileSystem::dir_begin(Path, Code);
}

std::vector<Input> ObservedFiles::inputs(const clang::SourceManager &Sources,
                                         UniqueID Omitted) const {
  DenseMap<UniqueID, StringRef> FirstNames;
  for (const auto &[File, Contents] :
       make_range(Sources.fileinfo_begin(), Sources.fileinfo_end()))
    FirstNames[File.getUniqueID()] = Contents->OrigEntry->getName();
  std::vector<Input> All;
  DenseMap<UniqueID, uint32_t> Firsts;
  for (const auto &[Path, Sighted] : Seen) {
    UniqueID ID = Sighted.ID;
    if (ID == Omitted)
      continue;
    uint32_t First = Firsts.try_emplace(ID, All.size()).first->second;
    Input &Each =
        All.emplace_back(Input{Path, Sighted.Found, First, Sighted.Size});
    StringRef Name = FirstNames.lookup(ID);
    if (Hashes.contains(ID) && (Name == Path || !Seen.contains(Name.str()))) {
      Each.Found = Input::FileThatWasRead;
      Each.Hash = Hashes.at(ID);
    }
  }
  return All;
}

/// Empty if it cannot be read. It stays in \p Sources.
static std::optional<decltype(Input::Hash)>
loadHeader(StringRef Path, clang::SourceManager &Sources) {
  clang::FileManager &Files = Sources.getFileManager();
  clang::OptionalFileEntryRef File = Files.getOptionalFileRef(Path);
  if (!File)
    return std::nullopt;
  // The precompiled header will ask for it by this name.
  SmallString<128> Absolute = Path;
  Files.makeAbsolutePath(Absolute);
  sys::path::remove_dots(Absolute);
  std::optional<MemoryBufferRef> Bytes =
      Sources.getMemoryBufferForFileOrNone(*File);
  if (!Bytes || Files.getOptionalFileRef(Absolute) != File)
    return std::nullopt;
  return hashOf(Bytes->getBuffer());
}

std::optional<uint64_t> findChange(const Entry &Stored, const Job &Work,
                                   clang::SourceManager &Sources) {
  auto Look = [&Files = Sources.getFileManager().getVirtualFileSystem()](
                  const Twine &Path) { return sight(Files.status(Path)); };
  if (Stored.Home != Work.home())
    for (const std::string &Name : Stored.SoughtAtHome)
      if (Look(Work.atHome(Name)).Found != Input::Missing ||
          Look(Stored.Home + Name).Found != Input::Missing)
        return xxh3_64bits(Work.atHome(Name));
  DenseMap<UniqueID, uint32_t> Firsts;
  for (const auto &[Index, Then] : enumerate(Stored.Inputs)) {
    Sighting Now = Look(Then.Path);
    bool WasRead = Then.Found == Input::FileThatWasRead;
    bool IsAlike =
        Now.Found == (WasRead ? Input::File : Then.Found) &&
        Now.ID != Work.FileID && Now.Size == Then.Size &&
        Firsts.try_emplace(Now.ID, Index).first->second == Then.SameAs;
    auto Hash = WasRead && Now.Found == Input::File
                    ? loadHeader(Then.Path, Sources)
                    : Then.Hash;
    if (!IsAlike || Hash != Then.Hash)
      return xxh3_64bits(Then.Path) ^ (Hash ? Hash->front() : 0);
  }
  return std::nullopt;
}

} // namespace lanes::cache
