#include "Libraries/Spmd/ManyOverloads.h"
#include "clang/AST/DeclContextInternals.h"
#include "clang/Sema/Scope.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace lanes::spmd {

static bool addInC(Sema &S, FunctionDecl &Function) {
  // It has to go behind a local of the same name.
  auto Innermost = S.IdResolver.begin(Function.getDeclName());
  if (Innermost == S.IdResolver.end() ||
      !(*Innermost)->getLexicalDeclContext()->isTranslationUnit())
    return false;
  Function.getDeclContext()->addDecl(&Function);
  S.IdResolver.AddDecl(&Function);
  S.TUScope->AddDecl(&Function);
  return true;
}

static bool addInCxx(FunctionDecl &Function) {
  DeclContext *Home =
      Function.getDeclContext()->getRedeclContext()->getPrimaryContext();
  StoredDeclsMap *Names = Home->getLookupPtr();
  if (!Names || Home->isInlineNamespace() ||
      Home->hasExternalVisibleStorage() ||
      !Names->contains(Function.getDeclName()))
    return false;
  Function.getDeclContext()->addHiddenDecl(&Function);
  (*Names)[Function.getDeclName()].prependDeclNoReplace(&Function);
  return true;
}

bool addOverload(Sema &S, FunctionDecl &Function) {

  S.Diags.setShowOverloads(Ovl_Best);
  if (Function.getPreviousDecl())
    return false;
  return S.getLangOpts().CPlusPlus ? addInCxx(Function) : addInC(S, Function);
}

} // namespace lanes::spmd
