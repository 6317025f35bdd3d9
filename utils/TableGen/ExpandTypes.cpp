// Types: the functions on them, and their spellings.

#include "Expander.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace lanes {

using format::TypeKind;

const TypeNode *Expander::intern(TypeNode Node) {
  return &*TypeNodes.insert(std::move(Node)).first;
}

const TypeNode *Expander::findElement(StringRef Sign, unsigned Bits) {
  std::string Name = Sign.str() + utostr(Bits);
  const Record *Element = Records.getDef(Name);
  if (!Element || !Element->isSubClassOf("Element"))
    fail("there is no element '" + Name + "'");
  return evaluateType(*Element);
}

const TypeNode *Expander::withElement(const TypeNode &Of,
                                      const TypeNode *Element) {
  if (!Of.Inner)
    return Element;
  TypeNode Changed = Of;
  Changed.Inner = withElement(*Of.Inner, Element);
  Changed.Spelling.clear();
  return intern(std::move(Changed));
}

uint16_t Expander::asSize(const Term &X) {
  if (asNumber(X) < 1 || X.Integer > 1024)
    fail("a type has 1 to 1024 lanes or parts, not " + Twine(X.Integer));
  return X.Integer;
}

const TypeNode *Expander::vectorOf(const TypeNode &Element, const Term &Width) {
  if (Width.Def == Records.getDef("Single"))
    return &Element;
  if (Element.Inner || Element.Kind == TypeKind::Void)
    fail("a vector holds elements, not " + spell(Element));
  TypeNode Vector{.Kind = TypeKind::Vector, .Inner = &Element};
  if (!Width.isA("Register")) {
    Vector.Size = asSize(Width);
    if (Width.Def && Width.Def->isSubClassOf("GnuCount"))
      Vector.Flags = format::GnuVector;
    return intern(std::move(Vector));
  }
  if (Width.Def->getValueAsBit("IsScalable"))
    Vector.Kind = TypeKind::Scalable;
  Vector.Size = asSize(Term::number(
      Element.Size ? Width.Def->getValueAsInt("Bits") / Element.Size : 0));
  // D and Q spell alike, so that Narrow<Vec<s16, Q>> is Vec<s8, D>.
  Vector.Source =
      Width.Def == Records.getDef("Q") ? Records.getDef("D") : Width.Def;
  return intern(std::move(Vector));
}

const TypeNode *Expander::deriveType(const Record &Def, const TypeNode &Of) {
  if (Def.isSubClassOf("Vec"))
    return vectorOf(Of, field(Def, "Shape"));
  if (Def.isSubClassOf("Tuple")) {
    uint16_t Parts = asSize(field(Def, "Parts"));
    return Parts == 1
               ? &Of
               : intern({.Kind = TypeKind::Tuple, .Size = Parts, .Inner = &Of});
  }
  if (Def.isSubClassOf("Ptr")) {
    Term Space = field(Def, "In");
    if (!Space.isA("AddressSpace"))
      fail("expected an address space, not " + describe(Space));
    return intern(
        {.Kind = TypeKind::Pointer,
         .Flags = uint8_t(Def.isSubClassOf("AnyPtr") ? format::AnyPointee : 0),
         .Size = uint16_t(Space.Def->getValueAsInt("Number")),
         .Inner = &Of});
  }
  if (Def.isSubClassOf("LanesOf"))
    return withElement(Of, &asType(field(Def, "With")));
  if (Def.isSubClassOf("ElementOf"))
    return &Of.element();
  if (Def.isSubClassOf("PartOf"))
    return &Of.part();

  TypeNode Changed = Of;
  if (Def.isSubClassOf("Const"))
    Changed.Flags |= format::ConstType;
  else if (Def.isSubClassOf("Volatile"))
    Changed.Flags |= format::VolatileType;
  else if (Def.isSubClassOf("As"))
    Changed.Spelling = field(Def, "Spelling").String;
  else {
    std::string Sign = member(Term::type(&Of), "Sign").String;
    unsigned Bits = Of.element().Size;
    if (Def.isSubClassOf("Signed"))
      Sign = "s";
    else if (Def.isSubClassOf("Unsigned"))
      Sign = "u";
    else if (Def.isSubClassOf("Float") || Sign == "bf" || Sign == "mf")
      Sign = "f";
    if (Def.isSubClassOf("Narrow"))
      Bits /= 2;
    else if (Def.isSubClassOf("Wide"))
      Bits *= 2;
    else if (Def.isSubClassOf("Promoted"))
      Bits = std::max(Bits, 32U);
    return withElement(Of, findElement(Sign, Bits));
  }
  return intern(std::move(Changed));
}

const TypeNode *Expander::evaluateType(const Record &Def) {
  if (Def.isSubClassOf("Element"))
    return intern({.Kind = StringSwitch<TypeKind>(Def.getValueAsString("Sign"))
                               .Case("v", TypeKind::Void)
                               .Case("b", TypeKind::Bool)
                               .Case("s", TypeKind::Signed)
                               .Case("f", TypeKind::Float)
                               .Case("bf", TypeKind::BFloat)
                               .Default(TypeKind::Unsigned),
                   .Size = uint16_t(Def.getValueAsInt("Bits")),
                   .Source = &Def});
  if (Def.isSubClassOf("Derived"))
    return deriveType(Def, asType(field(Def, "Of")));
  if (Def.isSubClassOf("Opaque"))
    return intern({.Kind = TypeKind::Opaque,
                   .Source = &Def,
                   .Spelling = field(Def, "Spelling").String,
                   .IR = field(Def, "IR").String});
  if (Def.isSubClassOf("Struct")) {
    TypeNode Struct{.Kind = TypeKind::Struct};
    for (const Term &Member : field(Def, "Members").Items)
      Struct.Members.push_back(&asType(Member));
    return intern(std::move(Struct));
  }
  if (Def.getName() != "Result" || !Current.Result)
    fail("'" + Def.getName() + "' is not a type here");
  return Current.Result;
}

std::string Expander::spell(const TypeNode &Ty) {
  if (!Ty.Spelling.empty())
    return Ty.Spelling;
  if (Ty.Kind == TypeKind::Tuple) {
    std::string Part = spell(*Ty.Inner);
    if (!StringRef(Part).ends_with("_t"))
      return "";
    return Part.insert(Part.size() - 2, "x" + utostr(Ty.Size));
  }
  if (Ty.Kind == TypeKind::Pointer || Ty.Kind == TypeKind::Struct ||
      Ty.Flags & format::GnuVector)
    return "";
  StringRef Pattern =
      Ty.isVector() && Ty.Source
          ? Ty.Source->getValueAsString("Spelling")
          : Library.getValueAsString(Ty.isVector() ? "Vectors" : "Scalars");
  Axes.emplace_back(Records.getDef("Self"), Term::type(&Ty));
  std::string Spelling = expandPattern(Pattern);
  Axes.pop_back();
  return Spelling;
}

format::TypeId Expander::typeId(const TypeNode &Ty) {
  if (auto Found = TypeIds.find(&Ty); Found != TypeIds.end())
    return Found->second;
  SmallVector<uint32_t> Members;
  for (const TypeNode *Member : Ty.Members)
    Members.push_back(typeId(*Member));
  format::Type Record = {Ty.Kind,
                         Ty.Flags,
                         Ty.Size,
                         Ty.Inner ? typeId(*Ty.Inner) : 0,
                         Out.string(spell(Ty)),
                         Out.string(Ty.IR),
                         Members.empty() ? format::Range()
                                         : Out.Lists.add(Members)};
  return TypeIds[&Ty] = Out.Types.addOne(Record);
}

} // namespace lanes
