// Remembers the attributes of the declarations that were asked about last.
//
// Clang searches one large table for each question, and asks dozens in a row of
// each function. A list stays where it is until it is erased.

#include "Shortcuts/OnlyContext.h"
#include "lanes/Wrap.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace lanes {

static std::pair<const Decl *, const AttrVec *> &
slotOf(const Decl *Declaration) {
  static constinit std::array<std::pair<const Decl *, const AttrVec *>, 256>
      Recent = {};
  return Recent[uintptr_t(Declaration) / alignof(Decl) % Recent.size()];
}

LANES_WRAP("_ZNK5clang4Decl8getAttrsEv", searchAttributes, recallAttributes,
           const AttrVec &(const Decl *));
const AttrVec &recallAttributes(const Decl *Declaration) {
  if (!OnlyContext)
    return searchAttributes(Declaration);
  auto &Slot = slotOf(Declaration);
  if (Slot.first != Declaration)
    Slot = {Declaration, &OnlyContext->getDeclAttrs(Declaration)};
  return *Slot.second;
}

LANES_WRAP("_ZN5clang10ASTContext14eraseDeclAttrsEPKNS_4DeclE", eraseAttributes,
           forgetAttributes, void(ASTContext *, const Decl *));
void forgetAttributes(ASTContext *Context, const Decl *Declaration) {
  slotOf(Declaration) = {};
  eraseAttributes(Context, Declaration);
}

} // namespace lanes
