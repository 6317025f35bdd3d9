#include "Meanings.h"
#include "LibraryCompiler.h"
#include "TargetNames.h"
#include "TypeCheck.h"

using namespace llvm;

namespace lanes {

std::string compileMeanings(const RecordKeeper &Records, const Record &Library,
                            bool IsBuiltIn) {
  std::vector<const Record *> Families = inSourceOrder(Records, "Family");
  erase_if(Families, [](const Record *Family) { return !isMeaning(*Family); });
  if (Families.empty())
    return "";
  ImageBuilder Builder;
  Expander Terms(Records, Library, Builder);
  LibraryCompiler Compiler(Library, Terms, Builder);
  for (const Record *Family : Families)
    Compiler.addFamily(*Family);
  std::string Bytes = Builder.finish();
  Image Tables =
      IsBuiltIn ? Image::builtIn(Bytes.data()) : cantFail(Image::open(Bytes));
  typeCheckMeanings(Tables, Library, Compiler.origins());
  checkTargetNames(Tables, Library, Terms);
  return Bytes;
}

} // namespace lanes
