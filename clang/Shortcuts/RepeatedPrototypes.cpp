#include "Shortcuts/RepeatedPrototypes.h"
#include "Declare/Lookup.h"
#include "Shortcuts/PrototypeCopy.h"
#include "lanes/Wrap.h"
#include "clang/Basic/DiagnosticComment.h"
#include "clang/Parse/Parser.h"
#include "clang/Sema/Lookup.h"

using namespace clang;

namespace lanes {
namespace {

/// The tokens of a declaration that may be a prototype.
struct Reading {
  /// Null if it is not.
  IdentifierInfo *Name = nullptr;
  SmallVector<Token, 128> Tokens;
  /// Equal for two that mean the same but for the name.
  SmallVector<uintptr_t, 128> Shape;
};

struct Model {
  const FunctionDecl *Function;
  ArrayRef<SourceLocation> Places;
};

class Skipper : public ExternalSemaSource {
public:
  /// Skips what it can, and has \p Parse parse the next declaration.
  void advance(Parser &Source, llvm::function_ref<DeclGroupRef()> Parse);
  /// Anything but another prototype may change what tokens mean.
  void forgetModels() {
    if (!Models.empty())
      Models.shrink_and_clear();
    ++Changes;
  }

private:
  bool LookupUnqualified(LookupResult &Result, Scope *Scope) override;
  /// Gives the tokens back, has them parsed, and may make that a model.
  void parse(Parser &Source, const Reading &Next,
             llvm::function_ref<DeclGroupRef()> Parse, unsigned ChangesBefore);
  ArrayRef<SourceLocation> keepPlaces(ArrayRef<Token> Tokens);

  Sema *S = nullptr;
  llvm::BumpPtrAllocator Storage;
  llvm::DenseMap<ArrayRef<uintptr_t>, Model> Models;
  llvm::DenseMap<IdentifierInfo *, std::pair<Model, ArrayRef<SourceLocation>>>
      Skipped;
  unsigned Changes = 0;
};

/// The preprocessor owns it, so it lasts as long as the job.
struct Watcher : PPCallbacks {
  static inline constinit Watcher *Active = nullptr;

  explicit Watcher(Preprocessor &PP) : PP(PP) { Active = this; }
  ~Watcher() override { Active = Active == this ? nullptr : Active; }
  void PragmaDirective(SourceLocation, PragmaIntroducerKind) override {
    Prototypes->forgetModels();
  }
  // Which warnings are given depends on the file.
  void FileChanged(SourceLocation, FileChangeReason, SrcMgr::CharacteristicKind,
                   FileID) override {
    Prototypes->forgetModels();
  }

