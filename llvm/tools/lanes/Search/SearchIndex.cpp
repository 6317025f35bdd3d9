#include "SearchIndex.h"
#include "../Index.h"
#include "Terms.h"
#include "Words.h"
#include "lanes/Describe.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/WithColor.h"
#include <map>

using namespace llvm;

namespace lanes {

using Overloads = SmallVector<IntrinsicRef, 1>;

namespace {

/// The strings of an index, each stored once.
class Texts final : search::WordSink {
public:
  explicit Texts(size_t Start) : Start(Start) {}

  search::TextId verbatim(StringRef Text) {
    auto [Place, IsNew] = Stored.try_emplace(Text, Start + Bytes.size());
    if (IsNew)
      Bytes.append(Text).push_back(0);
    return Place->second;
  }

  /// The stems of \p Text, whose lines are its phrases.
  search::TextId words(StringRef Text) {
    auto [Place, IsNew] = Converted.try_emplace(Text);
    if (!IsNew)
      return Place->second;
    SmallVector<std::string> Phrases;
    for (StringRef Line : split(Text, '\n')) {
      SmallVector<StringRef> Pieces;
      // A size and its unit are one word.
      std::string Joined = Line.str();
      for (size_t At = 1; (At = Joined.find(" bit", At)) != std::string::npos;
           ++At)
        Joined[At] = isDigit(Joined[At - 1]) ? '-' : ' ';
      SplitString(Joined, Pieces);
      std::string Phrase;
      for (StringRef Piece : Pieces)
        Phrase += stemsOf(Piece);
      if (!Phrase.empty())
        Phrases.push_back(Phrase.substr(1));
    }
    return Place->second = verbatim(join(Phrases, ","));
  }

  std::string Bytes;

private:
  const std::string &stemsOf(StringRef Piece) {
    auto [Place, IsNew] = Stems.try_emplace(Piece);
    Filling = &Place->second;
    if (IsNew)
      search::forEachWord(Place->getKeyData(), *this);
    return *Filling;
  }

  void add(const search::Word &Next) override {
    if (Next.Importance != search::Weight::None)
      Filling->append(Next.Importance == search::Weight::Light ? " ~" : " ")
          .append(Next.Stem.text());
  }

