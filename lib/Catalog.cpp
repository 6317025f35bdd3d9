#include "lanes/Catalog.h"

using namespace llvm;

/// The images that the build links in, then a null.
extern "C" const char *const LanesBuiltInImages[];

namespace lanes {

Catalog::Catalog() {
  for (const char *const *Bytes = LanesBuiltInImages; *Bytes; ++Bytes)
    Libraries.push_back(Image::builtIn(*Bytes));
}

Error Catalog::loadPack(StringRef Path) {
  auto File = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                    /*RequiresNullTerminator=*/false);
  if (!File)
    return errorCodeToError(File.getError());
  Expected<Image> Pack = Image::open((*File)->getBuffer());
  if (!Pack)
    return Pack.takeError();
  if (library(Pack->name()))
    return createStringError("a library called '" + Pack->name() +
                             "' is already loaded");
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

} // namespace lanes
