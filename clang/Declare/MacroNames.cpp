#include "Declare/MacroNames.h"
#include "Declare/Declaration.h"
#include "Declare/Lookup.h"
#include "clang/Lex/ExternalPreprocessorSource.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace lanes {

static constexpr llvm::StringLiteral SecondSuffix = "__lanes";

StringRef nameInTables(const IdentifierInfo &Name) {
  StringRef Spelling = Name.getName();
  Spelling.consume_back(SecondSuffix);
  return Spelling;
}

/// A token with a spelling of its own, which seems to stand at \p Place.
static Token makeToken(Preprocessor &PP, tok::TokenKind Kind,
                       StringRef Spelling, SourceLocation Place) {
  Token Result;
  Result.startToken();
  Result.setKind(Kind);
  PP.CreateString(Spelling, Result, Place, Place);
  if (Kind == tok::identifier)
    Result.setIdentifierInfo(PP.getIdentifierInfo(Spelling));
  return Result;
}

/// The text is a system header of its own, which a macro backtrace can show.
static MacroInfo &define(Preprocessor &PP, IdentifierInfo &Name,
                         StringRef Parameters, const Twine &Replacement,
                         SourceLocation IncludedAt) {
  std::string Head = ("#define " + Name.getName() + Parameters + " ").str();
  SourceManager &Sources = PP.getSourceManager();
  FileID File = Sources.createFileID(llvm::MemoryBuffer::getMemBufferCopy(
                                         (Head + Replacement).str(), "<lanes>"),
                                     SrcMgr::C_System, 0, 0, IncludedAt);
  StringRef Text = Sources.getBufferData(File);
  Lexer Words(Sources.getLocForStartOfFile(File), PP.getLangOpts(),
              Text.begin(), Text.begin() + Head.size(), Text.end());
  SmallVector<Token, 4> Body;
  for (bool IsLast = false; !IsLast;) {
    Token &Next = Body.emplace_back();
    IsLast = Words.LexFromRawLexer(Next);
    Next.clearFlag(Token::StartOfLine);
    if (Next.is(tok::raw_identifier))
      PP.LookUpIdentifierInfo(Next);
  }
  MacroInfo *Macro = PP.AllocateMacroInfo(Body.front().getLocation());
  Macro->setTokens(Body, PP.getPreprocessorAllocator());
  Macro->setDefinitionEndLoc(Body.back().getLocation());
  PP.appendDefMacroDirective(&Name, Macro);
  return *Macro;
}

SourceLocation MacroNames::includedAt(const Image &Library) {
  IdentifierInfo *Marker = PP.getIdentifierInfo(markerMacro(Library.name()));
  // In C++, the macros of a module are read only when their names are lexed.
  if (Marker->isOutOfDate())
    PP.getExternalSource()->updateOutOfDateIdentifier(*Marker);
  const MacroInfo *Included = PP.getMacroInfo(Marker);
  return Included ? Included->getDefinitionLoc() : SourceLocation();
}

/// The macro is all that records it, since a precompiled header keeps that.
bool MacroNames::isClaimed(const IdentifierInfo &Name) const {
  if (!Name.hadMacroDefinition())
    return false;
  const MacroInfo *Info = PP.getMacroInfo(&Name);
  return !Info || Info->isFunctionLike() || Info->getNumTokens() != 1 ||
         Info->getReplacementToken(0).getIdentifierInfo() != &Name;
}

void MacroNames::claim(Macro Claimed) {
  IdentifierInfo &Name = *Claimed.Name;
  if (isClaimed(Name))
    return;
  MacroInfo &Info =
      define(PP, Name, "(...)", Name.getName() + SecondSuffix + "(__VA_ARGS__)",
             includedAt(*Claimed.Library));
  Info.setIsFunctionLike();
  Info.setIsC99Varargs();
  Info.setParameterList(PP.getIdentifierInfo("__VA_ARGS__"),
                        PP.getPreprocessorAllocator());
}