  size_t Start;
  StringMap<search::TextId> Stored, Converted;
  StringMap<std::string> Stems;
  std::string *Filling = nullptr;
};

} // namespace

static Overloads overloadsOf(const Image &Tables, format::StringId Name) {
  Overloads Found;
  for (uint32_t Number : Tables.find(Tables.string(Name)))
    if (const format::Instance &Each = Tables.instance(Number);
        Each.Name == Name)
      Found.push_back({&Tables, &Each, Tables.string(Name)});
  sortByRarity(Found);
  return Found;
}

static std::pair<StringRef, StringRef>
gistAndNotes(const IntrinsicRef &Callee) {
  return Callee.Tables->string(Callee.Record->Summary).split(". ");
}

/// A family is what reads the same in its first sentence, sizes apart.
static std::string familyOf(const IntrinsicRef &Callee) {
  std::string Key;
  for (StringRef Word : split(gistAndNotes(Callee).first.rtrim('.'), ' '))
    Key += any_of(Word, isDigit) ? "#" : Word;
  return Key;
}

/// The names of a library, family by family.
static std::vector<std::vector<Overloads>> familiesOf(const Image &Tables) {
  MapVector<std::string, std::vector<Overloads>, StringMap<unsigned>> Families;
  DenseSet<format::StringId> Seen;
  for (const format::Instance &Instance : Tables.instances())
    if (Seen.insert(Instance.Name).second)
      if (Overloads All = overloadsOf(Tables, Instance.Name); !All.empty())
        Families[familyOf(All[0])].push_back(std::move(All));
  std::vector<std::vector<Overloads>> Result;
  auto Key = [](const Overloads &Name) {
    // Each note is a departure from the plain form.
    return std::tuple(gistAndNotes(Name[0]).second.count('.'),
                      rarityOf(Name[0]), Name[0].Name.size(), Name[0].Record);
  };
  for (auto &[_, Names] : Families) {
    sort(Names, [&](auto &A, auto &B) { return Key(A) < Key(B); });
    Result.push_back(std::move(Names));
  }
  return Result;
}

static void addTypeWords(const Image &Tables, format::TypeId Id,
                         SetVector<format::TypeId> &Seen, std::string &Words) {
  if (!Id || !Seen.insert(Id))
    return;
  const format::Type &Type = Tables.type(Id);
  std::string Bits = utostr(Type.Size), Bytes = Type.Size == 8 ? " byte" : "";
  (Words += " ") += Tables.string(Type.Spelling);
  if (Type.Kind == format::TypeKind::Signed)
    Words += " integer signed int" + Bits + Bytes;
  else if (Type.Kind == format::TypeKind::Unsigned)
    Words += " integer unsigned uint" + Bits + Bytes;
  else if (Type.Kind == format::TypeKind::Float)
    Words += " float point float" + Bits +
             (Type.Size == 16   ? " half"
              : Type.Size == 32 ? " single"
                                : " double");
  else if (Type.Kind == format::TypeKind::BFloat)
    Words += " bfloat16";
  if (Type.Kind >= format::TypeKind::Signed &&
      Type.Kind <= format::TypeKind::BFloat)
    Words += " " + Bits + "bit";
  if (Type.Kind == format::TypeKind::Vector)
    Words += " " + utostr(uint64_t(Type.Size) * Tables.type(Type.Inner).Size) +
             "bit";
  addTypeWords(Tables, Type.Inner, Seen, Words);
}

static std::string typeWords(const Overloads &Name) {
  SetVector<format::TypeId> Seen;
  std::string Words;
  for (const IntrinsicRef &Callee : Name) {
    addTypeWords(*Callee.Tables, Callee.Record->Returns, Seen, Words);
    for (const format::Parameter &Parameter : Callee.parameters())
      if (!(Parameter.Flags & format::Immediate))
        addTypeWords(*Callee.Tables, Parameter.Type, Seen, Words);
  }
  return Words;
}

static std::string featureWords(const Image &Tables, format::ConditionId Id) {
  const format::Condition &Condition = Tables.condition(Id);
  if (Condition.Kind == format::ConditionKind::Feature ||
      Condition.Kind == format::ConditionKind::Defined)
    return (" " + Tables.string(Condition.Value) + " " +
            Tables.string(Condition.Advice))
        .str();
  std::string Words;
  if (Condition.Kind != format::ConditionKind::NoneOf)
    for (format::ConditionId Part : Tables.list(Condition.Parts))
      Words += featureWords(Tables, Part);
  return Words;
}

static std::string processorWords(Processors &Targets, const Overloads &Name) {
  std::string Words;
  for (unsigned Number : Targets.thatHave(Name).set_bits())
    if (StringRef Text = Targets.known()[Number].Name.text();
        !Text.contains('+'))
      (Words += " ") += Text;
  return Words;
}

static std::string mnemonicsOf(const Overloads &Name,
                               ArrayRef<std::string> Instructions) {
  SetVector<StringRef> Found;
  for (const IntrinsicRef &Callee : Name)
    if (size_t Number = Callee.Record - Callee.Tables->instances().data();
        Number < Instructions.size() && !Instructions[Number].empty())
      Found.insert_range(split(Instructions[Number], ' '));
  return join(Found, " ");
}

SearchIndex SearchIndex::build(Query &Asked, const Image &Tables,
                               ArrayRef<std::string> Instructions) {
  std::vector<std::vector<Overloads>> Families = familiesOf(Tables);
  size_t Count = 0;
  for (const auto &Names : Families)
    Count += Names.size();
  Texts Pool(sizeof(search::Index) + (Count * sizeof(search::Entry)));
  Terms OtherTerms;
  std::vector<search::Entry> Entries;
  for (auto [Family, Names] : enumerate(Families))
    for (const Overloads &Name : Names) {
      const IntrinsicRef &First = Name[0];
      const format::Instance &Record = *First.Record;
      auto [Gist, Notes] = gistAndNotes(First);
      std::string Parts = First.Name.str();
      replace(Parts, '_', ' ');
      Entries.push_back(
          {uint32_t(&Record - Tables.instances().data()),
           uint32_t(Family),
           uint32_t(Asked.Targets.thatHave(Name).count()),
           Pool.verbatim(First.Name.lower()),
           Pool.verbatim(Tables.string(Record.OverloadedName).lower()),
           {Pool.words(Gist.str() + OtherTerms.of(First)), Pool.words(Notes),
            Pool.words(Parts), Pool.words(typeWords(Name)),
            Pool.words(
                (Tables.name() + " " + Tables.string(Tables.library().Header))
                    .str()),
            Pool.words(featureWords(Tables, Record.Requires) +
                       featureWords(Tables, Record.Declared)),
            Pool.words(processorWords(Asked.Targets, Name)),
            // The space keeps it apart from the same text in another field.
            Pool.verbatim(" " + mnemonicsOf(Name, Instructions)) + 1}});
    }
  StringRef Records(reinterpret_cast<const char *>(Entries.data()),
                    Count * sizeof(search::Entry));
  search::Index Header{
      Tables.header().Checksum, search::Version,
      uint32_t(sizeof(Header) + Records.size() + Pool.Bytes.size()), Count};
  StringRef Start(reinterpret_cast<const char *>(&Header), sizeof(Header));
  return {Tables,
          MemoryBuffer::getMemBufferCopy((Start + Records + Pool.Bytes).str())};
}

static std::string pathFor(const Catalog &Libraries, const Image &Library) {
  return indexPath(Libraries, Library) + ".words";
}

SearchIndex SearchIndex::of(Query &Asked, const Image &Library) {
  // A file beside a pack is not to be trusted with offsets.
  if (Library.isBuiltIn())
    if (auto File = MemoryBuffer::getFile(pathFor(Asked.Libraries, Library),
                                          /*IsText=*/false,
                                          /*RequiresNullTerminator=*/false)) {
      SearchIndex Stored(Library, std::move(*File));
      if (Stored.bytes().size() >= sizeof(search::Index) &&
          Stored.index().Size == Stored.bytes().size() &&
          Stored.index().Version == search::Version &&
          Stored.index().Checksum == Library.header().Checksum)
        return Stored;
    }
  std::vector<std::string> Instructions;
  if (Error Failure = readIndex(Asked, Library).moveInto(Instructions))
    WithColor::warning(errs(), "lanes") << toString(std::move(Failure)) << '\n';
  return build(Asked, Library, Instructions);
}

Error SearchIndex::store(const Catalog &Libraries) const {
  return writeToOutput(pathFor(Libraries, *Library), [&](raw_ostream &OS) {
    OS << bytes();
    return Error::success();
  });
}

IntrinsicRef SearchIndex::callee(uint32_t Entry) const {
  const format::Instance &Record =
      Library->instance(index().entries()[Entry].Instance);
  return {Library, &Record, Library->string(Record.Name)};
}

Overloads SearchIndex::overloads(uint32_t Entry) const {
  return overloadsOf(*Library, callee(Entry).Record->Name);
}

} // namespace lanes
