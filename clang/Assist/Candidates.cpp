#include "Assist/Candidates.h"
#include "Declare/RecentNames.h"
#include "Declare/TypeBuilder.h"
#include "Declare/Visibility.h"
#include "lanes/Describe.h"
#include "lanes/NearNames.h"
#include "clang/Sema/Sema.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;

namespace lanes {
namespace {

constexpr size_t MaxShown = 3;

/// How far an argument is from a parameter. From Unlike on it does not convert.
enum Cost : unsigned {
  Exact = 0,
  Converts = 1,
  ChangesKind = 2,
  Broadcasts = 3,
  Unlike = 16,
  OtherShape = 20,
  Absent = 64,
};

struct Candidate {
  IntrinsicRef Callee;
  unsigned Cost = Exact;
  /// The first reason why the call cannot be to it.
  std::string Misfit;
};

/// Compares one call with the signatures of one library.
class Matcher {
public:
  Matcher(Sema &S, const Environment &Unit, const Image &Tables,
          const FailedCall &Call)
      : S(S), Unit(Unit), Tables(Tables), Call(Call),
        Types(S, Tables, *homeOf(S, Tables)) {}

  void addOverloads(StringRef Name, std::vector<Candidate> &Into);
  void addSiblings(std::vector<Candidate> &Into);

private:
  std::optional<Candidate> compare(const IntrinsicRef &Callee);

