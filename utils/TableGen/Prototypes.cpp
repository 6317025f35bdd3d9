#include "Prototypes.h"
#include "lanes/Describe.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace lanes {

using format::ConditionKind;

static std::string languageTest(StringRef Name) {
  if (!Name.consume_front("opencl"))
    return Name == "cuda" ? "(defined(__CUDA__) || defined(__HIP__))"
                          : "defined(__cplusplus)";
  // C++ for OpenCL 1.0 is based on OpenCL C 2.0, and 2021 on 3.0.
  return ("(__OPENCL_C_VERSION__ >= " + (Name.empty() ? "100" : Name) + " || " +
          (Name > "200" ? "__OPENCL_CPP_VERSION__ >= 202100)"
                        : "defined(__OPENCL_CPP_VERSION__))"))
      .str();
}

std::string preprocessorTest(const Image &Tables, format::ConditionId Id,
                             bool Unknown) {
  const format::Condition &Condition = Tables.condition(Id);
  StringRef Value = Tables.string(Condition.Value);
  bool Negates = Condition.Kind == ConditionKind::NoneOf;
  SmallVector<std::string> Parts;
  for (format::ConditionId Part : Tables.list(Condition.Parts))
    Parts.push_back(preprocessorTest(Tables, Part, Unknown != Negates));
  switch (Condition.Kind) {
  case ConditionKind::Defined:
    return "defined(" + Value.str() + ")";
  case ConditionKind::Language:
    return languageTest(Value);
  case ConditionKind::AllOf:
    return Parts.empty() ? "1" : join(Parts, " && ");
  case ConditionKind::AnyOf:
  case ConditionKind::NoneOf:
    return (Negates ? "!(" : "(") +
           (Parts.empty() ? "0" : join(Parts, " || ")) + ")";
  default:
    return Unknown ? "1" : "0";
  }
}

namespace {
struct Attribute {
  format::InstanceFlag Flag;
  StringLiteral Name;

  std::string macro() const { return "__" + Name.upper() + "_FN"; }
};
} // namespace

static constexpr Attribute Attributes[] = {
    {format::Overloadable, "overloadable"},
    {format::Const, "const"},
    {format::Pure, "pure"},
    {format::Convergent, "convergent"}};

/// Parameters have no names, which a user's macros could disturb.
static void writePrototype(raw_ostream &OS, const IntrinsicRef &Callee) {
  const Image &Tables = *Callee.Tables;
  OS << describeType(Tables, Callee.Record->Returns) << ' ' << Callee.Name
     << '(';
  ListSeparator Comma;
  for (const format::Parameter &Parameter : Callee.parameters())
    OS << Comma << describeType(Tables, Parameter.Type);
  OS << (Callee.parameters().empty() ? "void)" : ")");
  for (const Attribute &Each : Attributes)
    if (Callee.has(Each.Flag))
      OS << ' ' << Each.macro();
  if (StringRef Advice = deprecationAdvice(Callee); !Advice.empty())
    OS << " __attribute__((__deprecated__(\"" << Advice << "\")))";
  OS << ";\n";
}

static std::string heading(const IntrinsicRef &Callee) {
  const Image &Tables = *Callee.Tables;
  SmallVector<StringRef> Names;
  for (const format::Parameter &Parameter : Callee.parameters())
    Names.push_back(Tables.string(Parameter.Name));
  return ("\n/* " + Callee.Name + "(" + join(Names, ", ") +
          "): " + Tables.string(Callee.Record->Summary) + ". */\n")
      .str();
}

std::string writePrototypes(const Image &Tables) {
  using ByCondition = MapVector<format::ConditionId, std::string>;
  MapVector<std::string, ByCondition, StringMap<unsigned>> Sections;
  for (const format::Instance &Record : Tables.instances()) {
    IntrinsicRef Callee{&Tables, &Record, Tables.string(Record.Name)};
    raw_string_ostream OS(Sections[heading(Callee)][Record.Declared]);
    writePrototype(OS, Callee);
  }

  std::string Text;
  raw_string_ostream OS(Text);
  for (const Attribute &Each : Attributes)
    OS << "#define " << Each.macro() << " __attribute__((__" << Each.Name
       << "__))\n";
  for (const auto &[Heading, Groups] : Sections) {
    OS << Heading;
    for (const auto &[Condition, Lines] : Groups)
      OS << (Condition ? "#if " + preprocessorTest(Tables, Condition) + "\n" +
                             Lines + "#endif\n"
                       : Lines);
  }
  OS << '\n';
  for (const Attribute &Each : Attributes)
    OS << "#undef " << Each.macro() << '\n';
  return Text;
}

} // namespace lanes
