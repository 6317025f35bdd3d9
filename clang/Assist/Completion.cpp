#include "Assist/Completion.h"
#include "Declare/Declaration.h"
#include "Declare/Visibility.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Lookup.h"
#include "clang/Sema/SemaCodeCompletion.h"

using namespace clang;

namespace lanes {
namespace {

class Completer : public CodeCompleteConsumer {
public:
  Completer(CodeCompleteConsumer &Next, const Environment &Unit)
      : CodeCompleteConsumer(optionsOf(Next)), Next(Next), Unit(Unit) {}

  void ProcessCodeCompleteResults(Sema &S, CodeCompletionContext Context,
                                  CodeCompletionResult *Results,
                                  unsigned Count) override;

  void ProcessOverloadCandidates(Sema &S, unsigned Argument,
                                 OverloadCandidate *Candidates, unsigned Count,
                                 SourceLocation Open, bool Braced) override {
    Next.ProcessOverloadCandidates(S, Argument, Candidates, Count, Open,
                                   Braced);
  }
  bool isResultFilteredOut(StringRef Filter,
                           CodeCompletionResult Result) override {
    return Next.isResultFilteredOut(Filter, Result);
  }
  CodeCompletionAllocator &getAllocator() override {
    return Next.getAllocator();
  }
  CodeCompletionTUInfo &getCodeCompletionTUInfo() override {
    return Next.getCodeCompletionTUInfo();
  }

private:
  static CodeCompleteOptions optionsOf(const CodeCompleteConsumer &Consumer);
  void addIntrinsics(Sema &S, std::vector<CodeCompletionResult> &Results);

  CodeCompleteConsumer &Next;
  const Environment &Unit;
};

} // namespace

CodeCompleteOptions Completer::optionsOf(const CodeCompleteConsumer &Consumer) {
  CodeCompleteOptions Options;
  Options.IncludeMacros = Consumer.includeMacros();
  Options.IncludeCodePatterns = Consumer.includeCodePatterns();
  Options.IncludeGlobals = Consumer.includeGlobals();
  Options.IncludeNamespaceLevelDecls = Consumer.includeNamespaceLevelDecls();
  Options.IncludeBriefComments = Consumer.includeBriefComments();
  Options.LoadExternal = Consumer.loadExternal();
  Options.IncludeFixIts = Consumer.includeFixIts();
  return Options;
}

/// Looking a name up declares it, and honours whatever hides it.
void Completer::addIntrinsics(Sema &S,
                              std::vector<CodeCompletionResult> &Results) {
  llvm::DenseSet<const Decl *> Offered;
  for (const CodeCompletionResult &Result : Results)
    if (Result.Kind == CodeCompletionResult::RK_Declaration)
      Offered.insert(Result.Declaration->getCanonicalDecl());
  for (const Image *Library : visibleLibraries(S, Unit))
    for (const format::Name &Slot : Library->names()) {
      StringRef Name = Library->string(Slot.Text);
      if (Name.empty() || !Name.starts_with(S.PP.getCodeCompletionFilter()))
        continue;
      LookupResult Found(S, S.PP.getIdentifierInfo(Name), {},
                         Sema::LookupOrdinaryName);
      Found.suppressDiagnostics();
      S.LookupName(Found, S.getCurScope());
      for (NamedDecl *Each : Found)
        if (auto *Function = dyn_cast<FunctionDecl>(Each);
            Function && !takesAnyPointer(*Function) &&
            Offered.insert(Function->getCanonicalDecl()).second)
          Results.emplace_back(Function, CCP_Declaration);
    }
}

void Completer::ProcessCodeCompleteResults(Sema &S,
                                           CodeCompletionContext Context,
                                           CodeCompletionResult *Results,
                                           unsigned Count) {
  using Place = CodeCompletionContext;
  std::vector<CodeCompletionResult> All(Results, Results + Count);
  if (includeGlobals() &&
      llvm::is_contained({Place::CCC_Statement, Place::CCC_Expression,
                          Place::CCC_ParenthesizedExpression,
                          Place::CCC_TopLevelOrExpression, Place::CCC_Recovery},
                         Context.getKind()))
    addIntrinsics(S, All);
  Next.ProcessCodeCompleteResults(S, Context, All.data(), All.size());
}

std::unique_ptr<CodeCompleteConsumer>
completeIntrinsics(Sema &S, const Environment &Unit) {
  CodeCompleteConsumer *&Installed = S.CodeCompletion().CodeCompleter;
  if (!Installed)
    return nullptr;
  auto Front = std::make_unique<Completer>(*Installed, Unit);
  Installed = Front.get();
  return Front;
}

} // namespace lanes