  Sema &S;
  const Environment &Unit;
  const Image &Tables;
  const FailedCall &Call;
  TypeBuilder Types;
};

} // namespace

static Cost costOf(const ASTContext &Context, QualType From, QualType To) {
  if (Context.hasSameUnqualifiedType(From, To))
    return Exact;
  if (From->isPointerType() && To->isPointerType()) {
    From = From->getPointeeType();
    To = To->getPointeeType();
    if (!To.isAtLeastAsQualifiedAs(From, Context))
      return Unlike;
    if (Context.hasSameUnqualifiedType(From, To))
      return Exact;
    return From->isVoidType() || To->isVoidType() ? Converts : Unlike;
  }
  if (From->isRealType() && To->isRealType())
    return From->isIntegerType() == To->isIntegerType() ? Converts
                                                        : ChangesKind;
  if (From->isRealType() && To->isExtVectorType())
    return Broadcasts;
  return From->isScalarType() == To->isScalarType() ? Unlike : OtherShape;
}

/// Fails if the translation unit lacks one of its types.
std::optional<Candidate> Matcher::compare(const IntrinsicRef &Callee) {
  if (Types.get(Callee.Record->Returns).isNull())
    return std::nullopt;
  Candidate Result{Callee};
  size_t Given = Call.Arguments.size();
  size_t Taken = Callee.parameters().size() - Callee.isVariadic();
  if (Given < Taken || (Given > Taken && !Callee.isVariadic())) {
    Result.Cost = Absent * (std::max(Given, Taken) - std::min(Given, Taken));
    Result.Misfit = llvm::formatv("it takes {0} argument{1}, not {2}", Taken,
                                  Taken == 1 ? "" : "s", Given);
  }
  for (size_t Index = 0; Index < std::min(Given, Taken); ++Index) {
    format::TypeId Id = Callee.parameters()[Index].Type;
    QualType To = Types.get(Id);
    if (To.isNull())
      return std::nullopt;
    QualType From = Call.Arguments[Index]->getType();
    From = From->isArrayType() ? S.Context.getArrayDecayedType(From)
                               : From.getUnqualifiedType();
    Cost Distance = costOf(S.Context, From, To);
    if (Tables.type(Id).Flags & format::AnyPointee && From->isPointerType())
      Distance = std::min(Distance, Broadcasts);
    Result.Cost += Distance;
    if (Distance >= Unlike && Result.Misfit.empty())
      Result.Misfit = llvm::formatv(
          "argument {0} is '{1}', not '{2}'", Index + 1,
          From.getAsString(S.getPrintingPolicy()), describeType(Tables, Id));
  }
  return Result;
}

void Matcher::addOverloads(StringRef Name, std::vector<Candidate> &Into) {
  for (uint32_t Index : Tables.find(Name))
    if (const format::Instance &Record = Tables.instance(Index);
        holds(Tables, Record.Declared, Unit))
      if (std::optional<Candidate> Found = compare({&Tables, &Record, Name}))
        Into.push_back(std::move(*Found));
}

/// The name without the words that tell types and shapes.
static std::string operationOf(const Environment &Unit, StringRef Name) {
  std::string Operation;
  for (StringRef Word : llvm::split(Name, '_')) {
    if (!Operation.empty() && llvm::any_of(Word, llvm::isDigit))
      continue;
    for (FrontEndLibrary &Library : Unit.frontEnds())
      Library.dropShape(Word);
    if (!Word.empty())
      Operation += (Word + "_").str();
  }
  return Operation;
}

void Matcher::addSiblings(std::vector<Candidate> &Into) {
  std::string Operation = operationOf(Unit, Call.Name);
  for (const format::Name &Slot : Tables.names())
    if (StringRef Name = Tables.string(Slot.Text);
        Name.starts_with(Call.Name.take_front()) && Name != Call.Name &&
        operationOf(Unit, Name) == Operation)
      addOverloads(Name, Into);
}

static std::optional<Note> suggestSibling(const FailedCall &Call,
                                          const Candidate &Nearest,
                                          ArrayRef<Candidate> Siblings) {
  std::tuple Best(true, UINT_MAX, UINT_MAX);
  SmallVector<StringRef> Names;
  for (const Candidate &Sibling : Siblings) {
    StringRef Name = Sibling.Callee.Name;
    // The result matters most, and the form of the name more than a conversion
    // of a scalar.
    std::tuple Distance(Sibling.Callee.Record->Returns !=
                            Nearest.Callee.Record->Returns,
                        Call.Name.edit_distance(Name), Sibling.Cost);
    if (!Sibling.Misfit.empty() || Distance > Best)
      continue;
    if (std::exchange(Best, Distance) > Distance)
      Names.clear();
    if (!llvm::is_contained(Names, Name))
      Names.push_back(Name);
  }
  if (Names.empty())
    return std::nullopt;
  llvm::sort(Names);
  SourceLocation Place = Call.Callee->getEndLoc();
  return Note{Place,
              didYouMean(Names) +
                  (Names.size() == 1 ? " It takes" : " Each takes") +
                  " these arguments",
              Names.size() == 1 ? FixItHint::CreateReplacement(Place, Names[0])
                                : FixItHint()};
}

/// Gives the overloads of the name, nearest first, and the sibling that fits
/// where none of those does.
static std::pair<std::vector<Candidate>, std::optional<Note>>
match(Sema &S, const Environment &Unit, const FailedCall &Call) {
  std::vector<Candidate> Overloads, Siblings;
  for (const Image *Library : visibleLibraries(S, Unit))
    if (!Library->find(Call.Name).empty() &&
        !givesWay(S, Unit, *Library, S.Context.Idents.get(Call.Name))) {
      Matcher Compare(S, Unit, *Library, Call);
      Compare.addOverloads(Call.Name, Overloads);
      Compare.addSiblings(Siblings);
    }
  llvm::sort(Overloads, [](const Candidate &A, const Candidate &B) {
    return std::pair(A.Cost, A.Callee.Record) <
           std::pair(B.Cost, B.Callee.Record);
  });
  std::optional<Note> Sibling;
  if (!Overloads.empty() && !Overloads.front().Misfit.empty())
    Sibling = suggestSibling(Call, Overloads.front(), Siblings);
  return {std::move(Overloads), std::move(Sibling)};
}

std::optional<Note> findSibling(Sema &S, const Environment &Unit,
                                const FailedCall &Call) {
  return match(S, Unit, Call).second;
}

std::vector<Note> explainCall(Sema &S, const Environment &Unit,
                              const FailedCall &Call) {
  auto [Overloads, Sibling] = match(S, Unit, Call);
  std::vector<Note> Notes;
  if (Sibling)
    Notes.push_back(std::move(*Sibling));
  SourceLocation Place = Call.Callee->getEndLoc();
  for (const Candidate &Near : ArrayRef(Overloads).take_front(MaxShown))
    Notes.push_back({Place, "candidate '" + describePrototype(Near.Callee) +
                                (Near.Misfit.empty() ? "'" : "': ") +
                                Near.Misfit});
  if (Overloads.size() > MaxShown)
    Notes.push_back(
        {Place, llvm::formatv("'lanes show {0}' lists all {1} overloads",
                              Call.Name, Overloads.size())});
  return Notes;
}

} // namespace lanes
