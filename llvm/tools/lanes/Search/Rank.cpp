#include "Rank.h"
#include "Words.h"

namespace lanes::search {

static constexpr unsigned MaxWords = 16;

/// What one word earns in each field. The start of a word earns a third.
static constexpr Array<uint8_t, FieldCount> Worth = {
    {/*Gist=*/24, /*Notes=*/9, /*NameParts=*/18, /*Types=*/12, /*Home=*/24,
     /*Features=*/12, /*Processors=*/6, /*Instructions=*/9}};
static constexpr unsigned OnlyInstructionWorth = 30;
static constexpr unsigned WholeNameWorth = 90;
static constexpr unsigned NameStartWorth = 21;
static constexpr unsigned NamePieceWorth = 3;
/// For a phrase of the gist that has all the words, and no other.
static constexpr unsigned PhraseWorth = 120;
/// Less for each word out of order: "float to int" is not "int to float".
static constexpr unsigned DisorderCost = 4;
/// Of two that fit alike, the one that more processors have comes first.
static constexpr unsigned ProcessorsForAPoint = 10, MostReach = 100;
/// What a guess earns for each word that it has, so that more words are better.
static constexpr unsigned GuessedWordWorth = 20;

namespace {

/// How the words of a search occur in one text.
struct Occurrence {
  const char *Text;
  /// A bit for each word.
  uint16_t Whole, Start;
  /// Of the best phrase, up to PhraseWorth.
  uint8_t Fit;
  bool IsOneWord;
};

class Scorer final : WordSink {
public:
  Scorer(const char *Query, bool Guesses);
  /// Zero if it does not match.
  unsigned score(const Index &Library, const Entry &Candidate);

private:
  void add(const Word &Next) override;
  const Occurrence &find(const char *Text, bool IsSpeltAsTyped);
  unsigned scoreName(const Spelling &Typed, const char *Name) const;

