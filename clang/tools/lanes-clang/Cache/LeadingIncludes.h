// Finds the directives at the top of a file that an entry can stand for.

#ifndef LANES_CACHE_LEADINGINCLUDES_H
#define LANES_CACHE_LEADINGINCLUDES_H

#include "clang/Basic/LangOptions.h"

namespace lanes::cache {

class LeadingIncludes {
public:
  /// \p Source must end in a null character.
  LeadingIncludes(llvm::StringRef Source, const clang::LangOptions &Language);

  bool empty() const { return Ends.empty(); }
  /// The directives, less the comments and blank lines that cannot matter.
  llvm::StringRef text() const {
    return llvm::StringRef(Text).take_front(Ends.back().InText);
  }
  /// Where the rest of the file starts.
  unsigned sourceSize() const { return Ends.back().InSource; }
  /// What they include in quotes, which may lie beside the file.
  llvm::ArrayRef<std::string> quotedNames() const {
    return llvm::ArrayRef(Quoted).take_front(Ends.back().QuotedNames);
  }
  /// Keeps those that end by \p Offset in text(), and at least one fewer.
  void cutAt(unsigned Offset);

private:
  /// After an include, or after the conditional around it.
  struct End {
    size_t InSource, InText, QuotedNames;
  };

  std::string Text;
  std::vector<std::string> Quoted;
  llvm::SmallVector<End, 16> Ends;
};

} // namespace lanes::cache

#endif
