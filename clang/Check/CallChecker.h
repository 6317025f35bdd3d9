// Checks the uses of intrinsics, and readies each call for code generation.

#ifndef LANES_CHECK_CALLCHECKER_H
#define LANES_CHECK_CALLCHECKER_H

#include "Assist/Note.h"
#include "Check/CallRedirector.h"
#include "Check/Warnings.h"
#include "Declare/Environment.h"
#include "clang/AST/Expr.h"
#include <set>

namespace clang {
class Sema;
} // namespace clang

namespace lanes {

class CallChecker {
public:
  CallChecker(clang::Sema &S, const Environment &Unit);

  /// False if it is not a call of an intrinsic. \p Caller is null outside
  /// functions.
  bool checkCall(clang::CallExpr &Call, const clang::FunctionDecl *Caller);
  /// Of a name that is not being called.
  void checkReference(const clang::DeclRefExpr &Reference);
  void checkTypeTrait(const clang::UnaryExprOrTypeTraitExpr &Trait,
                      const clang::FunctionDecl *Caller);
  void rejectDefinition(const clang::FunctionDecl &Function);

  // For the checks of the libraries.
  clang::Sema &sema() const { return S; }
  const Environment &unit() const { return Unit; }
  /// Null unless it is an intrinsic.
  const Placeholder *placeholderOf(const clang::Decl *Declaration);
  TargetFacts factsOf(const clang::FunctionDecl *Caller);
  void report(const clang::Expr &Where, const std::string &Message);
  bool shows(const clang::Expr &Where, Warning Kind) const;
  void warn(const clang::Expr &Where, Warning Kind, const std::string &Message,
            const std::optional<Note> &Advice = std::nullopt);
  void refuseAddress(const clang::DeclRefExpr &Reference,
                     const IntrinsicRef &Callee, llvm::StringRef Need);

private:
  bool isNew(const clang::Expr &Where, const std::string &Message) {
    return Reported.emplace(Where.getBeginLoc(), Message).second;
  }
  void checkConstness(const clang::Expr &Argument, const IntrinsicRef &Callee,
                      unsigned Index);

  clang::Sema &S;
  const Environment &Unit;
  Warnings OwnWarnings;
  CallRedirector Redirector;
  llvm::DenseMap<const clang::Decl *, std::unique_ptr<Placeholder>>
      Placeholders;
  std::pair<const clang::FunctionDecl *, std::optional<TargetFacts>> LastCaller;
  /// Instantiations share locations, and one report for each is enough.
  std::set<std::pair<clang::SourceLocation, std::string>> Reported;
};

} // namespace lanes

#endif
