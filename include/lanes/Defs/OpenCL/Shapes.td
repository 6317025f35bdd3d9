// The kinds of builtin, their axes, and pieces that many lowerings use.

// Always a call: to ROCm on amdgcn, to whatever the user links elsewhere.
class External<string name, string summary> : Family<name, summary> {
  list<string> Traits = [];
  let Attributes = ["overloadable"] # Traits;
  let Lowering = (library);
}

// Needs no runtime, so one lowering serves amdgcn and CPUs.
class Portable<string name, string summary> : External<name, summary> {
  let Variants = [On<KeepsCalls, (library)>];
}

// Needs the runtime, and is lowered for that of amdhsa.
class Hsa<string name, string summary, dag lowering> : External<name, summary> {
  let Variants = [On<OnHsa, lowering>];
}

def Half : DeclaredIf<f16, Khr<"fp16">>;
def Double : DeclaredIf<f64, Khr<"fp64">>;
defvar Reals = [f32, Double, Half];
defvar Elements = Ints # Reals;
defvar VectorWidths = [x2, x3, x4, x8, x16];
defvar Widths = [Single] # VectorWidths;

// The address space that a pointer is to.
def Space : Axis;

// V is the specification's gentype: N lanes of T.
class GenTypes<list<Term> elements, list<Term> widths = Widths> {
  list<Loop> Loops = [Each<T, elements>, Each<N, widths>, Let<V, Vec<T, N>>];
}

// An operand that is V or, where V is a vector, also its element.
def VOrScalar : Axis;
defvar OrScalar = [Each<VOrScalar, [Eval<(select (is N, Single), V, (args V, T))>]>];

// A function of gentypes that touches no memory.
class Elementwise<string name, string summary, list<Term> elements, dag takes, dag lowering>
    : Portable<name, summary> {
  list<Term> Lanes = Widths;
  list<Loop> Also = [];
  let For = GenTypes<elements, Lanes>.Loops # Also;
  let Traits = ["const"];
  let Returns = V;
  let Takes = takes;
  let Lowering = lowering;
}
class Unary<string name, string summary, list<Term> elements, dag lowering = (library)>
    : Elementwise<name, summary, elements, (args V:$x), lowering>;
class Binary<string name, string summary, list<Term> elements, dag lowering = (library)>
    : Elementwise<name, summary, elements, (args V:$x, V:$y), lowering>;
class Ternary<string name, string summary, list<Term> elements, dag lowering = (library)>
    : Elementwise<name, summary, elements, (args V:$x, V:$y, V:$z), lowering>;

defvar WritableSpaces = !listconcat([DeclaredIf<Default, GenericSpace>],
    !foreach(space, [Global, Local, Private], DeclaredIf<space, NamedSpaces>));

def IntLanes : LanesOf<s32, V>;
def Truths : LanesOf<Bool, V>;
def BitPattern : Unsigned<V>;

// Turns -cl-fast-relaxed-math off for the rest of a lowering that needs infinities or exact steps.
def exactly : Native<"opencl.exactly">;
// (within ulps, x) lets the division or square root x be that inexact.
def within : Native<"opencl.within">;
// (storeIf test, x, pointer)
def storeIf : Native<"opencl.storeIf">;

def isFloat : Fragment<(args), (is "{T.Sign}", "f")>;
def isSigned : Fragment<(args), (is "{T.Sign}", "s")>;

// The extremes of an integer type.
def highest : Fragment<(args $bits, $signed),
    (sub (shl 2, (sub $bits, (select $signed, 2, 1))), 1)>;
def lowest : Fragment<(args $bits, $signed), (select $signed, (shl -1, (sub $bits, 1)), 0)>;

class Same<string intrinsic> : Call<intrinsic, V>;
def magnitude : Same<"fabs">;
def withSignOf : Same<"copysign">;

// The masks are those of llvm.is.fpclass.
class IsClass<int classes> : Fragment<(args $x), (Call<"is.fpclass", Truths> $x, classes)>;
def isNan : IsClass<0b0000000011>;
def isInfinite : IsClass<0b1000000100>;
def isFinite : IsClass<0b0111111000>;
def isNormal : IsClass<0b0100001000>;

def clamped : Fragment<(args $x, $low, $high), (min (max $x, $low), $high)>;
