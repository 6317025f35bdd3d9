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

  llvm::Error loadPack(llvm::StringRef Path);

  const std::deque<Image> &libraries() const { return Libraries; }
  const Image *library(llvm::StringRef Name) const;

private:
  std::deque<Image> Libraries;
  std::vector<std::unique_ptr<llvm::MemoryBuffer>> Files;
};

} // namespace lanes

#endif
