#include "Cache/LeadingIncludes.h"
#include "clang/Lex/Lexer.h"
#include "llvm/Support/ConvertUTF.h"

using namespace clang;

namespace lanes::cache {

static bool containsAny(StringRef Text, ArrayRef<StringRef> Parts) {
  return llvm::any_of(Parts,
                      [&](StringRef Part) { return Text.contains(Part); });
}

/// Whether \p Comments are such that no warning could be about them.
static bool areHarmless(StringRef Comments, const LangOptions &Language) {
  for (size_t Open = Comments.find("/*"); Open != StringRef::npos;) {
    size_t Next = Comments.find("/*", Open + 2);
    if (Next < Comments.find("*/", Open + 2))
      return false;
    Open = Next;
  }
  const llvm::UTF8 *Bytes = Comments.bytes_begin();
  return !containsAny(Comments, {"\\", "??", "//<", "/*<", {"\0", 1}}) &&
         (Language.LineComment || !Comments.contains("//")) &&
         llvm::isLegalUTF8String(&Bytes, Comments.bytes_end());
}

LeadingIncludes::LeadingIncludes(StringRef Source,
                                 const LangOptions &Language) {
  // Locations start at 1, as 0 is not one.
  Lexer Words(SourceLocation::getFromRawEncoding(1), Language, Source.begin(),
              Source.begin(), Source.end());
  auto StartOf = [](const Token &Word) {
    return Word.getLocation().getRawEncoding() - 1;
  };
  size_t Done = Words.getCurrentBufferOffset();
  unsigned Depth = 0;
  bool HasIncluded = false;
  for (Token Word; !Words.LexFromRawLexer(Word) && Word.is(tok::hash);) {
    size_t Start = StartOf(Word);
    Words.setParsingPreprocessorDirective(true);
    Words.LexFromRawLexer(Word);
    StringRef Name =
        Word.is(tok::raw_identifier) ? Word.getRawIdentifier() : "";
    if (Name == "include") {
      Words.LexIncludeFilename(Word);
      StringRef Header = Source.substr(StartOf(Word), Word.getLength());
      // Where a conditional skips the line, these start a comment or a literal.
      if (Word.is(tok::header_name) &&
          containsAny(Header.drop_front().drop_back(),
                      {"/*", "//", "\"", "'", "\\"}))
        return;
      if (Header.consume_front("\"") && Header.consume_back("\""))
        Quoted.push_back(Header.str());
      HasIncluded = true;
    } else if (llvm::is_contained({"if", "ifdef", "ifndef"}, Name)) {
      ++Depth;
    } else if (Name == "endif" && Depth) {
      --Depth;
    } else if (!llvm::is_contained({"define", "undef", "else", "elif",
                                    "elifdef", "elifndef", "error", "warning"},
                                   Name)) {
      return;
    }
    while (!Word.isOneOf(tok::eod, tok::eof))
      Words.LexFromRawLexer(Word);
    size_t Stop = Words.getCurrentBufferOffset();
    // Clang may have something to say about the end of the file.
    if (Stop == Source.size())
      return;
    if (StringRef Gap = Source.slice(Done, Start); !areHarmless(Gap, Language))
      Text += Gap;
    Text += Source.slice(Start, Stop);
    Done = Stop;
    if (!Depth && std::exchange(HasIncluded, false))
      Ends.push_back({Stop, Text.size(), Quoted.size()});
  }
}

void LeadingIncludes::cutAt(unsigned Offset) {
  do
    Ends.pop_back();
  while (!empty() && Ends.back().InText > Offset);
}

} // namespace lanes::cache
