// Notes the definitions that code generation would meet in the headers, in
// order. A precompiled header hands over more of them, and in another order,
// which shows in the order of initializers and in the numbers of lambdas.

#ifndef LANES_CACHE_RECORDER_H
#define LANES_CACHE_RECORDER_H

#include "Cache/Hazards.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/Mangle.h"

namespace clang {
class ASTWriter;
} // namespace clang

namespace lanes::cache {

class Recorder : public clang::ASTConsumer {
public:
  explicit Recorder(Hazards &Found) : Found(Found) {}

  /// Once \p Writer has numbered the declarations.
  Definitions finish(clang::ASTWriter &Writer);

private:
  struct Meeting {
    const clang::Decl *Met;
    bool IsStaticMember, IsEager;
    /// What code generation would have made of it then.
    unsigned Treatment;
    uint64_t NameHash;
  };

  void Initialize(clang::ASTContext &Context) override;
  bool HandleTopLevelDecl(clang::DeclGroupRef Group) override;
  void HandleInlineFunctionDefinition(clang::FunctionDecl *Function) override;
  void HandleCXXStaticMemberVarInstantiation(clang::VarDecl *Member) override;
  void HandleVTable(clang::CXXRecordDecl *Class) override;

  void meet(const clang::Decl &Met, bool IsStaticMember = false);
  void meetValue(const clang::ValueDecl &Met, bool IsStaticMember);

  Hazards &Found;
  std::unique_ptr<clang::MangleContext> Mangler;
  std::vector<Meeting> Meetings;
  /// They wait for the end of the declaration around them.
  std::vector<const clang::FunctionDecl *> InlineMembers;
};

} // namespace lanes::cache

#endif
