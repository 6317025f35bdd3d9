// Makes, stores and loads the search index of a library.

#ifndef LANES_SEARCH_SEARCHINDEX_H
#define LANES_SEARCH_SEARCHINDEX_H

#include "../Commands.h"
#include "Format.h"

namespace lanes {

class SearchIndex {
public:
  /// \p Instructions has the mnemonics of each instance, or is empty.
  static SearchIndex build(Query &Asked, const Image &Library,
                           llvm::ArrayRef<std::string> Instructions);
  /// The stored one if it is current, or else a new one. It warns of a library
  /// whose instructions are unknown.
  static SearchIndex of(Query &Asked, const Image &Library);
  llvm::Error store(const Catalog &Libraries) const;

  const Image &library() const { return *Library; }
  llvm::StringRef bytes() const { return File->getBuffer(); }
  const search::Index &index() const {
    return *reinterpret_cast<const search::Index *>(File->getBufferStart());
  }

  /// The commonest overload of an entry.
  IntrinsicRef callee(uint32_t Entry) const;
  /// All of them, the commonest first.
  llvm::SmallVector<IntrinsicRef, 1> overloads(uint32_t Entry) const;
  /// With spaces between them.
  llvm::StringRef mnemonics(uint32_t Entry) const {
    return index().text(index().entries()[Entry].Texts[search::Instructions]);
  }

private:
  SearchIndex(const Image &Library, std::unique_ptr<llvm::MemoryBuffer> File)
      : Library(&Library), File(std::move(File)) {}

  const Image *Library;
  std::unique_ptr<llvm::MemoryBuffer> File;
};

} // namespace lanes

#endif
