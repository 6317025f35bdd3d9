#include "Shortcuts/OnlyContext.h"
#include "lanes/Wrap.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace lanes {

constinit ASTContext *OnlyContext = nullptr;

LANES_WRAP("_ZN5clang10ASTContextC1ERNS_11LangOptionsERNS_13SourceManagerERNS_"
           "15IdentifierTableERNS_13SelectorTableERNS_7Builtin7ContextENS_"
           "19TranslationUnitKindE",
           construct, constructAndNote,
           void(ASTContext *, LangOptions &, SourceManager &, IdentifierTable &,
                SelectorTable &, Builtin::Context &, TranslationUnitKind));
void constructAndNote(ASTContext *Context, LangOptions &Language,
                      SourceManager &Sources, IdentifierTable &Names,
                      SelectorTable &Selectors, Builtin::Context &Builtins,
                      TranslationUnitKind Kind) {
  static constinit bool IsFirst = true;
  OnlyContext = std::exchange(IsFirst, false) ? Context : nullptr;
  construct(Context, Language, Sources, Names, Selectors, Builtins, Kind);
}

// Clang climbs from the declaration through each scope around it.
LANES_WRAP("_ZNK5clang4Decl13getASTContextEv", climbToContext, contextOf,
           ASTContext &(const Decl *));
ASTContext &contextOf(const Decl *Declaration) {
  return OnlyContext ? *OnlyContext : climbToContext(Declaration);
}

} // namespace lanes
