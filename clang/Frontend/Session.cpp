#include "Frontend/Session.h"
#include "Assist/Annotator.h"
#include "Assist/Completion.h"
#include "Check/BodyWalker.h"
#include "Check/Clashes.h"
#include "Check/PackTracking.h"
#include "Declare/Declarer.h"
#include "Declare/NameWatcher.h"
#include "Declare/StaticRedeclarations.h"
#include "Frontend/LoweringHook.h"
#include "clang/AST/ASTMutationListener.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaConsumer.h"

using namespace clang;

namespace lanes {
namespace {

/// Hands each finished declaration to the checks.
class Session : public SemaConsumer, public clang::ASTMutationListener {
public:
  explicit Session(std::shared_ptr<Environment> Unit) : Unit(std::move(Unit)) {}

  void InitializeSema(Sema &S) override {
    if (Unit->libraries().empty())
      return;
    Context = &S.Context;
    Names = llvm::makeIntrusiveRefCnt<CorrectingDeclarer>(S, Unit);
    S.addExternalSource(Names);
    watchNames(Unit, &S,
               [&S, Unit = Unit, Names = Names,
                Statics = Statics](IdentifierInfo &Name, NamePlace Place) {
                 rejectClash(S, *Unit, Name);
                 Names->declare(Name, Place.FollowsType);
                 if (Place.FollowsStatic)
                   Statics->allow(S, Name);
               });
    Notes.emplace(S, *Unit);
    Completer = completeIntrinsics(S, *Unit);
    Walker.emplace(Checker.emplace(S, *Unit));
  }

  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    Statics->finish();
    for (Decl *Member : Group)
      check(Member);
    return true;
  }
  // What comes from a precompiled header was checked when that was made.
  void HandleInterestingDecl(DeclGroupRef) override {}
  void HandleInlineFunctionDefinition(FunctionDecl *Function) override {
    check(Function);
  }
  void HandleTopLevelDeclInObjCContainer(DeclGroupRef Group) override {
    HandleTopLevelDecl(Group);
  }
  void HandleCXXStaticMemberVarInstantiation(VarDecl *Variable) override {
    check(Variable);
  }
  void HandleTranslationUnit(ASTContext &Whole) override {
    if (mayHaveCalls())
      Walker->walkTypes(Whole);
    for (FrontEndLibrary &Library : Unit->frontEnds())
      Library.finishSource(Whole);
  }

  ASTMutationListener *GetASTMutationListener() override { return this; }
  void AddedCXXTemplateSpecialization(const FunctionTemplateDecl *,
                                      const FunctionDecl *Function) override {
    for (FrontEndLibrary &Library : Unit->frontEnds())
      Library.specialize(const_cast<FunctionDecl &>(*Function));
  }
  void CompletedImplicitDefinition(const FunctionDecl *Function) override {
    check(const_cast<FunctionDecl *>(Function));
  }
  void CompletedTagDefinition(const TagDecl *Tag) override {
    if (const auto *Class = dyn_cast<CXXRecordDecl>(Tag);
        Class && Class->isLambda() && mayHaveCalls())
      Walker->addLambda(*Class);
  }

private:
  bool mayHaveCalls() const {
    // A template from a precompiled header can call what this unit never names.
    return Walker &&
           (Names->hasDeclaredAny() || Context->getExternalSource() ||
            llvm::any_of(Unit->frontEnds(),
                         std::mem_fn(&FrontEndLibrary::hasChecksWithoutCalls)));
  }

  void check(Decl *Declaration) {
    if (Notes)
      Notes->declarationFinished(*Declaration);
    if (!mayHaveCalls())
      return;
    Walker->walk(*Declaration);
    Walker->walkTypes(*Context);
  }

  std::shared_ptr<Environment> Unit;
  const ASTContext *Context = nullptr;
  IntrusiveRefCntPtr<Declarer> Names;
  std::shared_ptr<StaticRedeclarations> Statics =
      std::make_shared<StaticRedeclarations>();
  std::optional<CallChecker> Checker;
  std::optional<BodyWalker> Walker;
  std::optional<Annotator> Notes;
  std::unique_ptr<CodeCompleteConsumer> Completer;
};

} // namespace

std::shared_ptr<Environment> createEnvironment(CompilerInstance &Compiler) {
  DiagnosticsEngine &Diags = Compiler.getDiagnostics();
  Catalog Libraries;
  FrontEndLibraries FrontEnds = createFrontEndLibraries();
  bool HasLateImmediates = false;
  for (StringRef Argument :
       Compiler.getFrontendOpts().PluginArgs[PluginName.str()]) {
    if (llvm::any_of(FrontEnds, [&](const auto &Library) {
          return Library->takeArgument(Argument);
        }))
      continue;
    if (Argument == "late-immediates")
      HasLateImmediates = true;
    else if (!Argument.consume_front("pack="))
      Diags.Report(Diags.getCustomDiagID(
          DiagnosticsEngine::Error, "unknown argument '-fplugin-arg-lanes-%0'"))
          << Argument;
    else if (llvm::Error Failure = Libraries.loadPack(Argument))
      Diags.Report(Diags.getCustomDiagID(DiagnosticsEngine::Fatal,
                                         "cannot load the pack '%0': %1"))
          << Argument << toString(std::move(Failure));
  }
  trackPacks(Compiler, Libraries);
  for (const auto &Library : FrontEnds)
    Library->adjustTarget(Compiler);
  auto Unit = std::make_shared<Environment>(
      Compiler.getPreprocessor(), std::move(Libraries), std::move(FrontEnds));
  Unit->HasLateImmediates = HasLateImmediates;
  return Unit;
}

std::unique_ptr<ASTConsumer> createSession(CompilerInstance &Compiler) {
  std::shared_ptr<Environment> Unit = createEnvironment(Compiler);
  for (FrontEndLibrary &Library : Unit->frontEnds())
    Library.start(Compiler, *Unit);
  lowerBeforePasses(Compiler, Unit);
  return std::make_unique<Session>(std::move(Unit));
}

} // namespace lanes
