#include "Declare/NameWatcher.h"
#include "Declare/MacroNames.h"
#include "Declare/TokenWatchers.h"
#include "clang/Basic/Builtins.h"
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
  NameWatcher(std::shared_ptr<const Environment> Unit, Sema *S,
              NameHandler Declare)
      : Unit(std::move(Unit)), PP(this->Unit->preprocessor()),
        Declare(std::move(Declare)), Macros(*this->Unit, S),
        HasBuiltins(llvm::any_of(this->Unit->libraries(), replacesBuiltins)) {}

  void operator()(const Token &Next);

private:
  void seeName(const Token &Next, bool ReachesParser);
  /// Whether it may be declared now.
  bool seeMacro(MacroNames::Macro Seen, const Token &Next, bool ReachesParser);
  bool follows(StringRef Word) const {
    return PreviousKind == tok::identifier && PreviousName->getName() == Word;
  }
  bool followsMacroTest() const;

  std::shared_ptr<const Environment> Unit;
  Preprocessor &PP;
  NameHandler Declare;
  MacroNames Macros;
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
  if (ReachesParser && Macros.awaitsTokens())
    Macros.follow(Next);
  if (Next.is(tok::identifier)) {
    IdentifierInfo &Name = *Next.getIdentifierInfo();
    if (Unit->mayDefine(Name.getNameStart()) &&
        (ReachesParser || HasBuiltins || followsMacroTest()) &&
        !Foreign.contains(&Name))
      seeName(Next, ReachesParser);
    PreviousName = &Name;
  } else if (Next.is(tok::eod)) {
    Macros.finishDirective();
  } else if (Next.is(tok::string_literal) && !ReachesParser &&
             follows("push_macro")) {
    Macros.beforePush(Next);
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

bool NameWatcher::seeMacro(MacroNames::Macro Seen, const Token &Next,
                           bool ReachesParser) {
  if (ReachesParser)
    return Macros.meet(
        Seen, LastParsed.isOneOf(tok::coloncolon, tok::period, tok::arrow));
  if (follows("undef"))
    Macros.beforeUndef(Seen, Next);
  else if (followsMacroTest())
    Macros.beforeTest(Seen);
  return false;
}

void NameWatcher::seeName(const Token &Next, bool ReachesParser) {
  IdentifierInfo &Name = *Next.getIdentifierInfo();
  StringRef Listed = nameInTables(Name);
  bool IsOurs = false, MayDeclare = ReachesParser && Declare;
  for (const Image *Library : Unit->libraries()) {
    ArrayRef<uint32_t> Instances = Library->find(Listed);
    if (Instances.empty())
      continue;
    IsOurs = true;
    if (Library->instance(Instances.front()).Flags & format::Macro &&
        Listed.size() == Name.getLength())
      MayDeclare &= seeMacro({&Name, Library}, Next, ReachesParser);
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
  else if (MayDeclare)
    Declare(Name, {LastParsed.is(tok::identifier) ||
                       LastParsed.isSimpleTypeSpecifier(PP.getLangOpts()),
                   FollowsStatic});
}

/// No source can spell this identifier, so its presence can serve as a flag.
static constexpr llvm::StringLiteral WatchedFlag = "lanes watches";

void watchNames(std::shared_ptr<const Environment> Unit, Sema *S,
                NameHandler Declare) {
  Preprocessor &PP = Unit->preprocessor();
  PP.getIdentifierTable().getOwn(WatchedFlag);
  if (Unit->libraries().empty())
    return;
  addTokenWatcher(PP, NameWatcher(std::move(Unit), S, std::move(Declare)));
}

bool isWatched(Preprocessor &PP) {
  return PP.getIdentifierTable().find(WatchedFlag) !=
         PP.getIdentifierTable().end();
}

} // namespace lanes
