#include "Cache/Use.h"
#include "Actions.h"
#include "Cache/Attempt.h"
#include "Cache/Inputs.h"
#include "Cache/Replayer.h"
#include "Startup/LateNames.h"
#include "clang/CodeGen/CodeGenAction.h"
#include "clang/Frontend/Utils.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Serialization/InMemoryModuleCache.h"
#include "clang/Serialization/ModuleCache.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace lanes::cache {

/// The reader takes the bytes whose checksum was right, and opens no file. If
/// this came before the preprocessor was made, that would open one.
static void includeAST(CompilerInstance &Compiler, StringRef AST) {
  constexpr llvm::StringLiteral Name = "/<entry>";
  Compiler.getFileManager().getVirtualFileRef(Name, off_t(AST.size()), 0);
  Compiler.getModuleCache().getInMemoryModuleCache().addBuiltPCM(
      Name, llvm::MemoryBuffer::getMemBuffer(AST, Name, false));
  PreprocessorOptions &Options = Compiler.getPreprocessorOpts();
  Options.ImplicitPCHInclude = Name;
  // The key and the inputs say more than its own checks.
  Options.DisablePCHOrModuleValidation = DisableValidationForModuleKind::PCH;
  leaveBuiltinsToAST(Compiler.getPreprocessor().getIdentifierTable());
}

class Use::Action : public WrapperFrontendAction {
public:
  explicit Action(Use &Owner)
      : WrapperFrontendAction(createAction(Owner.Compiler->getInvocation())),
        Owner(Owner),
        Dependencies(Owner.Work.Options.getDependencyOutputOpts()) {}

private:
  bool BeginSourceFileAction(CompilerInstance &Compiler) override {
    const Job &Work = Owner.Work;
    // Clang would list the headers in another order, and by other names.
    if (!Work.Options.getDependencyOutputOpts().OutputFile.empty()) {
      Dependencies.attachToPreprocessor(Compiler.getPreprocessor());
      auto Add = [&](StringRef Path, bool IsSystem) {
        Dependencies.maybeAddDependency(Path, false, IsSystem, false, false);
      };
      Add(llvm::sys::path::remove_leading_dotslash(Work.File), false);
      for (const Dependency &Each : Owner.Stored.Dependencies)
        Add(Each.Path, Each.IsSystem);
    }
    includeAST(Compiler, Owner.Stored.AST);
    return WrapperFrontendAction::BeginSourceFileAction(Compiler);
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef File) override {
    auto Next = WrapperFrontendAction::CreateASTConsumer(Compiler, File);
    if (!Next)
      return nullptr;
    // The cache takes only the jobs that generate code.
    auto &Generating = static_cast<CodeGenAction &>(*WrappedAction);
    auto Consumer = std::make_unique<Replayer>(Compiler, std::move(Next),
                                               *Generating.getCodeGenerator(),
                                               Owner.Stored, Owner.Doubt);
    Unchecked = Consumer.get();
    Compiler.getCodeGenOpts().PassBuilderCallbacks.emplace_back(
        [this](llvm::PassBuilder &Builder) {
          Builder.getPassInstrumentationCallbacks()
              ->registerBeforeNonSkippedPassCallback(
                  [this](StringRef, const llvm::Any &IR) { beforePass(IR); });
        });
    return Consumer;
  }

  void beforePass(const llvm::Any &IR) {
    const auto *Code =
        Unchecked ? llvm::any_cast<const llvm::Module *>(&IR) : nullptr;
    if (Code && std::exchange(Unchecked, nullptr)->hasMissedDefinition(**Code))
      Owner.Doubt = Outcome::HiddenUse;
  }

  void ExecuteAction() override {
    Preprocessor &PP = getCompilerInstance().getPreprocessor();
    SourceManager &Sources = PP.getSourceManager();
    for (auto [Note, Name] :
         llvm::zip(namedLines(Sources), Owner.Stored.LineNames))
      Note->FilenameID = int(Sources.getLineTableFilenameID(Name));
    // The reader would repeat each -D and -include, after the headers.
    PP.setPredefines(Owner.Stored.Pragmas);
    PP.setCounterValue(Owner.Stored.Counter);
    PP.setSkipMainFilePreamble(Owner.Work.Includes.sourceSize(),
                               /*StartOfLine=*/true);
    WrapperFrontendAction::ExecuteAction();
  }

  void EndSourceFile() override {
    if (Owner.Doubt)
      getCompilerInstance().clearOutputFiles(/*EraseFiles=*/true);
    WrapperFrontendAction::EndSourceFile();
  }

  Use &Owner;
  DependencyFileGenerator Dependencies;
  const Replayer *Unchecked = nullptr;
};

Use::Use(const Job &Work, const Entry &Stored)
    : Work(Work), Stored(Stored),
      Compiler(
          createQuietCompiler(Work, *this, llvm::vfs::getRealFileSystem())) {}

std::optional<uint64_t> Use::findChange() {
  return cache::findChange(Stored, Work, Compiler->getSourceManager());
}

std::optional<Outcome> Use::compile() {
  FileManager &Files = Compiler->getFileManager();
  OptionalFileEntryRef Main = Files.getOptionalFileRef(Work.File);
  auto Source =
      Main ? Compiler->getSourceManager().getMemoryBufferForFileOrNone(*Main)
           : std::nullopt;
  if (!Source || Source->getBuffer() != Work.Source)
    return Outcome::Changed;

  auto Run = std::make_unique<Action>(*this);
  Compiler->ExecuteAction(*Run);
  llvm::BuryPointer(std::move(Run));
  llvm::BuryPointer(std::move(Compiler));
  return Doubt;
}

} // namespace lanes::cache
