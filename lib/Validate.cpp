#include "lanes/Validate.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace lanes {
namespace {

using format::TypeKind;

constexpr uint32_t MaxTrees = 65'536;
constexpr uint32_t MaxTreeDepth = 32;
constexpr uint32_t MaxTreeNodes = 4096;
constexpr uint32_t MaxLanes = 1024;
constexpr uint32_t MaxParameters = 256;
constexpr uint32_t MaxSpans = 4096;
constexpr uint32_t MaxVariants = 256;
constexpr uint32_t MaxProgramWords = 65'536;
constexpr uint32_t MaxOpaqueLength = 256;
constexpr uint32_t MaxProbes = 4096;

/// A type or a condition, as it would be if its parts were not shared.
struct Tree {
  uint32_t Depth = 1;
  uint64_t Nodes = 1;
};

class Validator {
public:
  explicit Validator(const Image &Tables)
      : Tables(Tables), Header(Tables.header()) {}

  Error run() const;

private:
  Error checkLibrary() const;
  Error checkTypes() const;
  Error checkConditions() const;
  Error checkSpans() const;
  Error checkParameters() const;
  Error checkLowerings() const;
  Error checkInstances() const;
  Error checkNames() const;
  bool isWellFormed(const format::Type &Type) const;

  bool isString(format::StringId Id) const { return Id < Header.Strings.Size; }
  bool isType(format::TypeId Id) const { return Id < Header.Types.Size; }
  bool isCondition(format::ConditionId Id) const {
    return Id < Header.Conditions.Size;
  }

  const Image &Tables;
  const format::Header &Header;
};

} // namespace

static bool within(format::Range Part, format::Range Section) {
  return uint64_t(Part.First) + Part.Size <= Section.Size;
}

static Error corrupt(StringRef Record, size_t Index, StringRef Problem) {
  return createStringError("it is corrupt: " + Record + " " + Twine(Index) +
                           " " + Problem);
}

static Error dangling(StringRef Record, size_t Index) {
  return corrupt(Record, Index, "refers to something that is not there");
}

static Error illTyped(const Twine &Problem) {
  return createStringError("it is ill-typed: " + Problem);
}

static Error pastLimit(const Twine &Owner, uint64_t Limit, StringRef Things) {
  return createStringError(Owner + " has more than " + Twine(Limit) + " " +
                           Things);
}

/// Adds the tree that holds \p Copies of each of \p Parts.
static Error addTree(std::vector<Tree> &Trees, StringRef Record,
                     ArrayRef<uint32_t> Parts, uint32_t Copies = 1) {
  if (Trees.size() == MaxTrees)
    return pastLimit("it", MaxTrees, (Record + "s").str());
  Tree Whole;
  for (uint32_t Part : Parts) {
    if (Part >= Trees.size())
      return corrupt(Record, Trees.size(),
                     "is made of itself or of a later one");
    Whole.Depth = std::max(Whole.Depth, Trees[Part].Depth + 1);
    Whole.Nodes += Trees[Part].Nodes * Copies;
    if (Whole.Nodes > MaxTreeNodes)
      return pastLimit("a " + Record, MaxTreeNodes, "parts");
  }
  if (Whole.Depth > MaxTreeDepth)
    return pastLimit("a " + Record, MaxTreeDepth, "levels");
  Trees.push_back(Whole);
  return Error::success();
}

Error Validator::checkLibrary() const {
  const format::Library &Info = Header.Info;
  if (!isString(Info.Header) || !isCondition(Info.Declared) ||
      !Tables.string(0).empty() ||
      Info.Flags & ~(format::Yields | format::HasMeanings))
    return createStringError("it is corrupt: its library is malformed");
  StringRef Name = Tables.name();
  if (Name.empty() ||
      !all_of(Name, [](char C) { return isAlnum(C) || C == '_'; }))
    return createStringError("it is corrupt: its name is not an identifier");
  return Error::success();
}

bool Validator::isWellFormed(const format::Type &Type) const {
  if (Type.Kind != TypeKind::Void && Tables.string(Type.Spelling) == "void")
    return false;
  TypeKind Inner = Tables.type(Type.Inner).Kind;
  bool HasLanes = Type.Size >= 1 && Type.Size <= MaxLanes;
  switch (Type.Kind) {
  case TypeKind::Void:
  case TypeKind::Bool:
  case TypeKind::BFloat:
    return true;
  case TypeKind::Signed:
  case TypeKind::Unsigned:
    return Type.Size <= MaxLanes;
  case TypeKind::Float:
    return is_contained({16, 32, 64}, Type.Size);
  case TypeKind::Vector:
  case TypeKind::Scalable:
    return HasLanes && (Inner == TypeKind::Opaque ||
                        (Inner >= TypeKind::Bool && Inner <= TypeKind::BFloat));
  case TypeKind::Tuple:
    return HasLanes && Inner != TypeKind::Void;
  case TypeKind::Struct:
    return Type.Members.Size;
  case TypeKind::Pointer:
    return Type.Size <= format::GenericSpace;
  case TypeKind::Opaque:
    return Tables.string(Type.IR).size() <= MaxOpaqueLength;
  }
  return false;
}

Error Validator::checkTypes() const {
  if (Tables.types().empty() || Tables.type(0).Kind != TypeKind::Void)
    return corrupt("type", 0, "is not void");
  std::vector<Tree> Trees;
  for (auto [Id, Type] : enumerate(Tables.types())) {
    if (!isString(Type.Spelling) || !isString(Type.IR) ||
        !within(Type.Members, Header.Lists))
      return dangling("type", Id);
    SmallVector<uint32_t> Parts(
        Tables.list(Type.Members).take_front(MaxTreeNodes));
    if (Type.Inner)
      Parts.push_back(Type.Inner);
    if (Error Failure = addTree(Trees, "type", Parts,
                                Type.Kind == TypeKind::Tuple ? Type.Size : 1))
      return Failure;
    if (!isWellFormed(Type))
      return illTyped("type " + Twine(Id) + " is not a possible type");
  }
  return Error::success();
}

