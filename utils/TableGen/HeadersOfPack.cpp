#include "HeadersOfPack.h"
#include "Prototypes.h"
#include "lanes/Describe.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace lanes {

static StringRef headerOfType(StringRef Spelling) {
  static constexpr std::pair<StringLiteral, StringLiteral> Patterns[] = {
      {"^bool$", "stdbool.h"},
      {"^(size|ptrdiff)_t$", "stddef.h"},
      {"^u?int(8|16|32|64|ptr)_t$", "stdint.h"},
      {"^(u?int|[bm]?float|poly)[0-9x]+_t$", "arm_neon.h"},
      {"^sv(u?int|[bm]?float|bool|count)[0-9x]*_t$", "arm_sve.h"}};
  for (auto [Pattern, Header] : Patterns)
    if (Regex(Pattern).match(Spelling))
      return Header;
  return "";
}

/// A vector that has a name does not need the name of its element.
static void addHeaders(const Image &Tables, format::TypeId Id,
                       SetVector<StringRef> &Headers) {
  const format::Type &Type = Tables.type(Id);
  if (Type.Spelling)
    Headers.insert(headerOfType(Tables.string(Type.Spelling)));
  else if (Type.Inner)
    addHeaders(Tables, Type.Inner, Headers);
}

std::string includesFor(const Image &Tables) {
  SetVector<format::TypeId> Declared;
  for (const format::Instance &Instance : Tables.instances()) {
    Declared.insert(Instance.Returns);
    for (const format::Parameter &Parameter : Tables.parameters(Instance))
      Declared.insert(Parameter.Type);
  }
  SetVector<StringRef> Headers;
  for (format::TypeId Id : Declared)
    addHeaders(Tables, Id, Headers);
  Headers.remove("");
  std::string Text;
  for (StringRef Header : Headers)
    Text += ("#include <" + Header + ">\n").str();
  // OpenCL C has these types without a header.
  return Text.empty() ? ""
                      : "#ifndef __OPENCL_C_VERSION__\n" + Text + "#endif\n";
}

std::string prototypesOf(const Image &Tables) {
  std::string Text;
  raw_string_ostream OS(Text);
  for (const format::Instance &Instance : Tables.instances()) {
    if (Instance.Declared)
      OS << "#if " << preprocessorTest(Tables, Instance.Declared) << '\n';
    for (format::StringId Id : {Instance.Name, Instance.OverloadedName}) {
      if (!Id)
        continue;
      IntrinsicRef Callee{&Tables, &Instance, Tables.string(Id)};
      bool IsOverloaded =
          Id != Instance.Name || Tables.find(Callee.Name).size() > 1;
      OS << (IsOverloaded ? "__attribute__((overloadable)) " : "")
         << describePrototype(Callee) << ";\n";
    }
    if (Instance.Declared)
      OS << "#endif\n";
  }
  return Text;
}

} // namespace lanes
