#include "EditorPrototypes.h"
#include "Prototypes.h"
#include "lanes/Describe.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace lanes {

/// One line that cannot end a comment.
static std::string asComment(StringRef Text) {
  std::string Safe;
  for (char C : Text) {
    if (C == '/' && StringRef(Safe).ends_with("*"))
      Safe += ' ';
    Safe += isSpace(C) ? ' ' : C;
  }
  return Safe;
}

static void writeComment(raw_ostream &OS, const IntrinsicRef &Callee) {
  const Image &Tables = *Callee.Tables;
  OS << "/** " << asComment(Tables.string(Callee.Record->Summary));
  for (const format::Parameter &Parameter : Callee.parameters())
    if (Parameter.Flags & format::Immediate)
      OS << "\n\n`" << Tables.string(Parameter.Name)
         << "` is a constant: " << asComment(describeAllowed(Tables, Parameter))
         << '.';
  OS << " */\n";
}

/// Has Clang refuse a constant that no target allows.
static void writeRangeCheck(raw_ostream &OS, const Image &Tables,
                            const format::Parameter &Parameter) {
  StringRef Name = Tables.string(Parameter.Name);
  SmallVector<std::string> Tests;
  for (const format::Span &Span : Tables.allowed(Parameter)) {
    if (Span.Kind != format::SpanKind::Numbers || !isInt<32>(Span.Low) ||
        !isInt<32>(Span.High))
      return;
    Tests.push_back(formatv("__lanes_within({0}, {1}, {2}, {3})", Name,
                            Span.Low, Span.High, Span.Step));
  }
  OS << " __lanes_require(" << join(Tests, " || ") << ", \"";
  OS.write_escaped(
      formatv("'{0}' must be {1}", Name, describeAllowed(Tables, Parameter))
          .str())
      << "\")";
}

static bool takesAnyPointer(const Image &Tables,
                            const format::Parameter &Parameter) {
  return Tables.type(Parameter.Type).Flags & format::AnyPointee;
}

static void writePrototype(raw_ostream &OS, const IntrinsicRef &Callee,
                           StringRef Prototype, StringRef Qualifiers,
                           bool IsOverloaded) {
  const Image &Tables = *Callee.Tables;
  writeComment(OS, Callee);
  OS << (Tables.isBuiltIn() ? "static " : "")
     << (IsOverloaded ? "__attribute__((overloadable)) " : "") << Prototype;
  if (!Qualifiers.empty())
    OS << ' ' << Qualifiers;
  for (const format::Parameter &Parameter : Callee.parameters())
    if (Parameter.Flags & format::Immediate)
      writeRangeCheck(OS, Tables, Parameter);
  OS << ";\n";
}

static void writeName(raw_ostream &OS, const IntrinsicRef &Callee,
                      StringRef Qualifiers, bool IsOverloaded) {
  const Image &Tables = *Callee.Tables;
  std::string Exact = describePrototype(Callee), Loose = Exact;
  for (const format::Parameter &Parameter : Callee.parameters())
    if (takesAnyPointer(Tables, Parameter)) {
      std::string Type = describeType(Tables, Parameter.Type);
      Loose.replace(Loose.find(Type + Tables.string(Parameter.Name).str()),
                    Type.size(), "const void *");
    }
  writePrototype(OS, Callee, Exact, Qualifiers, IsOverloaded || Loose != Exact);
  if (Loose != Exact)
    writePrototype(OS, Callee, Loose, Qualifiers, true);
}

std::string editorPrototypes(const Image &Tables, StringRef Qualifiers) {
  std::string Body;
  raw_string_ostream OS(Body);
  // A user's macros must not disturb the parameters.
  SetVector<StringRef> Parameters;
  for (const format::Instance &Instance : Tables.instances()) {
    for (const format::Parameter &Parameter : Tables.parameters(Instance))
      Parameters.insert(Tables.string(Parameter.Name));
    if (Instance.Declared)
      OS << "#if " << preprocessorTest(Tables, Instance.Declared) << '\n';
    for (format::StringId Id : {Instance.Name, Instance.OverloadedName})
      if (StringRef Name = Tables.string(Id); Id)
        writeName(OS, {&Tables, &Instance, Name}, Qualifiers,
                  Id != Instance.Name || Tables.find(Name).size() > 1);
    if (Instance.Declared)
      OS << "#endif\n";
  }

  std::string Text = R"(#pragma GCC system_header
#ifdef __clang__
#define __lanes_require(test, text) __attribute__((diagnose_if(!(test), text, "error")))
#else
#define __lanes_require(test, text)
#endif
#define __lanes_within(n, low, high, step) \
  ((long long)n >= low && (long long)n <= high && ((long long)n - low) % step == 0)
)";
  for (StringRef Name : Parameters) {
    Text += formatv("#pragma push_macro(\"{0}\")\n#undef {0}\n", Name);
    OS << formatv("#pragma pop_macro(\"{0}\")\n", Name);
  }
  return Text + Body + "#undef __lanes_require\n#undef __lanes_within\n";
}

} // namespace lanes
