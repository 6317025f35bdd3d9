#include "Declare/StaticRedeclarations.h"
#include "Declare/Declaration.h"
#include "Declare/Lookup.h"

using namespace clang;

namespace lanes {

static void setStorage(FunctionDecl &Function, StorageClass Storage) {
  for (FunctionDecl *Each : Function.redecls()) {
    Each->setStorageClass(Storage);
    Each->setInlineSpecified(false);
    Each->invalidateCachedLinkage();
  }
}

void StaticRedeclarations::allow(Sema &S, IdentifierInfo &Name) {
  DeclContext &Scope = *S.CurContext->getRedeclContext();
  if (!Scope.isFileContext())
    return;
  for (NamedDecl *Found : declarationsIn(S, Scope, Name))
    if (auto *Function = dyn_cast<FunctionDecl>(Found);
        Function && !placeholderSymbol(*Function).empty()) {
      setStorage(*Function, SC_Static);
      PosingAsStatic.push_back(Function);
    }
}

void StaticRedeclarations::finish() {
  while (!PosingAsStatic.empty())
    setStorage(*PosingAsStatic.pop_back_val(), SC_Extern);
}

} // namespace lanes
