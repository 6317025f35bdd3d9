#include "Libraries/Spmd/AccessRules.h"
#include "Libraries/Spmd/Shape.h"
#include "clang/AST/ASTContext.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;

namespace lanes::spmd {

using format::TypeKind;

Role roleOf(const IntrinsicRef &Callee, unsigned Index) {
  return llvm::StringSwitch<Role>(
             Callee.Tables->string(Callee.parameterFor(Index).Name))
      .Cases({"p", "base"}, Role::Pointer)
      .Case("index", Role::Index)
      .Case("addresses", Role::Addresses)
      .Case("mask", Role::Mask)
      .Cases({"value", "passthru"}, Role::Data)
      .Default(Role::Hint);
}

namespace {

/// Each rule gives what its argument needs and lacks, or nothing.
class Matcher {
public:
  Matcher(ASTContext &Context, const Placeholder &Model,
          ArrayRef<QualType> Arguments);
  AccessMatch run() &&;

private:
  std::optional<unsigned> find(Role Wanted) const;
  QualType pointee() const;
  void chooseLanes();
  std::string matchPointer(QualType &Type) const;
  std::string matchLanes(QualType Type) const;
  std::string matchIndex(QualType &Type, bool IsAddress) const;
  std::string matchMask(QualType &Type) const;
  std::string matchData(QualType &Type) const;
  std::string matchArgument(unsigned Index);
  void findInstance();
  void blame(unsigned Index, const std::string &Need);

