#include "Declare/NameWatcher.h"
#include "clang/Basic/Builtins.h"
#include "clang/Lex/ExternalPreprocessorSource.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace lanes {

static bool replacesBuiltins(const Image *Library) {
  return !Library->library().Header &&
         !(Library->library().Flags & format::Yields);
}

namespace {

class NameWatcher {
public:
  NameWatcher(std::shared_ptr<const Environment> Unit, NameHandler Declare)
      : Unit(std::move(Unit)), PP(this->Unit->preprocessor()),
        Declare(std::move(Declare)),
        HasBuiltins(llvm::any_of(this->Unit->libraries(), replacesBuiltins)) {}

  void operator()(const Token &Next);

private:
  void seeName(IdentifierInfo &Name, bool ReachesParser);
  bool followsMacroTest() const;
  void defineMacro(IdentifierInfo &Name, const Image &Library);

  std::shared_ptr<const Environment> Unit;
  Preprocessor &PP;
  NameHandler Declare;
  bool HasBuiltins;
  llvm::DenseSet<const IdentifierInfo *> Foreign;
  unsigned TokenCount = 0;
  /// The last token that is not an opening parenthesis.
  tok::TokenKind PreviousKind = tok::unknown;
  const IdentifierInfo *PreviousName = nullptr;
  Token LastParsed = {};
  bool FollowsStatic = false;
  IdentifierInfo *PosingAsBuiltin = nullptr;
};

} // namespace

void NameWatcher::operator()(const Token &Next) {
  if (PosingAsBuiltin)
    std::exchange(PosingAsBuiltin, nullptr)->clearBuiltinID();
  // Tokens of directives and macro arguments are not counted.
  bool ReachesParser =
      std::exchange(TokenCount, PP.getTokenCount()) != PP.getTokenCount();
  if (Next.is(tok::identifier)) {
    IdentifierInfo &Name = *Next.getIdentifierInfo();
    if (Unit->mayDefine(Name.getNameStart()) &&
        (ReachesParser || HasBuiltins || followsMacroTest()) &&
        !Foreign.contains(&Name))
      seeName(Name, ReachesParser);
    PreviousName = &Name;
  }
  if (Next.isNot(tok::l_paren))
    PreviousKind = Next.getKind();
  if (!ReachesParser)
    return;
  LastParsed = Next;
  if (Next.isOneOf(tok::kw_static, tok::semi, tok::l_brace, tok::equal))
    FollowsStatic = Next.is(tok::kw_static);
}

bool NameWatcher::followsMacroTest() const {
  // The `elifdef` that ends a skipped block is not looked up.
  if (PreviousKind != tok::identifier)
    return PreviousKind == tok::raw_identifier;
  return llvm::is_contained({tok::pp_ifdef, tok::pp_ifndef, tok::pp_elifdef,
                             tok::pp_elifndef, tok::pp_defined, tok::pp_undef},
                            PreviousName->getPPKeywordID());
}

/// As if the header said `#define name name`.
void NameWatcher::defineMacro(IdentifierInfo &Name, const Image &Library) {
  IdentifierInfo *Marker = PP.getIdentifierInfo(markerMacro(Library.name()));
  // In C++, the macros of a module are read only when their names are lexed.
  if (Marker->isOutOfDate())
    PP.getExternalSource()->updateOutOfDateIdentifier(*Marker);
  const MacroInfo *Included = PP.getMacroInfo(Marker);
  if (!Included || Name.hadMacroDefinition())
    return;
  Token Body;
  Body.startToken();
  Body.setKind(tok::identifier);
  Body.setIdentifierInfo(&Name);
  Body.setLength(Name.getLength());
  Body.setLocation(Included->getDefinitionLoc());
  MacroInfo *Macro = PP.AllocateMacroInfo(Body.getLocation());
  Macro->setTokens(Body, PP.getPreprocessorAllocator());
  Macro->setDefinitionEndLoc(Body.getLocation());
  PP.appendDefMacroDirective(&Name, Macro);
}

void NameWatcher::seeName(IdentifierInfo &Name, bool ReachesParser) {
  bool IsOurs = false;
  for (const Image *Library : Unit->libraries()) {
    ArrayRef<uint32_t> Instances = Library->find(Name.getName());
    if (Instances.empty())
      continue;
    IsOurs = true;
    if (!ReachesParser && followsMacroTest() &&
        Library->instance(Instances.front()).Flags & format::Macro)
      defineMacro(Name, *Library);
    if (!replacesBuiltins(Library))
      continue;
    // Our declaration replaces any builtin of Clang's. __has_builtin goes by
    // the builtin ID, so the name borrows one for as long as one token.
    Name.clearBuiltinID();
    if (!ReachesParser && !Unit->isForOtherSide(*Library) &&
        llvm::any_of(Instances, [&](uint32_t Index) {
          const format::Instance &Instance = Library->instance(Index);
          return holds(*Library, Instance.Declared, *Unit) &&
                 holds(*Library, Instance.Requires, *Unit);
        })) {
      Name.setBuiltinID(Builtin::BI__builtin_trap);
      PosingAsBuiltin = &Name;
    }
  }
  if (!IsOurs)
    Foreign.insert(&Name);
  else if (ReachesParser && Declare)
    Declare(Name, {LastParsed.is(tok::identifier) ||
                       LastParsed.isSimpleTypeSpecifier(PP.getLangOpts()),
                   FollowsStatic});
}

/// No source can spell this identifier, so its presence can serve as a flag.
static constexpr llvm::StringLiteral WatchedFlag = "lanes watches";

void watchNames(std::shared_ptr<const Environment> Unit, NameHandler Declare) {
  Preprocessor &PP = Unit->preprocessor();
  PP.getIdentifierTable().getOwn(WatchedFlag);
  if (Unit->libraries().empty())
    return;
  PP.setPreprocessToken(true);
  PP.setTokenWatcher(NameWatcher(std::move(Unit), std::move(Declare)));
}

bool isWatched(Preprocessor &PP) {
  return PP.getIdentifierTable().find(WatchedFlag) !=
         PP.getIdentifierTable().end();
}

} // namespace lanes
