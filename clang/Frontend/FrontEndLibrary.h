// What a library adds to the driver and the front end, beyond its tables.

#ifndef LANES_FRONTEND_FRONTENDLIBRARY_H
#define LANES_FRONTEND_FRONTENDLIBRARY_H

#include "Lowering/TargetFacts.h"
#include "clang/AST/TypeBase.h"
#include "llvm/Support/StringSaver.h"

namespace clang {
class CallExpr;
class CompilerInstance;
class DeclRefExpr;
class FunctionDecl;
class Sema;
class UnaryExprOrTypeTraitExpr;
namespace driver {
class Compilation;
} // namespace driver
} // namespace clang

namespace llvm {
class Module;
} // namespace llvm

namespace lanes {

class CallChecker;
class Environment;

/// Each translation unit has its own. It is asked about the intrinsics of every
/// library, since a pack may share its target or its language.
class FrontEndLibrary {
public:
  virtual ~FrontEndLibrary() = default;

  /// Edits the arguments of lanes-clang, which start with its name. \p Folder
  /// is where Lanes keeps its own files.
  virtual void
  addDriverDefaults(llvm::SmallVectorImpl<const char *> & /*Arguments*/,
                    llvm::StringSaver &, llvm::StringRef /*Folder*/) {}
  /// Edits the commands that lanes-clang is about to run.
  virtual void adjustJobs(clang::driver::Compilation &,
                          llvm::StringRef /*Folder*/) {}
  /// Whether what follows -fplugin-arg-lanes- is its own.
  virtual bool takeArgument(llvm::StringRef) { return false; }
  /// Before the libraries of the target are chosen, and under -E too.
  virtual void adjustTarget(clang::CompilerInstance &) {}
  /// Before anything is parsed.
  virtual void start(clang::CompilerInstance &, const Environment &) {}

  // Declaring.

  /// False keeps the names of a library that yields undeclared for now.
  virtual bool mayDeclare(clang::Sema &, const Image &) { return true; }
  virtual void adjustPrototype(clang::ASTContext &, clang::QualType &) {}
  /// Whether two prototypes that differ do so only by adjustPrototype.
  virtual bool isSamePrototype(clang::ASTContext &, clang::QualType,
                               clang::QualType) {
    return false;
  }
  /// Of an intrinsic whose calls are left to the linker.
  virtual void markExternal(clang::FunctionDecl &, const Image &) {}
  /// Declares a name as function templates, in place of an overload for each
  /// instance, and gives the pattern of one. Null leaves it to the overloads.
  virtual clang::FunctionDecl *declareTemplates(clang::Sema &, const Image &,
                                                clang::DeclContext & /*Home*/,
                                                clang::SourceLocation,
                                                clang::IdentifierInfo &) {
    return nullptr;
  }
  /// Of each new specialisation of any function template, before it is used.
  virtual void specialize(clang::FunctionDecl &) {}

  // Checking.

  /// Whether code needs checks even though it names no intrinsic.
  virtual bool hasChecksWithoutCalls() { return false; }
  /// Adds the `State`s that a function is in.
  virtual void addStates(const clang::FunctionDecl &, CallerState &) {}
  /// \p Caller is null outside functions.
  virtual void checkCall(CallChecker &, const clang::CallExpr &,
                         const IntrinsicRef &,
                         const clang::FunctionDecl * /*Caller*/) {}
  /// Of an intrinsic whose address is taken.
  virtual void checkAddress(CallChecker &, const clang::DeclRefExpr &,
                            const IntrinsicRef &) {}
  virtual void checkTypeTrait(CallChecker &,
                              const clang::UnaryExprOrTypeTraitExpr &,
                              const clang::FunctionDecl * /*Caller*/) {}
  /// Drops from one word of a name what only tells the shape of its operands,
  /// so that a failed call can be offered the name's siblings.
  virtual void dropShape(llvm::StringRef & /*Word*/) {}

  // Finishing.

  virtual void finishSource(clang::ASTContext &) {}
  /// Before the lowering.
  virtual void prepareModule(llvm::Module &) {}
  /// After the lowering, and before any pass.
  virtual void finishModule(llvm::Module &) {}
};

using FrontEndLibraries =
    llvm::SmallVector<std::unique_ptr<FrontEndLibrary>, 4>;

FrontEndLibraries createFrontEndLibraries();

#define LANES_LIBRARY(Name)                                                    \
  namespace Name {                                                             \
  std::unique_ptr<FrontEndLibrary> frontEndLibrary();                          \
  }
#include "lanes/Libraries.def"

} // namespace lanes

#endif
