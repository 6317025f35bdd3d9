// Types. Each has a C spelling for declarations and an IR type for lowerings.
//
// In a pattern a type has its element's fields, and also Lanes, Spelling and
// Mangled (v4f32, as LLVM writes it).

class Type<string name = ""> : Term<name>;

// Acle, C and OpenCL are its spellings; a Library picks one.
class Element<string sign, int width, string stem, string c, string opencl>
    : Type<sign # width> {
  string Sign = sign;
  int Bits = width;
  string Stem = stem # width;
  string Acle = stem # width # "_t";
  string C = c;
  string OpenCL = opencl;
  // The letter of an AArch64 scalar register of this size.
  string Size = !cond(!le(width, 8): "b", !eq(width, 16): "h", !eq(width, 32): "s",
                      !eq(width, 64): "d", true: "q");
}

def s8 : Element<"s", 8, "int", "signed char", "char">;
def s16 : Element<"s", 16, "int", "short", "short">;
def s32 : Element<"s", 32, "int", "int", "int">;
def s64 : Element<"s", 64, "int", "__INT64_TYPE__", "long">;
def s128 : Element<"s", 128, "int", "__int128", "__int128">;
def u8 : Element<"u", 8, "uint", "unsigned char", "uchar">;
def u16 : Element<"u", 16, "uint", "unsigned short", "ushort">;
def u32 : Element<"u", 32, "uint", "unsigned int", "uint">;
def u64 : Element<"u", 64, "uint", "__UINT64_TYPE__", "ulong">;
def u128 : Element<"u", 128, "uint", "unsigned __int128", "unsigned __int128">;
def f16 : Element<"f", 16, "float", "_Float16", "half">;
def f32 : Element<"f", 32, "float", "float", "float">;
def f64 : Element<"f", 64, "float", "double", "double">;
def bf16 : Element<"bf", 16, "bfloat", "__bf16", "__bf16">;
def mf8 : Element<"mf", 8, "mfloat", "__mfp8", "__mfp8">;
def p8 : Element<"p", 8, "poly", u8.C, u8.OpenCL>;
def p16 : Element<"p", 16, "poly", u16.C, u16.OpenCL>;
def p64 : Element<"p", 64, "poly", u64.C, u64.OpenCL>;
def p128 : Element<"p", 128, "poly", u128.C, u128.OpenCL>;

class Keyword<string sign, int width, string spelling>
    : Element<sign, width, "", spelling, spelling> {
  let Name = spelling;
  let Stem = spelling;
  let Acle = spelling;
}
def Void : Keyword<"v", 0, "void">;
def Bool : Keyword<"b", 1, "bool">;
// No width stands for the width of a pointer.
def SizeT : Keyword<"u", 0, "size_t">;
def PtrDiffT : Keyword<"s", 0, "ptrdiff_t">;

defvar SignedInts = [s8, s16, s32, s64];
defvar UnsignedInts = [u8, u16, u32, u64];
defvar Ints = SignedInts # UnsignedInts;
defvar Floats = [f16, f32, f64];
defvar Numbers = Ints # Floats;

// In a lowering: the family's own return type.
def Result : Type;

// The second argument of Vec is a Register, a Count of lanes or Single.
class Register<string name, int size, string spelling, bit scalable = false>
    : Term<name> {
  int Bits = size;
  string Spelling = spelling;
  bit IsScalable = scalable;
}
def Self : Axis; // In a spelling: the type that is being spelt.
def D : Register<"", 64, "{Self.Stem}x{Self.Lanes}_t">;
def Q : Register<"q", 128, D.Spelling>;
def Scalable : Register<"", 128, "sv{Self.Stem}_t", true>;
def Single : Term; // Vec<T, Single> is plain T.
class GnuCount<int n> : Count<n>; // vector_size, where Count is ext_vector_type.

// An address space, by number or by its OpenCL name.
class AddressSpace<int number, string name = ""> : Term<name> { int Number = number; }
def Default : AddressSpace<0xff00>;
def Private : AddressSpace<0xff01, "private">;
def Global : AddressSpace<0xff02, "global">;
def Local : AddressSpace<0xff03, "local">;
def Constant : AddressSpace<0xff04, "constant">;
def Generic : AddressSpace<0xff05, "generic">;

class Derived<Term of> : Type { Term Of = of; }

// These change the element, and keep the lanes and parts around it.
class Signed<Term t> : Derived<t>;
class Unsigned<Term t> : Derived<t>;
class Float<Term t> : Derived<t>;
class Narrow<Term t> : Derived<t>;   // Half as many bits.
class Wide<Term t> : Derived<t>;     // Twice as many bits.
class Promoted<Term t> : Derived<t>; // At least 32 bits.
class LanesOf<Term element, Term like> : Derived<like> { Term With = element; }

class ElementOf<Term t> : Derived<t>;
class PartOf<Term tuple> : Derived<tuple>;
class Const<Term t> : Derived<t>;
class Volatile<Term t> : Derived<t>;
class Ptr<Term t, Term space = Default> : Derived<t> { Term In = space; }
// Declared as Ptr<t>, but a call may pass a pointer to any type.
class AnyPtr<Term t> : Ptr<t>;
class Vec<Term t, Term width> : Derived<t> { Term Shape = width; }
class Sv<Term t> : Vec<t, Scalable>;
// svbool_t in C; in the lowering, one bit for each lane of Sv<t>.
class SvPred<Term t> : LanesOf<Bool, Sv<t>>;
// A tuple of one part is that part.
class Tuple<Term part, Term n> : Derived<part> { Term Parts = n; }
// The result of an LLVM intrinsic that returns several values.
class Struct<list<Term> members> : Type { list<Term> Members = members; }
// `t` under another C spelling: a keyword, a typedef or "enum name".
class As<Term t, string spelling> : Derived<t> { string Spelling = spelling; }
// A C type known by name alone, and its IR type in LLVM's syntax.
class Opaque<string spelling, string ir, string name = spelling> : Type<name> {
  string Spelling = spelling;
  string IR = ir;
}

def Int : As<s32, "int">;
def StringLiteral : Ptr<Const<As<s8, "char">>>;

// Several parameters bound to one $name, so that an axis can vary the arity.
// In a lowering the name stands for all of them, in order.
class Group<string name, dag members> : Term<name> { dag Members = members; }
def Nothing : Group<"", (args)>;

// A last parameter that may be given any number of times.
class Repeated<Term t> : Term { Term Of = t; }
