#include "Words.h"

namespace lanes::search {

/// Each entry is a word, a colon and what it stands for. The operations of
/// x86's intrinsics come after an underscore.
static constexpr const char *Synonyms =
#include "Synonyms.def"
    ;
static constexpr const char *Weightless =
    "a an the of to in into for with by from how do does i what is are be it "
    "its which on at as that this my me can using use way intrinsic intrinsics "
    "instruction instructions function simd if whether there than then per "
    "over without when "
    "some";
static constexpr const char *Light =
    "and or vector lane element valu number each every two one register oper "
    "get take give comput perform packed together";
/// Tried in this order.
static constexpr const char *Endings =
    "ations ation ating ated ates ate ions ion ings ing ies ied ed es ly s e y";

static bool isDigit(char C) { return C >= '0' && C <= '9'; }
static bool isLetter(char C) {
  return ((C | 32) >= 'a' && (C | 32) <= 'z') || (C & 128);
}
static bool isInWord(char C) { return isLetter(C) || isDigit(C) || C == '_'; }

void Spelling::push(char Letter) {
  if (Size < Capacity)
    Letters[Size++] =
        Letter >= 'A' && Letter <= 'Z' ? char(Letter | 32) : Letter;
}

/// Moves \p Text past the part that it gives.
static Spelling takeUntil(const char *&Text, char End) {
  Spelling Part;
  for (; *Text && *Text != End; ++Text)
    Part.push(*Text);
  Text += *Text != 0;
  return Part;
}

static bool isListed(const char *List, const Spelling &Wanted) {
  while (*List)
    if (isSame(takeUntil(List, ' ').text(), Wanted.text()))
      return true;
  return false;
}

static Spelling stemOf(Spelling Form) {
  static constexpr unsigned Shortest = 3;
  for (unsigned Place = 0; Place < Form.Size; ++Place)
    if (!isLetter(Form.Letters[Place]))
      return Form;
  for (const char *Rest = Endings; *Rest;) {
    Spelling Ending = takeUntil(Rest, ' ');
    if (Form.Size >= Ending.Size + Shortest &&
        isSame(Form.text() + Form.Size - Ending.Size, Ending.text())) {
      Form.Size -= Ending.Size;
      Form.Letters[Form.Size] = 0;
      break;
    }
  }
  return Form;
}

/// The words that \p Stem stands for, up to a comma. Null if it has no entry.
static const char *synonymOf(const Spelling &Stem) {
  for (const char *Rest = Synonyms; *Rest;) {
    if (Rest[0] == Stem.Letters[0] && Rest[1] == Stem.Letters[1] &&
        isSame(stemOf(takeUntil(Rest, ':')).text(), Stem.text()))
      return Rest;
    while (*Rest++ != ',') {
    }
  }
  return nullptr;
}

static void addMeaning(const Spelling &Typed, const char *Meaning,
                       WordSink &Sink) {
  Spelling Phrase = takeUntil(Meaning, ',');
  for (const char *Rest = Phrase.text(); *Rest;) {
    Spelling Stem = stemOf(takeUntil(Rest, ' '));
    Sink.add(
        {Typed, Stem, isListed(Light, Stem) ? Weight::Light : Weight::Full});
  }
}

static void addWord(const Spelling &Typed, WordSink &Sink) {
  if (isListed(Weightless, Typed))
    return Sink.add({Typed, Typed, Weight::None});
  const char *Meaning = synonymOf(stemOf(Typed));
  addMeaning(Typed, Meaning ? Meaning : Typed.text(), Sink);
}

/// Takes _mm256_adds_epi16 apart.
static void addX86Name(const char *Name, WordSink &Sink) {
  takeUntil(++Name, '_');
  while (*Name) {
    Spelling Part = takeUntil(Name, '_'), Key;
    Key.push('_');
    for (const char *Letter = Part.text(); *Letter; ++Letter)
      Key.push(*Letter);
    if (const char *Meaning = synonymOf(Key))
      addMeaning(Key, Meaning, Sink);
    else if (Part.Size)
      addWord(Part, Sink);
  }
}

/// Whether a hyphen is inside a name, as in sha-256 and cortex-a53.
static bool leadsToDigit(const char *Text) {
  while (isLetter(*Text))
    ++Text;
  return isDigit(*Text);
}

/// Makes one word of "16 bits" and "16-bit".
static void takeUnit(const char *&Text, Spelling &Number) {
  Spelling Next;
  const char *End = Text + (*Text == ' ' || *Text == '-');
  while (isInWord(*End))
    Next.push(*End++);
  if (!isSame(stemOf(Next).text(), "bit"))
    return;
  for (const char *Letter = "bit"; *Letter; ++Letter)
    Number.push(*Letter);
  Text = End;
}

void forEachWord(const char *Text, WordSink &Sink) {
  while (*Text) {
    Spelling Typed;
    // Arm's guide puts the optional parts of a name in brackets.
    for (; *Text; ++Text)
      if (isInWord(*Text) || (*Text == '.' && Typed.Size && isInWord(Text[1])))
        Typed.push(*Text);
      else if (*Text != '[' && *Text != ']' &&
               (*Text != '-' || !leadsToDigit(Text + 1)))
        break;
    if (Typed.Size && isDigit(Typed.Letters[0]))
      takeUnit(Text, Typed);
    Text += *Text != 0;
    if (Typed.Letters[0] == '_' && Typed.Letters[1] == 'm' &&
        Typed.Letters[2] == 'm')
      addX86Name(Typed.text(), Sink);
    else if (Typed.Size)
      addWord(Typed, Sink);
  }
}

} // namespace lanes::search
