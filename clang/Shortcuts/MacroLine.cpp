#include "Shortcuts/MacroLine.h"
#include "clang/Basic/CharInfo.h"

using namespace clang;

namespace lanes {

/// None of these can paste tokens, open a comment or continue a line.
static constexpr auto IsPlain = [] {
  std::array<bool, 256> Table = {};
  for (unsigned char Letter :
       std::string_view("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ01"
                        "23456789_ \t.,+-*()<>|&~\""))
    Table[Letter] = true;
  return Table;
}();

static bool skipBlanks(StringRef &Text) {
  size_t Length = Text.size();
  Text = Text.drop_while(
      [](char Letter) { return Letter == ' ' || Letter == '\t'; });
  return Text.size() < Length;
}

StringRef simpleMacroIn(StringRef Line) {
  if (!Line.consume_front("#"))
    return {};
  skipBlanks(Line);
  if (!Line.consume_front("define") || !skipBlanks(Line) || Line.empty() ||
      !isAsciiIdentifierStart(Line.front()))
    return {};
  StringRef Name = Line.take_while(
      [](char Letter) { return isAsciiIdentifierContinue(Letter); });
  StringRef Body = Line.drop_front(Name.size());
  bool IsSimple =
      (Body.empty() || skipBlanks(Body)) &&
      llvm::all_of(Body,
                   [](unsigned char Letter) { return IsPlain[Letter]; }) &&
      !Body.contains("R\"") && Name != "defined";
  return IsSimple ? Name : "";
}

void defineMacro(Preprocessor &PP, SourceLocation Line) {
  const SourceManager &Sources = PP.getSourceManager();
  auto [File, Offset] = Sources.getDecomposedLoc(Line);
  StringRef Text = Sources.getBufferData(File);
  Lexer Reader(Sources.getLocForStartOfFile(File), PP.getLangOpts(),
               Text.begin(), Text.begin() + Offset, Text.end());
  Reader.setParsingPreprocessorDirective(true);
  SmallVector<Token, 16> Tokens;
  for (Token Next; Reader.LexFromRawLexer(Next), Next.isNot(tok::eod);)
    Tokens.push_back(Next);

  // The line is `#`, `define`, the name and the body.
  Token &Name = Tokens[2];
  MutableArrayRef<Token> Body = MutableArrayRef(Tokens).drop_front(3);
  for (Token &Each : Body)
    if (Each.is(tok::raw_identifier))
      PP.LookUpIdentifierInfo(Each);
  if (!Body.empty())
    Body.front().clearFlag(Token::LeadingSpace);
  MacroInfo *Macro = PP.AllocateMacroInfo(Name.getLocation());
  Macro->setTokens(Body, PP.getPreprocessorAllocator());
  Macro->setDefinitionEndLoc(Tokens.back().getLocation());
  PP.appendDefMacroDirective(PP.LookUpIdentifierInfo(Name), Macro);
}

} // namespace lanes
