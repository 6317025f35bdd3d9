#include "Cache/Replayer.h"
#include "clang/AST/GlobalDecl.h"
#include "clang/CodeGen/ModuleBuilder.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Sema/Sema.h"
#include "clang/Serialization/ASTReader.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/xxhash.h"

using namespace clang;

namespace lanes::cache {

Decl *Replayer::read(uint32_t ID) const {
  ASTReader &Reader = *Compiler.getASTReader();
  serialization::ModuleFile &File =
      Reader.getModuleManager().getPrimaryModule();
  return Reader.GetLocalDecl(File, LocalDeclID::get(Reader, File, ID));
}

void Replayer::InitializeSema(Sema &S) {
  MultiplexConsumer::InitializeSema(S);
  for (uint32_t ID : Stored.UnusedPrivateFields)
    S.UnusedPrivateFields.insert(cast<NamedDecl>(read(ID)));
  for (const Definition &Each : Stored.Defined.Eager)
    ByTurn[Each.Turn] = {Each.ID, false};
  for (const Definition &Each : Stored.Defined.EagerMembers)
    ByTurn[Each.Turn] = {Each.ID, true};
  while (!ByTurn.empty()) {
    auto Next = ByTurn.extract(ByTurn.begin());
    Turn = Next.key();
    Decl *Met = read(Next.mapped().ID);
    if (Next.mapped().IsStaticMember)
      HandleCXXStaticMemberVarInstantiation(cast<VarDecl>(Met));
    else
      MultiplexConsumer::HandleTopLevelDecl(DeclGroupRef(Met));
  }
  Turn = UINT32_MAX;
}

bool Replayer::isReadTooLate(const Decl &Met) const {
  if (isa<CXXMethodDecl>(Met) || !Generator.GetModule())
    return false;
  const auto *Function = dyn_cast<FunctionDecl>(&Met);
  return Generator.GetModule()->getNamedValue(Generator.GetMangledName(
      Function ? GlobalDecl(Function) : GlobalDecl(cast<VarDecl>(&Met))));
}

void Replayer::HandleInterestingDecl(DeclGroupRef Group) {
  ASTReader &Reader = *Compiler.getASTReader();
  const std::vector<Definition> &Lazy = Stored.Defined.Lazy;
  for (Decl *Met : Group) {
    auto ID = uint32_t(Reader
                           .mapGlobalIDToModuleFileGlobalID(
                               Reader.getModuleManager().getPrimaryModule(),
                               Met->getGlobalID())
                           .getRawValue());
    auto Known = llvm::lower_bound(Lazy, Definition{ID, 0});
    if (Known == Lazy.end() || Known->ID != ID || !Read.insert(ID).second)
      continue;
    if (Known->Turn >= Turn)
      ByTurn[Known->Turn] = {ID, false};
    else if (isReadTooLate(*Met))
      Doubt = Outcome::HiddenUse;
    else
      MultiplexConsumer::HandleInterestingDecl(DeclGroupRef(Met));
  }
}

void Replayer::HandleInlineFunctionDefinition(FunctionDecl *Function) {
  InlineMembers.push_back(Function);
}

bool Replayer::HandleTopLevelDecl(DeclGroupRef Group) {
  for (FunctionDecl *Function : std::exchange(InlineMembers, {}))
    MultiplexConsumer::HandleInlineFunctionDefinition(Function);
  return !Doubt && MultiplexConsumer::HandleTopLevelDecl(Group);
}

void Replayer::HandleTranslationUnit(ASTContext &Context) {
  // A module cannot start after includes, but can after a precompiled header.
  if (Context.getCurrentNamedModule())
    Doubt = Outcome::OwnASTFiles;
  if (!Doubt)
    MultiplexConsumer::HandleTranslationUnit(Context);
}

bool Replayer::hasMissedDefinition(const llvm::Module &Code) const {
  const std::vector<Symbol> &Symbols = Stored.Defined.Symbols;
  return llvm::any_of(Code.global_values(), [&](const llvm::GlobalValue &Each) {
    auto [First, Last] = std::equal_range(
        Symbols.begin(), Symbols.end(),
        Symbol{llvm::xxh3_64bits(Each.getName().ltrim('\1')), 0});
    return std::any_of(First, Last, [&](const Symbol &Defined) {
      return !Read.contains(Defined.ID);
    });
  });
}

} // namespace lanes::cache
