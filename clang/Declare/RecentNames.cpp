#include "Declare/RecentNames.h"
#include "Declare/Declaration.h"
#include "Declare/Visibility.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace lanes {

bool isRecentName(const Image &Library, StringRef Name) {
  ArrayRef<uint32_t> Instances = Library.find(Name);
  return Library.isBuiltIn() && !Instances.empty() &&
         llvm::all_of(Instances, [&](uint32_t Index) {
           return Library.instance(Index).Flags & format::Recent;
         });
}

bool givesWay(Sema &S, const Environment &Unit, const Image &Library,
              IdentifierInfo &Name) {
  if (!isRecentName(Library, Name.getName()))
    return false;
  if (llvm::any_of(visibleLibraries(S, Unit), [&](const Image *Pack) {
        return !Pack->isBuiltIn() && !Pack->find(Name.getName()).empty();
      }))
    return true;
  DeclContext *Home = homeOf(S, Library);
  return Home && !llvm::all_of(declarationsIn(S, *Home, Name), isIntrinsic);
}

} // namespace lanes
