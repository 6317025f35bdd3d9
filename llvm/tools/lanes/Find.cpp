// lanes find: lists the families that fit some words.

#include "Search/Rank.h"
#include "Search/SearchIndex.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace lanes {
namespace {

/// One name of the answer.
struct Hit {
  IntrinsicRef Callee;
  StringRef Mnemonics;
  /// The name that fits best in its family.
  StringRef Family;
  /// How many more names this one stands for.
  size_t Folded;

  StringRef summary() const {
    return Callee.Tables->string(Callee.Record->Summary);
  }
  SmallVector<StringRef> mnemonics() const {
    SmallVector<StringRef> Each;
    SplitString(Mnemonics, Each);
    return Each;
  }
};

struct Shelf {
  const Query &Asked;
  std::vector<SearchIndex> Indexes;
};

} // namespace

static constexpr size_t MaxGuesses = 5;

static void printJson(ArrayRef<Hit> Hits) {
  json::OStream Out(outs(), 2);
  Out.array([&] {
    for (const Hit &Each : Hits)
      Out.object([&] {
        Out.attribute("name", Each.Callee.Name);
        Out.attribute("library", Each.Callee.Tables->name());
        Out.attribute("family", Each.Family);
        Out.attribute("summary", Each.summary());
        Out.attribute("instructions", json::Array(Each.mnemonics()));
      });
  });
  outs() << '\n';
}

static void printTable(raw_ostream &OS, ArrayRef<Hit> Hits) {
  static constexpr size_t MaxMnemonics = 3;
  // One long name far down should not push every summary off the screen.
  static constexpr size_t MaxWidth = 34;
  size_t NameWidth = 0, LibraryWidth = 0;
  for (const Hit &Each : Hits) {
    if (Each.Callee.Name.size() <= MaxWidth)
      NameWidth = std::max(NameWidth, Each.Callee.Name.size());
    LibraryWidth = std::max(LibraryWidth, Each.Callee.Tables->name().size());
  }
  for (const Hit &Each : Hits) {
    WithColor(OS, raw_ostream::GREEN, /*Bold=*/true)
        << left_justify(Each.Callee.Name, NameWidth);
    OS << "  " << left_justify(Each.Callee.Tables->name(), LibraryWidth + 2)
       << Each.summary();
    if (SmallVector<StringRef> Mnemonics = Each.mnemonics(); !Mnemonics.empty())
      WithColor(OS, raw_ostream::CYAN)
          << "  [" << join(ArrayRef(Mnemonics).take_front(MaxMnemonics), " ")
          << (Mnemonics.size() > MaxMnemonics ? " ...]" : "]");
    if (Each.Folded)
      OS << "  +" << Each.Folded;
    OS << '\n';
  }
}

static bool admits(const void *Context, uint32_t Library, uint32_t Entry) {
  const auto &[Asked, Indexes] = *static_cast<const Shelf *>(Context);
  if (!Asked.Target)
    return true;
  auto Admits = [&](const IntrinsicRef &Each) { return Asked.admits(Each); };
  return Admits(Indexes[Library].callee(Entry)) ||
         any_of(Indexes[Library].overloads(Entry), Admits);
}

static std::vector<Hit> listHits(const Shelf &Loaded,
                                 const search::Search &Done, bool Folds) {
  std::vector<Hit> Hits;
  for (const search::Row &Row : ArrayRef(Done.Rows, Done.RowCount)) {
    const SearchIndex &From = Loaded.Indexes[Row.Library];
    auto Add = [&](uint32_t Entry) {
      Hits.push_back({From.callee(Entry), From.mnemonics(Entry),
                      From.callee(Row.Best).Name, Folds ? Row.Count - 1 : 0});
    };
    Add(Row.Best);
    for (uint32_t Entry : ArrayRef(Done.Members + Row.First, Row.Count))
      if (!Folds && Entry != Row.Best)
        Add(Entry);
  }
  return Hits;
}

Error findMatches(Query &Asked, ArrayRef<std::string> Words, bool EveryName) {
  Shelf Loaded{Asked};
  std::vector<const search::Index *> Indexes;
  size_t Count = 0;
  for (const Image *Library : Asked.Chosen) {
    Loaded.Indexes.push_back(SearchIndex::of(Asked, *Library));
    Count += Indexes.emplace_back(&Loaded.Indexes.back().index())->Count;
  }
  SmallVector<search::Row, 0> Rows;
  SmallVector<uint32_t, 0> Members;
  Rows.resize_for_overwrite(Count);
  Members.resize_for_overwrite(Count);
  search::Search Done{Indexes.data(), uint32_t(Indexes.size()),
                      admits,         &Loaded,
                      Rows.data(),    Members.data()};
  std::string Text = join(Words, " ");
  search::rank(Text.c_str(), Done);

  std::vector<Hit> Hits =
      listHits(Loaded, Done, Done.IsGuess || !(EveryName || Asked.AsJson));
  if (Asked.AsJson)
    printJson(ArrayRef(Hits).take_front(Done.IsGuess ? 0 : Hits.size()));
  else if (!Done.IsGuess)
    printTable(outs(), Hits);
  if (!Done.IsGuess)
    return Error::success();

  std::string Message = "no intrinsic matches '" + Text + "'";
  raw_string_ostream Stream(Message);
  if (Asked.Target)
    Stream << " on " << Asked.TargetName;
  if (Hits.empty())
    Stream << "; try an operation such as 'saturating add', an instruction, a "
              "type or part of a name";
  else
    printTable(Stream << "; the nearest are\n",
               ArrayRef(Hits).take_front(MaxGuesses));
  return createStringError(StringRef(Message).rtrim());
}

} // namespace lanes