  ASTContext &Context;
  ArrayRef<QualType> Arguments;
  AccessMatch Match;
  SmallVector<Role, 5> Roles;
  QualType Element;
  /// Zero if the vectors are scalable.
  unsigned Lanes = 0;
};

} // namespace

Matcher::Matcher(ASTContext &Context, const Placeholder &Model,
                 ArrayRef<QualType> Arguments)
    : Context(Context), Arguments(Arguments),
      Match{Model, Context.VoidTy, {Arguments.begin(), Arguments.end()}} {
  for (unsigned Index : llvm::seq(Arguments.size()))
    Roles.push_back(roleOf(Model.Callee, Index));
}

std::optional<unsigned> Matcher::find(Role Wanted) const {
  const Role *Found = llvm::find(Roles, Wanted);
  if (Found == Roles.end())
    return std::nullopt;
  return Found - Roles.begin();
}

/// Void, if there is no pointer.
QualType Matcher::pointee() const {
  return Arguments[0]->isPointerType() ? Arguments[0]->getPointeeType()
                                       : Context.VoidTy;
}

/// The data decides, where it is a vector.
void Matcher::chooseLanes() {
  Element = pointee().getCanonicalType().getUnqualifiedType();
  if (Element->isEnumeralType() && Element->isIntegerType())
    Element = Element->castAsEnumDecl()->getIntegerType();
  for (Role Leader : {Role::Data, Role::Index, Role::Addresses, Role::Mask}) {
    std::optional<unsigned> Index = find(Leader);
    QualType Own = Index ? elementOf(Context, Arguments[*Index]) : QualType();
    if (Own.isNull())
      continue;
    Lanes = Shape::of(Context, Arguments[*Index]).Lanes;
    // Other vectors convert to that of the pointer's integers, of either sign.
    if (Leader == Role::Data &&
        (Arguments[*Index]->isExtVectorType() || !Lanes ||
         !Element->isBuiltinType() || Element->isBooleanType() ||
         !Shape::of(Context, Element).isLike(Shape::of(Context, Own))))
      Element = Own;
    break;
  }
  // Vectors of a fixed SVE length go the way of their mask.
  if (std::optional<unsigned> Mask = find(Role::Mask), Data = find(Role::Data);
      Mask && isPredicate(Arguments[*Mask]) &&
      isSveOfFixedLength(Arguments[Data.value_or(1)]))
    Lanes = 0;
}

std::string Matcher::matchPointer(QualType &Type) const {
  if (!Type->isPointerType() || pointee()->isFunctionType())
    return "a pointer to an object";
  if (!find(Role::Data))
    return "";
  if (!pointee()->isVoidType() &&
      !Shape::of(Context, pointee()).isLike(Shape::of(Context, Element)))
    return "a pointer to the elements of the data, '" + Element.getAsString() +
           "'";
  if (Match.Returns->isVoidType() &&
      pointee().getAddressSpace() == LangAS::opencl_constant)
    return "a pointer to memory that may be written";
  return "";
}

std::string Matcher::matchLanes(QualType Type) const {
  Shape Passed = Shape::of(Context, Type);
  if (Lanes && Passed.isInteger() && Passed.Lanes == Lanes)
    return "";
  if (!Lanes && Passed.isInteger() && Passed.Parts)
    return "";
  return Lanes ? std::to_string(Lanes) + " integer lanes"
               : "a vector of integers, scalable if the data is";
}

std::string Matcher::matchIndex(QualType &Type, bool IsAddress) const {
  QualType Own = elementOf(Context, Type);
  if (!Lanes && isSveOfFixedLength(Type))
    Type = vectorOf(Context, Own, 0);
  if (std::string Need = matchLanes(Type); !Need.empty())
    return Need;
  uint64_t Bits = Context.getTypeSize(Own);
  if (IsAddress && (Bits != 64 || (!Lanes && Own->isSignedIntegerType())))
    return "lanes of unsigned 64-bit addresses";
  if (Lanes && IsAddress)
    Own = Context.getIntTypeForBitwidth(64, /*Signed=*/false);
  if (Lanes)
    Type = vectorOf(Context, Bits < 32 ? Context.IntTy : Own, Lanes);
  return "";
}

std::string Matcher::matchMask(QualType &Type) const {
  if (!Lanes) {
    if (!isPredicate(Type))
      return "an 'svbool_t', since the other vectors are scalable";
    Type = Context.SveBoolTy;
    return "";
  }
  if (Shape Passed = Shape::of(Context, Type);
      Passed.Kind != TypeKind::Bool || Passed.Lanes != Lanes)
    if (std::string Need = matchLanes(Type); !Need.empty())
      return Need;
  unsigned Bits = std::clamp(Shape::of(Context, Element).Bits, 8U, 64U);
  Type = vectorOf(Context, Context.getIntTypeForBitwidth(Bits, true), Lanes);
  return "";
}

static constexpr StringRef Elements =
    "integers of 8 to 64 bits, half, float or double";

std::string Matcher::matchData(QualType &Type) const {
  Shape Passed = Shape::of(Context, Type), Own = Shape::of(Context, Element);
  if (Passed.Kind == TypeKind::Void || Passed.Parts > 1 ||
      (!Passed.isVector() && !Lanes) ||
      (!Own.isInteger() && Own.Kind != TypeKind::Float) || Own.Bits > 64)
    return "a vector of " + Elements.str();
  if (Lanes || isSveOfFixedLength(Type))
    Type = vectorOf(Context, Element, Lanes);
  return "";
}

std::string Matcher::matchArgument(unsigned Index) {
  QualType &Type = Match.Parameters[Index];
  switch (Roles[Index]) {
  case Role::Pointer:
    return matchPointer(Type);
  case Role::Index:
  case Role::Addresses:
    return matchIndex(Type, Roles[Index] == Role::Addresses);
  case Role::Mask:
    return matchMask(Type);
  case Role::Data:
    return matchData(Type);
  case Role::Hint:
    // It is checked as any immediate is.
    if (Type->isIntegralOrUnscopedEnumerationType())
      Type = Context.IntTy;
    return "";
  }
  llvm_unreachable("unknown role");
}

void Matcher::blame(unsigned Index, const std::string &Need) {
  Match.Culprit = Index;
  Match.Mistake =
      "needs " + Need + ", not " + describe(Context, Arguments[Index]);
}

void Matcher::findInstance() {
  IntrinsicRef &Callee = Match.Site.Callee;
  const Image &Tables = *Callee.Tables;
  SmallVector<Shape, 5> Wanted;
  for (auto [Kind, Type] : llvm::zip(Roles, Match.Parameters))
    if (Kind != Role::Hint)
      Wanted.push_back(
          Shape::of(Context, Kind == Role::Pointer ? Element : Type));
  // An address alone may be that of anything.
  if (Wanted.size() == 1)
    return;
  bool HasElement = false, HasLanes = !Lanes;
  for (auto [Overload, Index] : llvm::enumerate(Tables.find(Callee.Name))) {
    const format::Instance &Record = Tables.instance(Index);
    if (Record.Parameters.Size != Arguments.size())
      continue;
    auto Listed = [&](unsigned Place) {
      return Shape::of(Tables, Tables.parameters(Record)[Place].Type);
    };
    if (Roles[0] == Role::Pointer && Listed(0) != Wanted[0])
      continue;
    HasElement = true;
    HasLanes |= Listed(1).Lanes == Lanes;
    if (llvm::all_of(llvm::seq(Wanted.size()), [&](unsigned Place) {
          return Listed(Place) == Wanted[Place];
        })) {
      Callee.Record = &Record;
      Match.Site.Overload = Overload;
      return;
    }
  }
  unsigned Index = find(Role::Addresses).value_or(1);
  if (!HasElement)
    blame(0, "a pointer to " + Elements.str());
  else if (!HasLanes)
    blame(find(Role::Data).value_or(1), "2, 3, 4, 8, 16, 32 or 64 lanes");
  else
    blame(Index, Lanes ? "lanes of 8 to 64 bits"
                       : "one lane for each lane of the data, in a vector or a "
                         "tuple of up to four");
}

AccessMatch Matcher::run() && {
  chooseLanes();
  // The data goes first, as it gives a wrong call its type too.
  if (std::optional<unsigned> Data = find(Role::Data)) {
    if (std::string Need = matchArgument(*Data); !Need.empty())
      blame(*Data, Need);
    const IntrinsicRef &Model = Match.Site.Callee;
    if (Model.Tables->type(Model.Record->Returns).Kind != TypeKind::Void)
      Match.Returns = Match.Parameters[*Data];
  }
  for (unsigned Index : llvm::seq(Roles.size()))
    if (Match.Mistake.empty() && Roles[Index] != Role::Data)
      if (std::string Need = matchArgument(Index); !Need.empty())
        blame(Index, Need);
  if (Match.Mistake.empty())
    findInstance();
  return std::move(Match);
}

AccessMatch matchAccess(ASTContext &Context, const Image &Tables,
                        StringRef Name, ArrayRef<QualType> Arguments) {
  ArrayRef<uint32_t> Instances = Tables.find(Name);
  const uint32_t *Model = llvm::find_if(Instances, [&](uint32_t Index) {
    return Tables.instance(Index).Parameters.Size == Arguments.size();
  });
  SmallVector<QualType, 5> Plain;
  for (QualType Type : Arguments)
    Plain.push_back(Type.getUnqualifiedType());
  return Matcher(Context,
                 {{&Tables, &Tables.instance(*Model), Name},
                  unsigned(Model - Instances.begin())},
                 Plain)
      .run();
}

} // namespace lanes::spmd
