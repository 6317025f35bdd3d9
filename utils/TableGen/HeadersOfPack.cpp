#include "HeadersOfPack.h"
#include "Expander.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace lanes {

static StringRef headerOfType(const Record &Library, StringRef Spelling) {
  for (const Init *Entry : *Library.getValueAsListInit("TypeHeaders")) {
    const auto *Items = dyn_cast<ListInit>(Entry);
    ArrayRef<const Init *> Pair =
        Items ? Items->getElements() : ArrayRef<const Init *>();
    if (Pair.size() != 2 || !all_of(Pair, IsaPred<StringInit>))
      reportMistake(Library, "each of TypeHeaders is a pattern and a header");
    Regex Pattern(cast<StringInit>(Pair[0])->getValue());
    if (std::string Problem; !Pattern.isValid(Problem))
      reportMistake(Library, Pair[0]->getAsString() + ": " + Problem);
    if (Pattern.match(Spelling))
      return cast<StringInit>(Pair[1])->getValue();
  }
  return "";
}

/// A vector that has a name does not need the name of its element.
static void addHeaders(const Record &Library, const Image &Tables,
                       format::TypeId Id, SetVector<StringRef> &Headers) {
  const format::Type &Type = Tables.type(Id);
  if (Type.Spelling)
    Headers.insert(headerOfType(Library, Tables.string(Type.Spelling)));
  else if (Type.Inner)
    addHeaders(Library, Tables, Type.Inner, Headers);
}

std::string includesFor(const Record &Library, const Image &Tables) {
  SetVector<format::TypeId> Declared;
  for (const format::Instance &Instance : Tables.instances()) {
    Declared.insert(Instance.Returns);
    for (const format::Parameter &Parameter : Tables.parameters(Instance))
      Declared.insert(Parameter.Type);
  }
  SetVector<StringRef> Headers;
  for (format::TypeId Id : Declared)
    addHeaders(Library, Tables, Id, Headers);
  Headers.remove("");
  std::string Text;
  for (StringRef Header : Headers)
    Text += ("#include <" + Header + ">\n").str();
  // OpenCL C has these types without a header.
  return Text.empty() ? ""
                      : "#ifndef __OPENCL_C_VERSION__\n" + Text + "#endif\n";
}

} // namespace lanes
