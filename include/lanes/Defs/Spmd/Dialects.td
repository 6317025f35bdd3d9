// The types that the builtins are overloaded on: those of C, OpenCL and SVE.
//
// Fixed vectors are declared as ext_vector_type. Clang converts a vector_size or
// NEON vector of the same lanes to that, and back.

def I : Axis; // The indices.
def M : Axis; // The mask.

def InOpenCL : Language<"opencl">;
def InC : NoneOf<[InOpenCL]>;
def OnAArch64 : Arch<"aarch64">;
def UnsignedChar : Defined<"__CHAR_UNSIGNED__">;

def Char : As<s8, "char">;
def Half : As<f16, "__fp16">; // OpenCL's half, too.
def Long : As<s64, "long">;
def ULong : As<u64, "unsigned long">;
// Whichever of these int64_t is, a program may use the other.
defvar Longs = [DeclaredIf<Long, Defined<"__LP64__">>, As<s64, "long long">,
                DeclaredIf<ULong, Defined<"__LP64__">>, As<u64, "unsigned long long">];

// The compiler's own names for the SVE types need no arm_sve.h.
class SveVector<string stem> : Register<"", 128, "__SV" # stem # "{Self.Bits}_t", true>;
class SveOf<Term t> : Vec<t, If<(is Field<t, "Sign">, "f"), SveVector<"Float">,
                             If<(is Field<t, "Sign">, "s"), SveVector<"Int">, SveVector<"Uint">>>>;
class SveMask<Term t> : As<SvPred<t>, "__SVBool_t">;

defvar WideIndices = [s32, u32, s64, u64];

class Dialect {
  Term Declared;
  // What any builtin needs, and what a gather or a scatter needs.
  Term Requires = Always;
  Term IndexingRequires = Always;
  list<Term> Integers;
  list<Term> Reals;
  list<Term> Elements = Integers # Reals;
  // From the element T, these give the vector V.
  list<Loop> Vectors;
}

class FixedDialect<list<int> counts, Term widest = u64> : Dialect {
  Term UInt64 = widest;
  let Vectors = [Each<N, !foreach(n, counts, Count<n>)>, Let<V, Vec<T, N>>];
}

def CDialect : FixedDialect<[2, 3, 4, 8, 16, 32, 64]> {
  let Declared = InC;
  let Integers = [s8, s16, s32, u8, u16, u32, DeclaredIf<Char, NoneOf<[UnsignedChar]>>,
                  DeclaredIf<As<u8, "char">, UnsignedChar>] # Longs;
  let Reals = [f16, DeclaredIf<Half, OnAArch64>, f32, f64];
}

def OpenCLDialect : FixedDialect<[2, 3, 4, 8, 16], ULong> {
  let Declared = InOpenCL;
  let Integers = [Char, s16, s32, Long, u8, u16, u32, ULong];
  let Reals = [Half, f32, f64];
}

// The builtins that take a pointer are not overloads: the front end finds the
// instance by the lanes of the arguments, in any language and address space.
class AccessDialect : Dialect {
  let Integers = Ints;
  list<Term> Indices;
  // These give the mask M, and turn the element I into as many lanes as V has.
  list<Loop> Masks;
  list<Loop> IndexVectors;
}

// The front end converts other masks, and widens other indices.
def FixedAccesses : AccessDialect {
  let Declared = Always;
  let Reals = [f16, f32, f64];
  let Indices = WideIndices;
  let Vectors = CDialect.Vectors;
  let Masks = [Let<M, Vec<Signed<T>, N>>];
  let IndexVectors = [Let<I, Vec<I, N>>];
}

// Indices that are wider than the elements come in a tuple.
def SveDialect : AccessDialect {
  let Declared = AllOf<[InC, OnAArch64]>;
  let Requires = AnyOf<[Feature<"sve">, AllOf<[Feature<"sme">, Streaming]>]>;
  let IndexingRequires = AllOf<[Feature<"sve">, NotStreaming]>;
  let Indices = Ints;
  let Reals = [Half, f32, f64];
  let Vectors = [Let<V, SveOf<T>>];
  let Masks = [Let<M, SveMask<T>>];
  let IndexVectors = [
    Let<W, Eval<(div (bitsIn I), (bitsIn T))>>, Where<(le W, 4)>,
    Let<I, If<(le W, 1), SveOf<I>, As<Tuple<SveOf<I>, W>, "__clang_sv{I.Stem}x{W}_t">>>];
}

defvar FixedDialects = [CDialect, OpenCLDialect];
defvar Dialects = [CDialect, OpenCLDialect, SveDialect];

class Builtin<Dialect dialect, string name, string summary> : Family<"lanes_" # name, summary> {
  let Declared = dialect.Declared;
  let Requires = dialect.Requires;
}

// The lanes of a mask that are on.
def on : Fragment<(args $mask), (ne $mask, 0)>;
