// Expands the families of a library into the instances of its image.

#ifndef LANES_TABLEGEN_LIBRARYCOMPILER_H
#define LANES_TABLEGEN_LIBRARYCOMPILER_H

#include "Expander.h"
#include <map>

namespace lanes {

/// The file's one Library.
const llvm::Record &findLibrary(const llvm::RecordKeeper &Records);

/// The definitions of a class, in the order of the source.
std::vector<const llvm::Record *>
inSourceOrder(const llvm::RecordKeeper &Records, llvm::StringRef Class);

inline bool isMeaning(const llvm::Record &Family) {
  return Family.isSubClassOf("MeaningOfName");
}

class LibraryCompiler {
public:
  LibraryCompiler(const llvm::Record &Library, Expander &Terms,
                  ImageBuilder &Out);

  void addFamily(const llvm::Record &Family);
  /// The family of each instance.
  llvm::ArrayRef<const llvm::Record *> origins() const { return Origins; }

private:
  void addInstance(const llvm::Record &Family);
  void nameInstance(const llvm::Record &Family, format::Instance &Instance);
  format::StringId identifier(llvm::StringRef Name);
  Term addParameters(const llvm::Init *Type, llvm::StringRef Name);
  format::Range addLowerings(const llvm::Record &Family);
  uint32_t flagsOf(const llvm::Record &Family);
  void rejectDuplicate(const llvm::Record &Family,
                       const format::Instance &Instance);

  const llvm::Record &Library;
  Expander &Terms;
  ImageBuilder &Out;
  std::vector<llvm::StringRef> MacroIfTakes;
  std::vector<const llvm::Record *> Origins;
  std::map<std::vector<uint32_t>, const llvm::Record *> Signatures;

  // Of the instance that is being added.
  llvm::SmallVector<format::Parameter> Parameters;
  bool IsMacro = false;
};

} // namespace lanes

#endif