void MacroNames::beforeTest(Macro Tested) {
  SourceLocation Place = includedAt(*Tested.Library);
  if (Place.isValid() && !Tested.Name->hadMacroDefinition())
    define(PP, *Tested.Name, "", Tested.Name->getName(), Place);
}

void MacroNames::beforeUndef(Macro Removed, const Token &Operand) {
  // Preprocessed source has the marker's declaration, but not its macro.
  if (includedAt(*Removed.Library).isInvalid() &&
      !(S && findMarker(*S, Removed.Library->name())))
    return;
  claim(Removed);
  if (!S)
    Undefined = Operand;
}

void MacroNames::beforePush(const Token &Operand) {
  IdentifierInfo &Name =
      *PP.getIdentifierInfo(StringRef(PP.getSpelling(Operand)).trim('"'));
  for (const Image *Library : Unit.libraries())
    if (ArrayRef<uint32_t> Instances = Library->find(Name.getName());
        !Instances.empty() &&
        Library->instance(Instances.front()).Flags & format::Macro &&
        includedAt(*Library).isValid())
      claim({&Name, Library});
}

/// -E prints the #undef, since whatever compiles its output must know of it.
void MacroNames::finishDirective() {
  if (!Undefined)
    return;
  auto Line = std::make_unique<Token[]>(4);
  Line[2] = *std::exchange(Undefined, std::nullopt);
  Line[1] = makeToken(PP, tok::identifier, "undef", Line[2].getLocation());
  Line[0] = makeToken(PP, tok::hash, "#", Line[2].getLocation());
  Line[3] = makeToken(PP, tok::eod, "", Line[2].getLocation());
  Line[0].setFlag(Token::StartOfLine);
  PP.EnterTokenStream(std::move(Line), 4, /*DisableMacroExpansion=*/true,
                      /*IsReinject=*/true);
}

SmallVector<NamedDecl *, 4> MacroNames::declarationsOf(Macro Sought) {
  SmallVector<NamedDecl *, 4> Found;
  if (DeclContext *Home = homeOf(*S, *Sought.Library))
    Found = declarationsIn(*S, *Home, *Sought.Name);
  llvm::erase_if(Found, isWithdrawn);
  return Found;
}

void MacroNames::hideIntrinsic(Macro Hidden) {
  for (NamedDecl *Each : declarationsOf(Hidden))
    if (isa<FunctionDecl>(Each) && isIntrinsic(Each))
      Each->clearIdentifierNamespace();
}

bool MacroNames::meet(Macro Met, bool IsQualified) {
  if (S && isClaimed(*Met.Name)) {
    hideIntrinsic(Met);
    return IsQualified && declarationsOf(Met).empty();
  }
  if (!IsQualified)
    JustMet = Met;
  return true;
}

void MacroNames::follow(const Token &Next) {
  // By now the parser may have declared the name, or asked for the intrinsic.
  llvm::erase_if(Uncalled, [&](Macro Each) {
    if (llvm::all_of(S->IdResolver.decls(Each.Name), isIntrinsic))
      return !declarationsOf(Each).empty();
    // It may have done so before the header, which may never come.
    if (!homeOf(*S, *Each.Library))
      return false;
    claim(Each);
    return true;
  });
  std::optional<Macro> Met = std::exchange(JustMet, std::nullopt);
  if (!Met || Next.isOneOf(tok::l_paren, tok::less))
    return;
  // No macro is expanded in the output of -E, so this is the last chance.
  if (!S) {
    if (includedAt(*Met->Library).isValid())
      claim(*Met);
    return;
  }
  // The program's own overloads go together with the intrinsic.
  if (llvm::any_of(S->IdResolver.decls(Met->Name), [](NamedDecl *Found) {
        return Found->getAsFunction() && !isIntrinsic(Found);
      }))
    return;
  hideIntrinsic(*Met);
  if (!llvm::is_contained(Uncalled, *Met))
    Uncalled.push_back(*Met);
}

} // namespace lanes
