// Finds, in what the parser kept of it, a call of an intrinsic that Sema
// refused.

#ifndef LANES_ASSIST_FAILEDCALLS_H
#define LANES_ASSIST_FAILEDCALLS_H

#include "clang/AST/Expr.h"
#include <deque>

namespace lanes {

struct FailedCall {
  const clang::Expr *Callee;
  llvm::StringRef Name;
  llvm::SmallVector<const clang::Expr *> Arguments;
  /// Where Clang's notes on the intrinsic's declarations point.
  llvm::SmallVector<clang::SourceLocation, 1> Declarations;
  bool IsExplained = false;
};

/// Fails unless it calls an intrinsic, and the types of its arguments are
/// known.
std::optional<FailedCall>
readCall(const clang::Expr &Callee,
         llvm::ArrayRef<const clang::Expr *> Arguments);

/// Whether this diagnostic may be about a call that FailedCalls finds.
bool mayConcernCall(unsigned DiagID);

class FailedCalls {
public:
  void collect(clang::Decl &Declaration);
  /// The call that an error is about, if there is one. It gives each once, as
  /// the instances of a template share their locations.
  const FailedCall *take(unsigned DiagID, clang::SourceLocation Location);

private:
  void add(const clang::Expr &Callee,
           llvm::ArrayRef<const clang::Expr *> Arguments);

  std::deque<FailedCall> Calls;
  llvm::DenseMap<clang::SourceLocation, llvm::SmallVector<FailedCall *, 1>>
      ByCallee, ByArgument;
};

} // namespace lanes

#endif
