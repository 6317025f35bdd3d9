// Keeps the tables that make types unique sparse.
//
// They store no hashes, so each type that a search passes, and each that a
// table moves as it grows, is taken apart again. LLVM fills a table to two
// types a bucket, and then doubles it.

#include "Shortcuts/OnlyContext.h"
#include "lanes/Wrap.h"
#include "clang/AST/ASTContext.h"

using namespace llvm;

namespace lanes {

/// Names what only a kind of table may.
struct AnyTable : FoldingSetBase {
  using Methods = FoldingSetInfo;
  static constexpr auto Reserve = &AnyTable::reserve;
};

/// Past this capacity, which takes 4 MB, a table grows as LLVM likes.
static constexpr unsigned LargestSparse = 1 << 20;

LANES_WRAP(
    "_ZN4llvm14FoldingSetBase10InsertNodeEPNS0_4NodeEPvRKNS0_14FoldingSetInfoE",
    insertNode, insertAndSpread,
    void(FoldingSetBase *, FoldingSetNode *, void *,
         const AnyTable::Methods &));
void insertAndSpread(FoldingSetBase *Table, FoldingSetNode *Node, void *Place,
                     const AnyTable::Methods &Methods) {
  insertNode(Table, Node, Place, Methods);
  bool IsOfTypes =
      uintptr_t(Table) - uintptr_t(OnlyContext) < sizeof *OnlyContext;
  unsigned Capacity = Table->capacity();
  if (IsOfTypes && Table->size() > Capacity / 4 &&
      Capacity * 4 <= LargestSparse)
    (Table->*AnyTable::Reserve)(Capacity * 2, Methods);
}

} // namespace lanes
