#include "Declare/Lookup.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Scope.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace lanes {

SmallVector<NamedDecl *, 4> declarationsIn(Sema &S, DeclContext &Home,
                                           IdentifierInfo &Name) {
  SmallVector<NamedDecl *, 4> Found;
  if (S.getLangOpts().CPlusPlus) {
    llvm::append_range(Found, Home.lookup(&Name));
    return Found;
  }
  // C keeps its names on the identifier, not in the context.
  for (NamedDecl *Candidate : S.IdResolver.decls(&Name))
    if (Candidate->getLexicalDeclContext()
            ->getRedeclContext()
            ->isTranslationUnit())
      Found.push_back(Candidate);
  return Found;
}

const FunctionDecl *findMarker(Sema &S, StringRef Library) {
  IdentifierInfo &Name = *S.PP.getIdentifierInfo(markerName(Library));
  for (NamedDecl *Candidate :
       declarationsIn(S, *S.Context.getExternCContextDecl(), Name))
    if (isa<FunctionDecl>(Candidate) && S.hasVisibleDeclaration(Candidate))
      return cast<FunctionDecl>(Candidate);
  return nullptr;
}

DeclContext *homeOf(Sema &S, const Image &Library) {
  if (!Library.library().Header)
    return S.Context.getTranslationUnitDecl();
  const FunctionDecl *Marker = findMarker(S, Library.name());
  return Marker ? const_cast<DeclContext *>(
                      Marker->getDeclContext()->getRedeclContext())
                : nullptr;
}

void addToFile(Sema &S, NamedDecl &Declaration) {
  S.Context.getTranslationUnitDecl()->addDecl(&Declaration);
  // The scope ends with the source, before code generation looks for names.
  if (S.IdResolver.tryAddTopLevelDecl(&Declaration,
                                      Declaration.getDeclName()) &&
      S.TUScope)
    S.TUScope->AddDecl(&Declaration);
}

} // namespace lanes
