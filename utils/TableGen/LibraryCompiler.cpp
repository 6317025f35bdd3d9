#include "LibraryCompiler.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;

namespace lanes {

static constexpr size_t MaxInstances = 200'000;

std::vector<const Record *> inSourceOrder(const RecordKeeper &Records,
                                          StringRef Class) {
  std::vector<const Record *> Found =
      Records.getAllDerivedDefinitionsIfDefined(Class);
  sort(Found, LessRecordByID());
  return Found;
}

const Record &findLibrary(const RecordKeeper &Records) {
  std::vector<const Record *> Libraries = inSourceOrder(Records, "Library");
  if (Libraries.empty())
    PrintFatalError(
        SMLoc::getFromPointer(
            SrcMgr.getMemoryBuffer(SrcMgr.getMainFileID())->getBufferStart()),
        "the file defines no Library");
  if (Libraries.size() > 1)
    reportMistake(*Libraries[1], "a file defines only one Library");
  return *Libraries.front();
}

LibraryCompiler::LibraryCompiler(const Record &Library, Expander &Terms,
                                 ImageBuilder &Out)
    : Library(Library), Terms(Terms), Out(Out),
      MacroIfTakes(Library.getValueAsListOfStrings("MacroIfTakes")) {
  Out.Info.Name = identifier(Library.getValueAsString("Name"));
  Out.Info.Header = Out.string(Library.getValueAsString("Header"));
  Out.Info.Declared = Terms.asCondition(Terms.field(Library, "Declared"));
  Out.Info.Flags = Library.getValueAsBit("Yields") ? format::Yields : 0;
}

format::StringId LibraryCompiler::identifier(StringRef Name) {
  if (Name.empty() || isDigit(Name.front()) ||
      !all_of(Name, [](char C) { return isAlnum(C) || C == '_'; }))
    Terms.fail("'" + Name + "' is not an identifier");
  return Out.string(Name);
}

void LibraryCompiler::nameInstance(const Record &Family,
                                   format::Instance &Instance) {
  if (isMeaning(Family)) {
    Instance.Name = Out.string(Terms.field(Family, "Pattern").String);
    return;
  }
  std::string Full, Short;
  bool InBrackets = false;
  for (char C : Terms.field(Family, "Pattern").String) {
    if (C == (InBrackets ? ']' : '[')) {
      InBrackets = !InBrackets;
      continue;
    }
    Full += C;
    if (!InBrackets)
      Short += C;
  }
  if (InBrackets)
    Terms.fail("the name lacks a closing bracket");
  if (std::string Stated = Terms.field(Family, "Overloaded").String;
      !Stated.empty())
    Short = Stated;
  Instance.Name = identifier(Full);
  Instance.OverloadedName = Short == Full ? 0 : identifier(Short);
}

/// Gives what \p Name stands for in the lowering.
Term LibraryCompiler::addParameters(const Init *Type, StringRef Name) {
  Term X = Terms.evaluate(Type);
  if (X.isA("Group")) {
    const DagInit &Members = *X.Def->getValueAsDag("Members");
    Term List;
    for (unsigned Index = 0; Index < Members.getNumArgs(); ++Index)
      List.Items.push_back(
          addParameters(Members.getArg(Index), Members.getArgNameStr(Index)));
    Terms.Current.Names.emplace_back(Name, List);
    return List;
  }
  if (Name.empty())
    Terms.fail("parameter " + Twine(Parameters.size() + 1) + " has no $name");
  if (!Parameters.empty() && Parameters.back().Flags & format::Repeated)
    Terms.fail("only the last parameter may be Repeated");

  format::Parameter Parameter{.Name = Out.string(Name)};
  if (any_of(Parameters,
             [&](auto &Other) { return Other.Name == Parameter.Name; }))
    Terms.fail("two parameters are called $" + Name);
  if (X.isA("Repeated")) {
    Parameter.Flags |= format::Repeated;
    X = Terms.field(*X.Def, "Of");
  }
  const TypeNode &Ty =
      Terms.asType(X.isA("Imm") ? Terms.field(*X.Def, "Of") : X);
  Parameter.Type = Terms.typeId(Ty);
  StringRef Sort = Ty.Source && !Ty.Inner ? Ty.Source->getName() : "";
  if (X.isA("Imm")) {
    Parameter.Flags |= format::Immediate;
    Parameter.Allowed = Terms.asValueSet(X.Def->getValueInit("Allowed"), Ty);
    Parameter.Typical = Terms.asNumber(Terms.field(*X.Def, "Typical"));
    if (X.Def->getValueAsBit("Tolerant"))
      Parameter.Flags |= format::Tolerant;
    Sort = "immediate";
  } else if (Ty.Kind == format::TypeKind::Pointer) {
    Sort = "pointer";
  }
  IsMacro |= is_contained(MacroIfTakes, Sort);

  Term Value{
      .Is = Term::Value, .Integer = int64_t(Parameters.size()), .Ty = &Ty};
  Parameters.push_back(Parameter);
  Terms.Current.Names.emplace_back(Name, Value);
  return Value;
}

format::Range LibraryCompiler::addLowerings(const Record &Family) {
  SmallVector<format::Lowering> Lowerings;
  for (const Record *Variant : Family.getValueAsListOfDefs("Variants"))
    Lowerings.push_back({Terms.asCondition(Terms.field(*Variant, "When")),
                         Terms.asProgram(*Variant->getValueAsDag("Lowering"),
                                         Parameters.size())});
  if (!Family.isValueUnset("Lowering"))
    Lowerings.push_back({0, Terms.asProgram(*Family.getValueAsDag("Lowering"),
                                            Parameters.size())});
  if (Lowerings.empty())
    Terms.fail("'Lowering' is not set");
  return Out.Lowerings.add(Lowerings);
}

uint32_t LibraryCompiler::flagsOf(const Record &Family) {
  uint32_t Flags = IsMacro ? format::Macro : 0;
  if (Library.getValueAsBit("BuiltinPointers"))
    Flags |= format::BuiltinPointers;
  for (const Term &Attribute : Terms.field(Family, "Attributes").Items) {
    uint32_t Flag = StringSwitch<uint32_t>(Attribute.String)
                        .Case("const", format::Const)
                        .Case("pure", format::Pure)
                        .Case("convergent", format::Convergent)
                        .Case("noreturn", format::NoReturn)
                        .Case("overloadable", format::Overloadable)
                        .Case("macro", format::Macro)
                        .Case("deprecated", format::Deprecated)
                        .Case("recent", format::Recent)
                        .Default(0);
    if (Attribute.String == "function")
      Flags &= ~format::Macro;
    else if (!Flag && !Attribute.String.empty())
      Terms.fail("there is no attribute '" + Attribute.String + "'");
    Flags |= Flag;
  }
  if (!MacroIfTakes.empty() && !(Flags & format::Macro))
    Flags |= format::Inline;
  return Flags;
}

void LibraryCompiler::rejectDuplicate(const Record &Family,
                                      const format::Instance &Instance) {
  for (format::StringId Name : {Instance.Name, Instance.OverloadedName}) {
    std::vector<uint32_t> Key = {Name, Instance.Declared};
    for (const format::Parameter &Parameter : Parameters)
      Key.push_back(Parameter.Type);
    auto [Earlier, IsNew] = Signatures.try_emplace(std::move(Key), &Family);
    if (Name && !IsNew) {
      PrintNote(Earlier->second->getLoc(), "the earlier definition is here");
      Terms.fail("'" + Out.text(Name) +
                 "' is already defined with these parameters");
    }
  }
}

void LibraryCompiler::addInstance(const Record &Family) {
  if (Origins.size() >= MaxInstances)
    Terms.fail("the library has more than " + Twine(MaxInstances) +
               " intrinsics");
  format::Instance Instance;
  nameInstance(Family, Instance);
  std::string Summary = Terms.field(Family, "Summary").String;
  if (Summary.empty())
    Terms.fail("the summary is empty");
  if (std::string Notes = Terms.notesOfAxes();
      !Notes.empty() && !isMeaning(Family))
    Summary += (Summary.back() == '.' ? "" : ".") + Notes;
  Instance.Summary = Out.string(Summary);
  Expander::Scope &Scope = Terms.Current;
  Scope.Result = &Terms.asType(Terms.field(Family, "Returns"));
  Instance.Returns = Terms.typeId(*Scope.Result);

  if (Family.isValueUnset("Takes"))
    Terms.fail("'Takes' is not set");
  const DagInit &Takes = *Family.getValueAsDag("Takes");
  Parameters.clear();
  IsMacro = false;
  for (unsigned Index = 0; Index < Takes.getNumArgs(); ++Index)
    addParameters(Takes.getArg(Index), Takes.getArgNameStr(Index));
  Instance.Parameters = Out.Parameters.add(Parameters);
  Instance.Flags = flagsOf(Family);
  Instance.Lowerings = addLowerings(Family);

  for (const Record *Source : {&Family, &Library})
    Scope.Requires.push_back(
        Terms.asCondition(Terms.field(*Source, "Requires")));
  Instance.Requires = Out.allOf(Scope.Requires);
  Scope.Declared.push_back(Terms.asCondition(Terms.field(Family, "Declared")));
  Instance.Declared = Out.allOf(Scope.Declared);

  // Meanings differ by their IR types, which the type check compares.
  if (!isMeaning(Family))
    rejectDuplicate(Family, Instance);
  Out.addInstance(Instance);
  Origins.push_back(&Family);
}

void LibraryCompiler::addFamily(const Record &Family) {
  size_t Before = Origins.size();
  Terms.forEachCombination(Family, [&] { addInstance(Family); });
  if (Origins.size() == Before)
    Terms.fail("the family has no members");
}

} // namespace lanes