  Array<Word, MaxWords> Words;
  unsigned Count = 0;
  uint16_t Needed = 0;
  bool Guesses;
  bool KeepsWeightless = false;
  /// Most texts serve many entries.
  static constexpr unsigned Remembered = 1021;
  Array<Occurrence, Remembered> Known = {};
};

} // namespace

static unsigned commonStart(const char *A, const char *B) {
  unsigned Size = 0;
  while (A[Size] && A[Size] == B[Size])
    ++Size;
  return Size;
}

static bool endsWord(char C) { return !C || C == ' ' || C == ','; }

static bool isSameWord(const char *Wanted, const char *Text) {
  unsigned Size = commonStart(Wanted, Text);
  return !Wanted[Size] && endsWord(Text[Size]);
}

/// Whether one letter is wrong, missing or extra, or two are swapped.
static bool isSlip(const Spelling &Wanted, const char *Text) {
  unsigned Size = commonStart(Wanted.text(), Text);
  const char *Rest = Wanted.text() + Size;
  Text += Size;
  bool HasMore = !endsWord(*Text);
  return Wanted.Size > 4 &&
         ((HasMore && isSameWord(Rest, Text + 1)) ||
          (*Rest && isSameWord(Rest + 1, Text)) ||
          (*Rest && HasMore && isSameWord(Rest + 1, Text + 1)) ||
          (*Rest && HasMore && Rest[0] == Text[1] && Rest[1] == Text[0] &&
           isSameWord(Rest + 2, Text + 2)));
}

static unsigned countBits(unsigned Bits) { return __builtin_popcount(Bits); }

Scorer::Scorer(const char *Query, bool Guesses) : Guesses(Guesses) {
  forEachWord(Query, *this);
  KeepsWeightless = !Count;
  if (KeepsWeightless)
    forEachWord(Query, *this);
  if (!Needed)
    Needed = (1U << Count) - 1;
}

void Scorer::add(const Word &Next) {
  if (Count == MaxWords ||
      (Next.Importance == Weight::None && !KeepsWeightless))
    return;
  for (unsigned Place = 0; Place < Count; ++Place)
    if (isSame(Words[Place].Stem.text(), Next.Stem.text()))
      return;
  Needed |= unsigned(Next.Importance == Weight::Full) << Count;
  Words[Count++] = Next;
}

const Occurrence &Scorer::find(const char *Text, bool IsSpeltAsTyped) {
  Occurrence &Found = Known[reinterpret_cast<uintptr_t>(Text) % Remembered];
  if (Found.Text == Text)
    return Found;
  Found = {.Text = Text, .IsOneWord = true};
  unsigned InPhrase = 0, Others = 0, Disorder = 0;
  while (*Text) {
    // The index marks the words that weigh little.
    bool IsLight = *Text == '~';
    Text += IsLight;
    unsigned Whole = 0;
    for (unsigned Place = 0; Place < Count; ++Place) {
      const Spelling &Wanted =
          IsSpeltAsTyped ? Words[Place].Typed : Words[Place].Stem;
      unsigned Size = commonStart(Wanted.text(), Text);
      if (Size == Wanted.Size && endsWord(Text[Size]))
        Whole |= 1U << Place;
      else if (Size == Wanted.Size && (Size > 2 || IsSpeltAsTyped))
        Found.Start |= 1U << Place;
      else if (Guesses && isSlip(Wanted, Text))
        Whole |= 1U << Place;
    }
    Found.Whole |= Whole;
    Disorder += Whole && Whole < InPhrase && !(Whole & InPhrase);
    InPhrase |= Whole;
    Others += !Whole && !IsLight;
    while (!endsWord(*Text))
      ++Text;
    if (*Text != ' ' && InPhrase & Needed) {
      unsigned Shared = countBits(InPhrase);
      unsigned Fit = PhraseWorth * Shared * Shared / (Shared + Others) / Count;
      Fit -= Fit > Disorder * DisorderCost ? Disorder * DisorderCost : 0;
      Found.Fit = Fit > Found.Fit ? Fit : Found.Fit;
    }
    if (*Text != ' ')
      InPhrase = Others = Disorder = 0;
    if (*Text)
      Found.IsOneWord = false, ++Text;
  }
  return Found;
}

unsigned Scorer::scoreName(const Spelling &Typed, const char *Name) const {
  if (isSame(Typed.text(), Name))
    return WholeNameWorth;
  for (const char *Rest = Name; *Rest; ++Rest)
    if (*Rest == Typed.Letters[0] &&
        commonStart(Typed.text(), Rest) == Typed.Size) {
      bool IsWholePart = !Rest[Typed.Size] || Rest[Typed.Size] == '_';
      return Rest != Name ? NamePieceWorth
                          : NameStartWorth / (IsWholePart ? 1 : 2);
    }
  return Guesses && isSlip(Typed, Name) ? WholeNameWorth : 0;
}

unsigned Scorer::score(const Index &Library, const Entry &Candidate) {
  Array<unsigned, MaxWords> Best = {};
  auto Raise = [&](unsigned Place, unsigned Earned) {
    Best[Place] = Earned > Best[Place] ? Earned : Best[Place];
  };
  if (!Count)
    return 1;
  unsigned Reach = Candidate.Reach < MostReach ? Candidate.Reach : MostReach;
  // Who names a processor wants what is special to it.
  if (find(Library.text(Candidate.Texts[Processors]), false).Whole)
    Reach = MostReach - Reach;
  unsigned Total = 1 + (Reach / ProcessorsForAPoint);
  for (unsigned Which = 0; Which < FieldCount; ++Which) {
    const Occurrence &Found =
        find(Library.text(Candidate.Texts[Which]), Which == Instructions);
    unsigned Earned = Which == Instructions && Found.IsOneWord
                          ? OnlyInstructionWorth
                          : Worth[Which];
    for (unsigned Place = 0; (Found.Whole | Found.Start) >> Place; ++Place)
      if ((Found.Whole | Found.Start) >> Place & 1)
        Raise(Place, Found.Whole >> Place & 1 ? Earned : Earned / 3);
    Total += Which == Gist ? Found.Fit : 0;
  }
  unsigned Matched = 0, Strong = 0;
  for (unsigned Place = 0; Place < Count; ++Place) {
    const Spelling &Typed = Words[Place].Typed;
    Raise(Place, scoreName(Typed, Library.text(Candidate.Name)));
    Raise(Place, scoreName(Typed, Library.text(Candidate.OverloadedName)));
    bool IsNeeded = Needed >> Place & 1;
    // Among other words, one that happens to be a name is only a word.
    if (Count > 1 && Best[Place] == WholeNameWorth)
      Best[Place] = OnlyInstructionWorth;
    Total += IsNeeded ? Best[Place] : Best[Place] / 8;
    Matched += IsNeeded && Best[Place];
    Strong += IsNeeded && Best[Place] >= Worth[Types];
  }
  if (Guesses)
    return Matched ? Total + (Strong * GuessedWordWorth) : 0;
  return Matched == countBits(Needed) ? Total : 0;
}

static void collectRows(Scorer &Judge, Search &Into) {
  uint32_t MemberCount = 0;
  for (uint32_t Number = 0; Number < Into.LibraryCount; ++Number) {
    const Index &Library = *Into.Libraries[Number];
    const Entry *Entries = Library.entries();
    Row *Current = nullptr;
    for (uint32_t Place = 0; Place < Library.Count; ++Place) {
      unsigned Score = Judge.score(Library, Entries[Place]);
      if (!Score || !Into.Admits(Into.Context, Number, Place))
        continue;
      if (!Current || Entries[Current->Best].Family != Entries[Place].Family) {
        Current = &Into.Rows[Into.RowCount++];
        *Current = {.Library = Number, .First = MemberCount};
      }
      if (Score > Current->Score)
        Current->Score = Score, Current->Best = Place;
      Into.Members[MemberCount++] = Place;
      ++Current->Count;
    }
  }
}

/// Shell's sort. Rows that fit equally stay in the order of their definitions.
static void sortRows(Row *Rows, uint32_t Count) {
  auto IsBefore = [](const Row &A, const Row &B) {
    return A.Score != B.Score ? A.Score > B.Score : A.First < B.First;
  };
  for (uint32_t Gap = Count; Gap > 1;) {
    Gap = (Gap + 2) / 3;
    for (uint32_t Next = Gap; Next < Count; ++Next) {
      Row Moved = Rows[Next];
      uint32_t Place = Next;
      for (; Place >= Gap && IsBefore(Moved, Rows[Place - Gap]); Place -= Gap)
        Rows[Place] = Rows[Place - Gap];
      Rows[Place] = Moved;
    }
  }
}

void rank(const char *Query, Search &Into) {
  Into.RowCount = 0;
  for (unsigned Attempt = 0; Attempt < 2 && !Into.RowCount; ++Attempt) {
    Into.IsGuess = Attempt;
    Scorer Judge(Query, Into.IsGuess);
    collectRows(Judge, Into);
  }
  sortRows(Into.Rows, Into.RowCount);
}

} // namespace lanes::search
