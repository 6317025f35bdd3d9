// Declares an intrinsic when its name is first used.

#ifndef LANES_DECLARE_DECLARER_H
#define LANES_DECLARE_DECLARER_H

#include "Declare/Environment.h"
#include "Declare/TypeBuilder.h"
#include "Lowering/Placeholder.h"
#include "clang/Sema/ExternalSemaSource.h"
#include <map>

namespace lanes {

class Declarer : public clang::ExternalSemaSource {
public:
  Declarer(clang::Sema &S, std::shared_ptr<const Environment> Unit)
      : S(S), Unit(std::move(Unit)) {}

  /// Declares \p Name in each visible library that has it. True if that added
  /// anything.
  bool declare(clang::IdentifierInfo &Name, bool FollowsType = false);
  bool hasDeclaredAny() const { return !Declared.empty(); }

  /// Meets the names that do not pass the token watcher on their way to the
  /// parser, such as those in `#pragma unroll`.
  bool LookupUnqualified(clang::LookupResult &Result,
                         clang::Scope *Scope) override;

private:
  /// Where the declarations of one library go.
  struct Home {
    clang::DeclContext &Context;
    clang::SourceLocation Location;
    /// In force at the #include.
    clang::FPOptions FloatingPoint;
    TypeBuilder Types;
  };

  /// Null while the library's header is not visible.
  Home *findHome(const Image &Library);
  clang::QualType functionType(Home &Where, const IntrinsicRef &Callee,
                               bool AnyPointer);
  /// The flag says whether the function must be overloadable.
  using OverloadHandler = llvm::function_ref<void(const Placeholder &, bool)>;
  void forEachOverload(const Home &Where, const Image &Library,
                       clang::IdentifierInfo &Name, OverloadHandler Handle);
  /// It is in no scope yet.
  clang::FunctionDecl *createOverload(Home &Where, clang::IdentifierInfo &Name,
                                      clang::QualType Type,
                                      const Placeholder &Site,
                                      bool IsOverloaded);
  clang::FunctionDecl *
  declareOverload(Home &Where, clang::IdentifierInfo &Name,
                  const Placeholder &Site, bool IsOverloaded, bool AnyPointer,
                  llvm::ArrayRef<clang::NamedDecl *> Earlier);
  clang::FunctionDecl *declareOverloads(Home &Where, const Image &Library,
                                        clang::IdentifierInfo &Name);
  bool isSamePrototype(clang::QualType Earlier, clang::QualType Prototype);
  void addToScope(clang::FunctionDecl &Function);
  bool declareOnSight(clang::IdentifierInfo &Name);

  // For the libraries that yield: see DeclarerYielding.cpp.
  static bool yieldsName(const Image &Library,
                         const clang::IdentifierInfo &Name);
  llvm::ArrayRef<clang::FunctionDecl *>
  yieldingOverloads(clang::IdentifierInfo &Name);
  bool answerYielding(clang::LookupResult &Result, clang::IdentifierInfo &Name);
  void adjustYielding(clang::IdentifierInfo &Name, bool FollowsType);
  void leaveScope(clang::IdentifierInfo &Name);
  struct YieldingName {
    llvm::SmallVector<clang::FunctionDecl *, 0> Overloads, InScope;
  };

  clang::Sema &S;
  std::shared_ptr<const Environment> Unit;
  std::map<const Image *, Home> Homes;
  /// One of the overloads, to tell whether they are still visible.
  llvm::DenseMap<std::pair<const Image *, clang::IdentifierInfo *>,
                 clang::FunctionDecl *>
      Declared;
  llvm::DenseMap<clang::IdentifierInfo *, YieldingName> Yielding;
};

} // namespace lanes

#endif
