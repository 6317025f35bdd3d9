#include "Cache/Build.h"
#include "Cache/Attempt.h"
#include "Cache/Inputs.h"
#include "Cache/Recorder.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "clang/Frontend/Utils.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Sema/Sema.h"
#include "clang/Serialization/ASTWriter.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/SmallVectorMemoryBuffer.h"

using namespace clang;

namespace lanes::cache {

/// Of the file that holds the includes alone, in the place of the main file.
static constexpr llvm::StringLiteral StandIn = "<leading includes>";

namespace {

/// Keeps what Clang would offer to the writer of -MD's list.
class DependencyList : public DependencyCollector {
public:
  std::vector<Dependency> All;

private:
  void maybeAddDependency(StringRef Path, bool, bool IsSystem, bool,
                          bool) override {
    if (!Path.ends_with(StandIn) && Offered[IsSystem].insert(Path).second)
      All.push_back({Path.str(), IsSystem});
  }

  std::array<llvm::StringSet<>, 2> Offered;
};

/// Notes the names that are sought beside the main file, however they arise.
class HomeWatcher : public PPCallbacks {
public:
  HomeWatcher(Preprocessor &PP, std::vector<std::string> &Names)
      : PP(PP), Names(Names) {}

private:
  void InclusionDirective(SourceLocation Place, const Token &, StringRef Name,
                          bool IsAngled, CharSourceRange, OptionalFileEntryRef,
                          StringRef, StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    seek(Place, Name, IsAngled);
  }
  void HasInclude(SourceLocation Place, StringRef Name, bool IsAngled,
                  OptionalFileEntryRef, SrcMgr::CharacteristicKind) override {
    seek(Place, Name, IsAngled);
  }

  void seek(SourceLocation Place, StringRef Name, bool IsAngled) {
    const SourceManager &Sources = PP.getSourceManager();
    if (!IsAngled && !Name.starts_with("/") &&
        Sources.isWrittenInMainFile(Sources.getExpansionLoc(Place)))
      Names.push_back(Name.str());
  }

  Preprocessor &PP;
  std::vector<std::string> &Names;
};

/// What the parts of a build share.
struct Progress {
  Entry Made;
  Hazards Found;
  DependencyList Dependencies;
  std::shared_ptr<PCHBuffer> AST = std::make_shared<PCHBuffer>();
};

class Generator : public PCHGenerator {
public:
  Generator(CompilerInstance &Compiler, Progress &State, Recorder &Met)
      : PCHGenerator(Compiler.getPreprocessor(), Compiler.getModuleCache(), "",
                     "", State.AST, Compiler.getCodeGenOpts(), {},
                     /*AllowASTWithErrors=*/false, /*IncludeTimestamps=*/false),
        Compiler(Compiler), State(State), Met(Met) {}

private:
  void HandleTranslationUnit(ASTContext &Context) override {
    Sema &S = Compiler.getSema();
    State.Made.Pragmas = State.Found.checkEnd(S);
    if (State.Found.first())
      return;
    PCHGenerator::HandleTranslationUnit(Context);
    Entry &Made = State.Made;
    Made.Defined = Met.finish(getWriter());
    for (const NamedDecl *Field : S.UnusedPrivateFields)
      Made.UnusedPrivateFields.push_back(
          getWriter().getDeclID(Field).getRawValue());
    for (const LineEntry *Note : namedLines(S.SourceMgr))
      Made.LineNames.emplace_back(
          S.SourceMgr.getLineTable().getFilename(Note->FilenameID));
    Made.Counter = S.PP.getCounterValue();
    // Packs join the list later, at the end of each file.
    Made.Dependencies = State.Dependencies.All;
  }

  CompilerInstance &Compiler;
  Progress &State;
  Recorder &Met;
};

class BuildAction : public ASTFrontendAction {
public:
  BuildAction(const Job &Work, Progress &State) : Work(Work), State(State) {}

private:
  TranslationUnitKind getTranslationUnitKind() override { return TU_Prefix; }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    Preprocessor &PP = Compiler.getPreprocessor();
    State.Found.watch(PP, Work.FileID);
    State.Dependencies.attachToPreprocessor(PP);
    PP.addPPCallbacks(
        std::make_unique<HomeWatcher>(PP, State.Made.SoughtAtHome));
    auto Met = std::make_unique<Recorder>(State.Found);
    auto Writer = std::make_unique<Generator>(Compiler, State, *Met);
    std::vector<std::unique_ptr<ASTConsumer>> Both;
    Both.push_back(std::move(Met));
    Both.push_back(std::move(Writer));
    return std::make_unique<MultiplexConsumer>(std::move(Both));
  }

  const Job &Work;
  Progress &State;
};

} // namespace

Entry buildEntry(const Job &Work) {
  Progress State;
  auto Files = llvm::makeIntrusiveRefCnt<ObservedFiles>();
  auto Compiler = createQuietCompiler(Work, State.Found, Files);
  std::string Name = Work.atHome(StandIn);
  FrontendOptions &Front = Compiler->getFrontendOpts();
  Front.Inputs = {FrontendInputFile(Name, Front.Inputs[0].getKind())};
  // The compilation that follows can use the memory.
  Front.DisableFree = false;
  Compiler->getPreprocessorOpts().addRemappedFile(
      Name, llvm::MemoryBuffer::getMemBufferCopy(Work.Includes.text(), Name)
                .release());
  BuildAction Action(Work, State);
  Compiler->ExecuteAction(Action);
  if (!Files->isComplete() || !State.AST->IsComplete)
    State.Found.add(Outcome::HeaderFile);

  Entry Made = std::move(State.Made);
  Made.Home = Work.home();
  Made.Refused = State.Found.first();
  // Clang will have complained of the file that it was not given.
  if (!Files->isComplete())
    Made.Refused->Reason = Outcome::HeaderFile;
  // A file that includes itself stays refused when it is edited.
  Made.Inputs = Files->inputs(Compiler->getSourceManager(), Work.FileID);
  if (!Made.Refused) {
    Made.Bytes = std::make_unique<llvm::SmallVectorMemoryBuffer>(
        std::move(State.AST->Data), false);
    Made.AST = Made.Bytes->getBuffer();
  }
  return Made;
}

} // namespace lanes::cache
