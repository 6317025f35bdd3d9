// Stands before code generation, and hands it the definitions of the headers
// as the Recorder met them.

#ifndef LANES_CACHE_REPLAYER_H
#define LANES_CACHE_REPLAYER_H

#include "Cache/Entry.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "llvm/ADT/DenseSet.h"
#include <map>

namespace llvm {
class Module;
} // namespace llvm

namespace clang {
class CodeGenerator;
class CompilerInstance;
} // namespace clang

namespace lanes::cache {

class Replayer : public clang::MultiplexConsumer {
public:
  /// It stops the compilation once there is a \p Doubt.
  Replayer(clang::CompilerInstance &Compiler,
           std::unique_ptr<clang::ASTConsumer> Next,
           clang::CodeGenerator &Generator, const Entry &Stored,
           std::optional<Outcome> &Doubt)
      : MultiplexConsumer(std::move(Next)), Compiler(Compiler),
        Generator(Generator), Stored(Stored), Doubt(Doubt) {}

  /// Whether \p Code has the symbol of a definition that was never read, as
  /// after an asm label or a builtin that calls the C library.
  bool hasMissedDefinition(const llvm::Module &Code) const;

private:
  void InitializeSema(clang::Sema &S) override;
  void HandleInterestingDecl(clang::DeclGroupRef Group) override;
  bool HandleTopLevelDecl(clang::DeclGroupRef Group) override;
  void HandleInlineFunctionDefinition(clang::FunctionDecl *Function) override;
  void HandleTranslationUnit(clang::ASTContext &Context) override;

  clang::Decl *read(uint32_t ID) const;
  /// Whether code has its symbol already.
  bool isReadTooLate(const clang::Decl &Met) const;

  struct Waiting {
    uint32_t ID;
    bool IsStaticMember;
  };

  clang::CompilerInstance &Compiler;
  clang::CodeGenerator &Generator;
  const Entry &Stored;
  std::optional<Outcome> &Doubt;
  /// The headers' definitions from this turn on are still to come.
  uint32_t Turn = 0;
  std::map<uint32_t, Waiting> ByTurn;
  llvm::DenseSet<uint64_t> Read;
  /// Handing over a definition from a header would make these come early.
  std::vector<clang::FunctionDecl *> InlineMembers;
};

} // namespace lanes::cache

#endif
