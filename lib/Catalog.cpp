#include "lanes/Catalog.h"
#include "lanes/Upgrade.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

/// The images that the build links in, then a null.
extern "C" const char *const LanesBuiltInImages[];

namespace lanes {

Catalog::Catalog() {
  for (const char *const *Bytes = LanesBuiltInImages; *Bytes; ++Bytes)
    if (Image Library = Image::builtIn(*Bytes); Library.instances().empty())
      OnlyMeanings.push_back(Library);
    else
      Libraries.push_back(Library);
}

std::vector<Image> Catalog::meanings() const {
  std::vector<Image> Found;
  for (const Image &Library :
       concat<const Image>(reverse(Libraries), OnlyMeanings))
    if (std::optional<Image> Meanings = Library.meanings())
      Found.push_back(*Meanings);
  return Found;
}

/// A name that both define, or nothing.
static StringRef sharedName(const Image &One, const Image &Other) {
  if (One.names().size() > Other.names().size())
    return sharedName(Other, One);
  for (const format::Name &Slot : One.names())
    if (Slot.Instances.Size && !Other.find(One.string(Slot.Text)).empty())
      return One.string(Slot.Text);
  return "";
}

/// A built-in library has too many names to search on loading, and most are not
/// visible anyway: the front end reports such a clash where the name is used.
Error Catalog::checkClashes(const Image &Pack) const {
  for (const Image &Other : Libraries) {
    if (Other.name() == Pack.name())
      return createStringError("its library is called '" + Pack.name() +
                               "', and so is " + describe(Other));
    if (Other.isBuiltIn())
      continue;
    if (StringRef Name = sharedName(Pack, Other); !Name.empty())
      return createStringError("it defines '" + Name + "', and so does " +
                               describe(Other));
  }
  return Error::success();
}

Error Catalog::loadPack(StringRef Path) {
  // A device or a pipe might never end.
  if (bool IsOther = false; !sys::fs::is_other(Path, IsOther) && IsOther)
    return createStringError("it is not a regular file");
  auto File = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                    /*RequiresNullTerminator=*/false);
  if (!File)
    return errorCodeToError(File.getError());
  Expected<Image> Pack = openUpgraded(*File);
  if (!Pack)
    return Pack.takeError();
  if (const Image *Earlier = library(Pack->name());
      Earlier && !Earlier->isBuiltIn() &&
      Earlier->header().Checksum == Pack->header().Checksum)
    return Error::success();
  if (Error Failure = checkClashes(*Pack))
    return Failure;
  Libraries.push_back(*Pack);
  Files.push_back(std::move(*File));
  return Error::success();
}

const Image *Catalog::library(StringRef Name) const {
  for (const Image &Library : Libraries)
    if (Library.name() == Name)
      return &Library;
  return nullptr;
}

StringRef Catalog::pathOf(const Image &Library) const {
  for (const std::unique_ptr<MemoryBuffer> &File : Files)
    if (File->getBufferStart() == static_cast<const void *>(&Library.header()))
      return File->getBufferIdentifier();
  return "";
}

std::string Catalog::describe(const Image &Library) const {
  return Library.isBuiltIn()
             ? ("the built-in library '" + Library.name() + "'").str()
             : ("the pack '" + pathOf(Library) + "'").str();
}

} // namespace lanes