Error Validator::checkConditions() const {
  std::vector<Tree> Trees;
  for (auto [Id, Condition] : enumerate(Tables.conditions())) {
    if (Condition.Kind > format::ConditionKind::Language)
      return corrupt("condition", Id, "is of no known kind");
    if (!isString(Condition.Value) || !isString(Condition.Advice) ||
        !within(Condition.Parts, Header.Lists))
      return dangling("condition", Id);
    if (Error Failure =
            addTree(Trees, "condition", Tables.list(Condition.Parts)))
      return Failure;
  }
  return Error::success();
}

Error Validator::checkSpans() const {
  for (auto [Index, Span] : enumerate(Tables.allowed(
           format::Parameter{.Allowed = {0, Header.Spans.Size}}))) {
    if (Span.Kind > format::SpanKind::Text)
      return corrupt("range", Index, "is of no known kind");
    if (!isString(Span.Text) || !isCondition(Span.When))
      return dangling("range", Index);
    if (Span.Kind == format::SpanKind::Numbers &&
        (!Span.Step || Span.Low > Span.High))
      return corrupt("range", Index, "holds no number");
  }
  return Error::success();
}

Error Validator::checkParameters() const {
  for (auto [Index, Parameter] : enumerate(Tables.parameters(
           format::Instance{.Parameters = {0, Header.Parameters.Size}}))) {
    if (!Parameter.Name || !isString(Parameter.Name) ||
        !isType(Parameter.Type) || !within(Parameter.Allowed, Header.Spans))
      return dangling("parameter", Index);
    auto Subject = [&, Name = Parameter.Name] {
      return ("the parameter '" + Tables.string(Name) + "'").str();
    };
    TypeKind Kind = Tables.type(Parameter.Type).Kind;
    if (Kind == TypeKind::Void)
      return illTyped(Subject() + " is void");
    if (Parameter.Allowed.Size > MaxSpans)
      return pastLimit(Subject(), MaxSpans, "ranges");
    if (Parameter.Flags & format::Immediate && Kind > TypeKind::Unsigned &&
        Kind != TypeKind::Pointer)
      return illTyped(Subject() + " is an immediate, but no integer or string");
  }
  return Error::success();
}

Error Validator::checkLowerings() const {
  for (auto [Index, Lowering] : enumerate(Tables.lowerings(
           format::Instance{.Lowerings = {0, Header.Lowerings.Size}}))) {
    if (!isCondition(Lowering.When) || !within(Lowering.Code, Header.Code))
      return dangling("lowering", Index);
    if (Lowering.Code.Size > MaxProgramWords)
      return pastLimit("a lowering", MaxProgramWords, "words of code");
  }
  return Error::success();
}

Error Validator::checkInstances() const {
  for (auto [Index, Instance] : enumerate(Tables.instances())) {
    if (!Instance.Name || !isString(Instance.Name) ||
        !isString(Instance.OverloadedName) || !isString(Instance.Summary) ||
        !isType(Instance.Returns) || !isCondition(Instance.Requires) ||
        !isCondition(Instance.Declared) ||
        !within(Instance.Parameters, Header.Parameters) ||
        !within(Instance.Lowerings, Header.Lowerings))
      return dangling("intrinsic", Index);
    if (Instance.Parameters.Size > MaxParameters)
      return pastLimit("'" + Tables.string(Instance.Name) + "'", MaxParameters,
                       "parameters");
    if (Instance.Lowerings.Size > MaxVariants)
      return pastLimit("'" + Tables.string(Instance.Name) + "'", MaxVariants,
                       "variants");
  }
  return Error::success();
}

/// Slots are full or empty at random, so this has no branch on which.
Error Validator::checkNames() const {
  uint64_t Listed = 0;
  uint32_t Probes = 0;
  for (auto [Index, Slot] : enumerate(Tables.names())) {
    if (!isString(Slot.Text) || !within(Slot.Instances, Header.Lists))
      return dangling("name", Index);
    Listed += Slot.Instances.Size;
    Probes = (Probes + 1) & -uint32_t(Slot.Instances.Size != 0);
    if (Probes > MaxProbes)
      return corrupt("name", Index, "is too far from its place in the index");
  }
  // An intrinsic has a name, and may have an overloaded one.
  if (Listed > 2 * uint64_t(Header.Instances.Size))
    return createStringError("it is corrupt: it lists too many names");
  return Error::success();
}

Error Validator::run() const {
  for (auto Check : {&Validator::checkLibrary, &Validator::checkTypes,
                     &Validator::checkConditions, &Validator::checkSpans,
                     &Validator::checkParameters, &Validator::checkLowerings,
                     &Validator::checkInstances, &Validator::checkNames})
    if (Error Failure = (this->*Check)())
      return Failure;
  return Error::success();
}

Error validate(const Image &Tables) {
  if (std::optional<Image> Meanings = Tables.meanings())
    if (Error Failure = Validator(*Meanings).run())
      return Failure;
  return Validator(Tables).run();
}

Expected<Image> openValidated(StringRef Bytes) {
  if (Bytes.size() > MaxImageSize)
    return pastLimit("it", MaxImageSize >> 20, "MiB");
  Expected<Image> Tables = Image::open(Bytes);
  if (!Tables)
    return Tables;
  if (Error Failure = validate(*Tables))
    return Failure;
  return Tables;
}

} // namespace lanes
