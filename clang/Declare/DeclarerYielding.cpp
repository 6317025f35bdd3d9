// Declares the intrinsics of libraries that yield to the user's declarations.
//
// They stay out of every scope, so that a declaration never meets them, and
// answer the look-ups that find nothing else. Where one would find something
// else first, or would not ask, they join the file's scope for as long as the
// name cannot be a declarator.

#include "Declare/Declarer.h"
#include "Declare/Lookup.h"
#include "clang/AST/Attr.h"
#include "clang/Sema/Lookup.h"
#include "clang/Sema/Scope.h"

using namespace clang;

namespace lanes {

static bool haveSameParameters(const FunctionDecl &Ours,
                               const NamedDecl &Other) {
  const auto *Function = dyn_cast<FunctionDecl>(&Other);
  const auto *Type =
      Function ? Function->getType()->getAs<FunctionProtoType>() : nullptr;
  return Type &&
         llvm::equal(Ours.getType()->castAs<FunctionProtoType>()->param_types(),
                     Type->param_types(), [&](QualType A, QualType B) {
                       return ASTContext::hasSameUnqualifiedType(A, B);
                     });
}

bool Declarer::yieldsName(const Image &Library, const IdentifierInfo &Name) {
  return Library.library().Flags & format::Yields &&
         !Library.find(Name.getName()).empty();
}

ArrayRef<FunctionDecl *> Declarer::yieldingOverloads(IdentifierInfo &Name) {
  if (auto Found = Yielding.find(&Name);
      Found != Yielding.end() && !Found->second.Overloads.empty())
    return Found->second.Overloads;
  SmallVector<FunctionDecl *, 0> Overloads;
  for (const Image *Library : Unit->libraries()) {
    if (!yieldsName(*Library, Name) ||
        !llvm::all_of(Unit->frontEnds(), [&](FrontEndLibrary &Each) {
          return Each.mayDeclare(S, *Library);
        }))
      continue;
    if (Home *Where = findHome(*Library))
      forEachOverload(
          *Where, *Library, Name, [&](const Placeholder &Site, bool Several) {
            QualType Type = functionType(*Where, Site.Callee, false);
            if (Type.isNull())
              return;
            Overloads.push_back(
                createOverload(*Where, Name, Type, Site, Several));
            Overloads.back()->setImplicit();
            Declared[{Library, &Name}] = Overloads.back();
          });
  }
  if (Overloads.empty())
    return {};
  return Yielding[&Name].Overloads = std::move(Overloads);
}

bool Declarer::answerYielding(LookupResult &Result, IdentifierInfo &Name) {
  if (Result.getLookupKind() != Sema::LookupOrdinaryName ||
      Result.isForRedeclaration())
    return false;
  for (FunctionDecl *Overload : yieldingOverloads(Name))
    Result.addDecl(Overload);
  Result.resolveKind();
  return !Result.empty();
}

void Declarer::leaveScope(IdentifierInfo &Name) {
  for (FunctionDecl *Overload : std::exchange(Yielding[&Name].InScope, {})) {
    Overload->getDeclContext()->removeDecl(Overload);
    if (S.TUScope->isDeclScope(Overload)) {
      S.TUScope->RemoveDecl(Overload);
      S.IdResolver.RemoveDecl(Overload);
    }
  }
}

void Declarer::adjustYielding(IdentifierInfo &Name, bool FollowsType) {
  // Sema and the parser each open one context for the whole file. Initializers
  // and the operands of sizeof open more.
  if (FollowsType || (S.CurContext->getRedeclContext()->isTranslationUnit() &&
                      S.ExprEvalContexts.size() <= 2)) {
    leaveScope(Name);
    return;
  }
  if (!Yielding[&Name].InScope.empty())
    return;
  SmallVector<NamedDecl *, 4> Users =
      declarationsIn(S, *S.Context.getTranslationUnitDecl(), Name);
  // In C a tag is in a namespace of its own.
  if (!S.getLangOpts().CPlusPlus)
    llvm::erase_if(Users, llvm::IsaPred<TagDecl>);
  // C++ does not ask about `::name`, or after finding a namespace's overload.
  if ((Users.empty() && !S.getLangOpts().CPlusPlus) ||
      !llvm::all_of(Users, [](const NamedDecl *User) {
        const FunctionDecl *Function = User->getAsFunction();
        return Function && Function->hasAttr<OverloadableAttr>();
      }))
    return;
  for (FunctionDecl *Overload : yieldingOverloads(Name))
    if (llvm::none_of(Users, [&](const NamedDecl *User) {
          return haveSameParameters(*Overload, *User);
        })) {
      addToScope(*Overload);
      Yielding[&Name].InScope.push_back(Overload);
    }
}

} // namespace lanes