  Preprocessor &PP;
  IntrusiveRefCntPtr<Skipper> Prototypes = new Skipper;
};

} // namespace

/// A longer declaration is always parsed.
static constexpr size_t MostTokens = 512;

/// Takes the tokens after the parser's own from the preprocessor, up to the
/// semicolon.
static Reading read(Parser &Source) {
  Preprocessor &PP = Source.getPreprocessor();
  Reading Read;
  Token Next = Source.getCurToken();
  if (!Next.getLocation().isMacroID())
    return Read;
  // A system macro draws fewer warnings.
  Read.Shape = {PP.getSourceManager()
                    .getSpellingLoc(Next.getLocation())
                    .getRawEncoding()};
  IdentifierInfo *Name = nullptr, *Previous = nullptr;
  for (int Depth = 0;; PP.Lex(Next)) {
    Read.Tokens.push_back(Next);
    switch (Next.getKind()) {
    case tok::identifier:
      Previous = Next.getIdentifierInfo();
      Read.Shape.push_back(uintptr_t(Previous));
      break;
    case tok::l_paren:
      if (!Depth++ && !Name && Read.Shape.back() == uintptr_t(Previous)) {
        Name = Previous;
        Read.Shape.back() = tok::identifier;
      }
      Read.Shape.push_back(tok::l_paren);
      break;
    case tok::semi:
      Read.Name = Name;
      return Read;
    case tok::l_brace:
    case tok::equal:
    case tok::kw_typedef:
    case tok::kw_static:
    case tok::eof:
      return Read;
    case tok::r_paren:
      --Depth;
      [[fallthrough]];
    default:
      // The annotations, which stand for pragmas, come last.
      if (Next.getKind() >= tok::annot_cxxscope)
        return Read;
      // A literal is the same where it is spelt in the same place.
      Read.Shape.push_back(Next.isLiteral() ? uintptr_t(Next.getLiteralData())
                                            : uintptr_t(Next.getKind()));
    }
    if (Read.Tokens.size() == MostTokens)
      return Read;
  }
}

/// Whether Clang would treat it as it does any other name.
static bool isFresh(Sema &S, IdentifierInfo &Name, SourceLocation Place) {
  static constexpr llvm::StringLiteral Special[] = {
      "main",    "wmain",    "WinMain",   "wWinMain",
      "DllMain", "asprintf", "vasprintf", "__CFStringMakeConstantString"};
  return !Name.getFETokenInfo() && !Name.getBuiltinID() &&
         !llvm::is_contained(Special, Name.getName()) &&
         (!Name.getName().starts_with("_") ||
          S.SourceMgr.isInSystemHeader(Place)) &&
         S.WeakUndeclaredIdentifiers.empty() &&
         S.ExtnameUndeclaredIdentifiers.empty() &&
         S.Context.getExternCContextDecl()->lookup(&Name).empty();
}

ArrayRef<SourceLocation> Skipper::keepPlaces(ArrayRef<Token> Tokens) {
  auto *Places = Storage.Allocate<SourceLocation>(Tokens.size());
  llvm::transform(Tokens, Places, std::mem_fn(&Token::getLocation));
  return {Places, Tokens.size()};
}

void Skipper::advance(Parser &Source,
                      llvm::function_ref<DeclGroupRef()> Parse) {
  while (true) {
    unsigned ChangesBefore = Changes;
    Reading Next = read(Source);
    if (Next.Name && (!isFresh(Source.getActions(), *Next.Name,
                               Next.Tokens.front().getLocation()) ||
                      Skipped.contains(Next.Name)))
      Next.Name = nullptr;
    auto Found = Next.Name ? Models.find(Next.Shape) : Models.end();
    if (Found == Models.end())
      return parse(Source, Next, Parse, ChangesBefore);
    if (!std::exchange(S, &Source.getActions()))
      S->addExternalSource(this);
    Skipped[Next.Name] = {Found->second, keepPlaces(Next.Tokens)};
    Source.ConsumeAnyToken();
  }
}

void Skipper::parse(Parser &Source, const Reading &Next,
                    llvm::function_ref<DeclGroupRef()> Parse,
                    unsigned ChangesBefore) {
  for (size_t Index = Next.Tokens.size(); Index > 1; --Index)
    Source.getPreprocessor().EnterToken(Next.Tokens[Index - 1],
                                        /*IsReinject=*/true);
  DiagnosticsEngine &Diags = Source.getActions().Diags;
  unsigned Warnings = Diags.getNumWarnings();
  bool IsEmpty = Source.getCurToken().is(tok::semi);
  DeclGroupRef Parsed = Parse();
  if (IsEmpty)
    return;
  auto *Function = Parsed.isSingleDecl()
                       ? dyn_cast_or_null<FunctionDecl>(Parsed.getSingleDecl())
                       : nullptr;
  bool IsPlain = Function && canCopyPrototype(*Function);
  // The C library's headers also declare builtins again.
  if (!IsPlain && !(Function && Function->getBuiltinID()))
    return forgetModels();
  if (IsPlain && Next.Name && Changes == ChangesBefore &&
      Function->getIdentifier() == Next.Name &&
      Diags.getNumWarnings() == Warnings && !Diags.hasErrorOccurred() &&
      Diags.isIgnored(diag::warn_doc_param_not_found, Function->getLocation()))
    Models[ArrayRef(Next.Shape).copy(Storage)] = {Function,
                                                  keepPlaces(Next.Tokens)};
}

bool Skipper::LookupUnqualified(LookupResult &Result, Scope *Scope) {
  auto Found = Skipped.find(Result.getLookupName().getAsIdentifierInfo());
  if (Found == Skipped.end())
    return false;
  auto [Original, Places] = Found->second;
  addToFile(*S, copyPrototype(*Original.Function, *Found->first,
                              Original.Places, Places));
  Skipped.erase(Found);
  return S->LookupName(Result, Scope);
}

void skipRepeatedPrototypes(Preprocessor &PP) {
  const LangOptions &Language = PP.getLangOpts();
  if (!Language.CPlusPlus && !Language.ObjC && !Language.OpenCL &&
      !Language.OpenMP && !Language.OpenACC)
    PP.addPPCallbacks(std::make_unique<Watcher>(PP));
}

LANES_WRAP("_ZN5clang6Parser17ParseTopLevelDeclERNS_9OpaquePtrINS_"
           "12DeclGroupRefEEERNS_4Sema17ModuleImportStateE",
           parseDeclaration, skipAndParse,
           bool(Parser *, Parser::DeclGroupPtrTy &, Sema::ModuleImportState &));
bool skipAndParse(Parser *Source, Parser::DeclGroupPtrTy &Result,
                  Sema::ModuleImportState &State) {
  if (!Watcher::Active || &Watcher::Active->PP != &Source->getPreprocessor())
    return parseDeclaration(Source, Result, State);
  bool IsAtEnd = false;
  Watcher::Active->Prototypes->advance(*Source, [&] {
    IsAtEnd = parseDeclaration(Source, Result, State);
    return Result.get();
  });
  return IsAtEnd;
}

} // namespace lanes
