// Families of intrinsics, the library that holds them and its headers.

// One way to lower a family, used where `when` holds.
class On<Term when, dag lowering> {
  Term When = when;
  dag Lowering = lowering;
}

// The back end takes the product of the loops in `For`, substitutes each
// combination into the rest and type-checks the result.
//
// Dropping the text in [brackets] from the pattern gives the overloaded name.
// Instances that share a name are overloads; sharing parameter types too is an
// error.
class Family<string pattern, string summary> {
  string Pattern = pattern;
  string Summary = summary;
  // The overloaded name, where the brackets cannot express it.
  string Overloaded = "";
  list<Loop> For = [];
  // A call where this fails is an error.
  Term Requires = Always;
  // Where this fails, the intrinsic does not exist.
  Term Declared = Always;
  Term Returns;
  dag Takes;
  // The first variant that applies is used, or else `Lowering`, if it is set.
  list<On> Variants = [];
  dag Lowering;
  // Any of "const", "pure", "convergent", "noreturn", "overloadable",
  // "deprecated" (a use draws a warning, whose text is the summary), "recent" (a
  // built-in name that gives way to a pack's or a program's own), and
  // "macro" or "function" to overrule the library's MacroIfTakes.
  list<string> Attributes = [];
}

// Each file that is compiled defines one library.
class Library<string name> {
  string Name = name;
  // The header that makes its names visible. Without one they always are.
  string Header = "";
  // Where this fails, the library does not exist.
  Term Declared = Always;
  // Added to every family's.
  Term Requires = Always;
  // How elements and vectors with a Count of lanes are spelt in C.
  string Scalars = "{Self.C}";
  string Vectors = "";
  // Intrinsics that take one of these satisfy #ifdef, and follow floating-point
  // pragmas at the call, as macros do: "immediate", "pointer" or an element.
  list<string> MacroIfTakes = [];
  // Whether a user's declaration of a name replaces the library's.
  bit Yields = false;
  // Whether pointers convert as for Clang's own builtins: a parameter that
  // states no address space adopts its argument's.
  bit BuiltinPointers = false;
  // Whether a fragment sees only its own $parameters, and none of its caller's.
  bit ClosedFragments = false;
  // Where Lanes is not loaded, as in clangd, `Marker` stands for documented
  // prototypes. It always does in a pack. The qualifiers follow the parameters.
  bit HasEditorPrototypes = false;
  string EditorQualifiers = "";
  // Targets on which the lowerings are type-checked.
  list<string> Triples = ["aarch64-linux-gnu"];
  // What a pack's header includes for the types that it names: each pair is a
  // regular expression and a header.
  list<list<string>> TypeHeaders = [
    ["^bool$", "stdbool.h"], ["^(size|ptrdiff)_t$", "stddef.h"],
    ["^u?int(8|16|32|64|ptr)_t$", "stdint.h"],
    ["^(u?int|[bm]?float|poly)[0-9x]+_t$", "arm_neon.h"],
    ["^sv(u?int|[bm]?float|bool|count)[0-9x]*_t$", "arm_sve.h"]];
}

// Text of a header, written once for each combination of `loops`.
class Lines<string text, list<Loop> loops = []> {
  string Text = text;
  list<Loop> For = loops;
}

// The declaration whose presence makes the library's names visible.
def Marker : Lines<"">;
// Every intrinsic as a plain prototype, for a compiler without Lanes.
def Prototypes : Lines<"">;

class HeaderFile<string path, list<Lines> contents> {
  string Path = path;
  list<Lines> Contents = contents;
}
