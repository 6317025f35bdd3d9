// The libraries that one compilation can see.

#ifndef LANES_CATALOG_H
#define LANES_CATALOG_H

#include "lanes/Image.h"
#include "llvm/Support/MemoryBuffer.h"
#include <deque>
#include <vector>

namespace lanes {

class Catalog {
public:
  /// Starts with the built-in libraries.
  Catalog();

  /// The error gives the cause; the caller names the file. Loading the same
  /// contents again does nothing.
  llvm::Error loadPack(llvm::StringRef Path);

  const std::deque<Image> &libraries() const { return Libraries; }
  const Image *library(llvm::StringRef Name) const;
  /// The images of meanings: those of packs, then the built-in ones.
  std::vector<Image> meanings() const;
  /// The file that a pack came from. Empty for a built-in library.
  llvm::StringRef pathOf(const Image &Library) const;
  /// "the pack 'my.lanes'" or "the built-in library 'neon'".
  std::string describe(const Image &Library) const;

private:
  llvm::Error checkClashes(const Image &Pack) const;

  std::deque<Image> Libraries;
  /// The built-in libraries that define no intrinsic.
  llvm::SmallVector<Image, 2> OnlyMeanings;
  std::vector<std::unique_ptr<llvm::MemoryBuffer>> Files;
};

} // namespace lanes

#endif
