#include "Cache/Recorder.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/GlobalDecl.h"
#include "clang/Serialization/ASTWriter.h"
#include "llvm/Support/xxhash.h"

using namespace clang;

namespace lanes::cache {

enum : unsigned { Emitted = 1, Folded = 2 };

static unsigned treatmentOf(const Decl &Met) {
  ASTContext &Context = Met.getASTContext();
  if (!Context.DeclMustBeEmitted(&Met))
    return 0;
  const auto *Variable = dyn_cast<VarDecl>(&Met);
  const Expr *Value = Variable ? Variable->getInit() : nullptr;
  return Value && Value->isEvaluatable(Context) ? Emitted | Folded : Emitted;
}

static std::string symbolOf(const ValueDecl &Value, MangleContext &Mangler) {
  if (!Mangler.shouldMangleDeclName(&Value))
    return Value.getName().str();
  GlobalDecl Global;
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Value))
    Global = {Constructor, Ctor_Complete};
  else if (const auto *Destructor = dyn_cast<CXXDestructorDecl>(&Value))
    Global = {Destructor, Dtor_Complete};
  else if (const auto *Function = dyn_cast<FunctionDecl>(&Value))
    Global = Function;
  else
    Global = cast<VarDecl>(&Value);
  std::string Name;
  llvm::raw_string_ostream OS(Name);
  Mangler.mangleName(Global, OS);
  return StringRef(Name).ltrim('\1').str();
}

/// Unnamed types ($_) and local names (Z) are numbered as they are mangled.
static bool takesNumber(const ValueDecl &Value, StringRef Symbol) {
  return !Value.isExternallyVisible() && Symbol.consume_front("_Z") &&
         (Symbol.contains("$_") || Symbol.contains('Z'));
}

/// It has a place among the initializers from when it is met, used or not.
static bool runsCode(const VarDecl &Variable) {
  const ASTContext &Context = Variable.getASTContext();
  return Context.getLangOpts().CPlusPlus && Variable.hasInit() &&
         (!Variable.hasConstantInitialization() ||
          Variable.needsDestruction(Context));
}

void Recorder::Initialize(ASTContext &Context) {
  Mangler.reset(Context.createMangleContext());
}

void Recorder::meetValue(const ValueDecl &Met, bool IsStaticMember) {
  const auto *Function = dyn_cast<FunctionDecl>(&Met);
  const auto *Variable = dyn_cast<VarDecl>(&Met);
  if (Function && Function->isImmediateFunction())
    return;
  unsigned Treatment = treatmentOf(Met);
  // Its code would be made from what is known at the end of the includes.
  if (Function && (Treatment || Function->isMultiVersion()))
    return Found.add(Outcome::HeaderCode, Met.getLocation());
  // Sema keeps a table of these that it does not save.
  if (Met.hasAttr<TypeTagForDatatypeAttr>())
    return Found.add(Outcome::HeaderState, Met.getLocation());
  bool IsDefinition = Function ? Function->doesThisDeclarationHaveABody()
                               : Variable->isThisDeclarationADefinition() ==
                                     VarDecl::Definition;
  // A declaration can force an inline variable's definition out.
  bool IsEager = Treatment || (Variable && !IsDefinition &&
                               Variable->getCanonicalDecl()->isInline());
  if (!IsDefinition && !IsEager)
    return;
  std::string Symbol = symbolOf(Met, *Mangler);
  IsEager |= takesNumber(Met, Symbol) || (Variable && runsCode(*Variable));
  Meetings.push_back(
      {&Met, IsStaticMember, IsEager, Treatment, llvm::xxh3_64bits(Symbol)});
}

void Recorder::meet(const Decl &Met, bool IsStaticMember) {
  if (Found.first() || Met.isInvalidDecl() || Met.isTemplated())
    return;
  if (isa<FunctionDecl, VarDecl>(Met)) {
    meetValue(cast<ValueDecl>(Met), IsStaticMember);
  } else if (isa<NamespaceDecl, LinkageSpecDecl>(Met)) {
    for (const Decl *Member : cast<DeclContext>(Met).decls())
      meet(*Member);
  } else if (const auto *Class = dyn_cast<CXXRecordDecl>(&Met)) {
    for (const Decl *Member : Class->decls())
      if (isa<VarDecl, CXXRecordDecl>(Member))
        meet(*Member);
  } else if (isa<FileScopeAsmDecl>(Met)) {
    Meetings.push_back({&Met, false, true, treatmentOf(Met), 0});
  } else if (treatmentOf(Met)) {
    Found.add(Outcome::HeaderState, Met.getLocation());
  }
}

bool Recorder::HandleTopLevelDecl(DeclGroupRef Group) {
  for (const Decl *Member : Group)
    meet(*Member);
  for (const FunctionDecl *Function : std::exchange(InlineMembers, {}))
    meet(*Function);
  return !Found.first();
}

void Recorder::HandleInlineFunctionDefinition(FunctionDecl *Function) {
  InlineMembers.push_back(Function);
}

void Recorder::HandleCXXStaticMemberVarInstantiation(VarDecl *Member) {
  meet(*Member, /*IsStaticMember=*/true);
}

void Recorder::HandleVTable(CXXRecordDecl *Class) {
  Found.add(Outcome::HeaderCode, Class->getLocation());
}

Definitions Recorder::finish(ASTWriter &Writer) {
  Definitions All;
  for (const auto &[Turn, Each] : llvm::enumerate(Meetings)) {
    Definition Numbered = {uint32_t(Writer.getDeclID(Each.Met).getRawValue()),
                           uint32_t(Turn)};
    // It will be met as it is now.
    if (!Numbered.ID || treatmentOf(*Each.Met) != Each.Treatment)
      Found.add(Outcome::HeaderCode, Each.Met->getLocation());
    if (Each.IsEager) {
      (Each.IsStaticMember ? All.EagerMembers : All.Eager).push_back(Numbered);
    } else {
      All.Lazy.push_back(Numbered);
      All.Symbols.push_back({Each.NameHash, Numbered.ID});
    }
  }
  llvm::sort(All.Lazy);
  llvm::sort(All.Symbols);
  return All;
}

} // namespace lanes::cache
