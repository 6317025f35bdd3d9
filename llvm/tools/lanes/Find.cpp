// lanes find: searches names, summaries and instructions.

#include "Entries.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace lanes {
namespace {

/// How a word matches, from best to worst.
enum class Match : uint8_t {
  WholeName,
  OnlyInstruction,
  Instruction,
  PartOfName,
  StartOfInstruction,
  SummaryWord,
  None,
};

struct Hit {
  Match Quality;
  Entry Found;
  std::vector<std::string> Mnemonics;
};

} // namespace

static bool startsAWord(StringRef Text, StringRef Word) {
  for (size_t At = 0; At < Text.size(); ++At)
    if (toLower(Text[At]) == Word[0] && (!At || !isAlnum(Text[At - 1])) &&
        Text.substr(At).starts_with_insensitive(Word))
      return true;
  return false;
}

/// \p Word is in lower case.
static Match match(const Entry &Candidate, StringRef Word) {
  if (Candidate.name().equals_insensitive(Word) ||
      Candidate.overloadedName().equals_insensitive(Word))
    return Match::WholeName;
  if (is_contained(Candidate.Mnemonics, Word))
    return Candidate.Mnemonics.size() == 1 ? Match::OnlyInstruction
                                           : Match::Instruction;
  if (Candidate.name().contains_insensitive(Word) ||
      Candidate.overloadedName().contains_insensitive(Word))
    return Match::PartOfName;
  if (any_of(Candidate.Mnemonics,
             [&](StringRef Mnemonic) { return Mnemonic.starts_with(Word); }))
    return Match::StartOfInstruction;
  return startsAWord(Candidate.summary(), Word) ? Match::SummaryWord
                                                : Match::None;
}

static void printJson(ArrayRef<Hit> Hits) {
  json::OStream Out(outs(), 2);
  Out.array([&] {
    for (const Hit &Each : Hits)
      Out.object([&] {
        Out.attribute("name", Each.Found.name());
        Out.attribute("library", Each.Found.library().name());
        Out.attribute("summary", Each.Found.summary());
        Out.attribute("instructions", Each.Mnemonics);
      });
  });
  outs() << '\n';
}

static void printTable(ArrayRef<Hit> Hits) {
  static constexpr size_t MaxMnemonics = 3;
  size_t NameWidth = 0, LibraryWidth = 0;
  for (const Hit &Each : Hits) {
    NameWidth = std::max(NameWidth, Each.Found.name().size());
    LibraryWidth = std::max(LibraryWidth, Each.Found.library().name().size());
  }
  for (const Hit &Each : Hits) {
    WithColor(outs(), raw_ostream::GREEN, /*Bold=*/true)
        << left_justify(Each.Found.name(), NameWidth + 2);
    outs() << left_justify(Each.Found.library().name(), LibraryWidth + 2)
           << Each.Found.summary();
    if (!Each.Mnemonics.empty())
      WithColor(outs(), raw_ostream::CYAN)
          << "  ["
          << join(ArrayRef(Each.Mnemonics).take_front(MaxMnemonics), " ")
          << (Each.Mnemonics.size() > MaxMnemonics ? " ...]" : "]");
    outs() << '\n';
  }
}

Error findMatches(const Query &Asked, ArrayRef<std::string> Arguments) {
  std::string Text = StringRef(join(Arguments, " ")).lower();
  SmallVector<StringRef> Words;
  SplitString(Text, Words);
  std::vector<Hit> Hits;
  forEachEntry(Asked, [&](Entry &Candidate) {
    Match Worst = Match::WholeName;
    for (StringRef Word : Words)
      if ((Worst = std::max(Worst, match(Candidate, Word))) == Match::None)
        return;
    if (none_of(Candidate.Overloads,
                [&](const IntrinsicRef &Each) { return Asked.admits(Each); }))
      return;
    std::vector<std::string> Mnemonics(Candidate.Mnemonics.begin(),
                                       Candidate.Mnemonics.end());
    Candidate.Mnemonics.clear();
    Hits.push_back({Worst, std::move(Candidate), std::move(Mnemonics)});
  });
  // Definitions come in a natural order, family by family.
  auto Key = [&](const Hit &Each) {
    return std::tuple(Each.Quality, find(Asked.Chosen, &Each.Found.library()),
                      Each.Found.Overloads[0].Record);
  };
  sort(Hits, [&](const Hit &A, const Hit &B) { return Key(A) < Key(B); });
  if (Asked.AsJson)
    printJson(Hits);
  else
    printTable(Hits);
  return Hits.empty() ? createStringError("no intrinsic matches '" + Text + "'")
                      : Error::success();
}

} // namespace lanes
