// Pieces for the maths of amdgcn. They work in Work, which is V with halves widened to floats.

// (ocml "name", x, ...) calls AMD's maths library for each lane. On a GPU without instructions for
// halves it calls the function of floats, which ocmlAnywhere says is not necessary.
def ocml : Native<"opencl.ocml">;
def ocmlAnywhere : Native<"opencl.ocmlAnywhere">;
// (ocmlIf "name", test, x, ...) gives x, and needs no library, if the test is the constant false.
def ocmlIf : Native<"opencl.ocmlIf">;
// (ocmlPair "name", Second, x, ...) gives the result, and the one that the library stores.
def ocmlPair : Native<"opencl.ocmlPair">;
// Whether the options allow the accuracy of -cl-unsafe-math-optimizations.
def isRelaxed : Native<"opencl.isRelaxed">;
// Whether they rule out infinities and NaNs.
def isFiniteOnly : Native<"opencl.isFiniteOnly">;
// Whether the caller takes subnormal floats for zero.
def flushesFloats : Native<"opencl.flushesFloats">;
// Whether the optimiser can prove that a test holds in every lane.
def surely : Native<"opencl.surely">;
// The steps from (ifAny test) to (endIf) run only if the test holds in some lane. Their values
// last only through (orElse value, ifSkipped).
def ifAny : Native<"opencl.ifAny">;
def orElse : Native<"opencl.orElse">;
def endIf : Native<"opencl.endIf">;

def Work : Promoted<V>;
def WorkBits : Unsigned<Work>;
def Doubles : LanesOf<f64, V>;

def toWork : Fragment<(args $x), (convert Work, $x)>;
def fromWork : Fragment<(args $x), (convert V, $x)>;
def real : Fragment<(args $text), (constant Work, $text)>;
def inDouble : Fragment<(args $text), (constant Doubles, $text)>;
def byWidth : Fragment<(args $float, $double), (real (select (is T, f64), $double, $float))>;
def workBits : Fragment<(args $x), (bitcast WorkBits, $x)>;

class InWork<string intrinsic> : Call<intrinsic, Work>;
def workSize : InWork<"fabs">;
def fused : InWork<"fma">;
def fusedDoubles : Call<"fma", Doubles>;
def madWork : InWork<"fmuladd">;

// One instruction for each lane. The approximate ones take a subnormal for zero.
class Instruction<string name> : Native<"opencl.eachLane"> {
  dag Leading = (args "amdgcn." # name);
}
def hardwareExp2 : Instruction<"exp2">;
def hardwareLog2 : Instruction<"log">;
def hardwareRecip : Instruction<"rcp">;
// Zero times anything is zero.
def absorbingProduct : Instruction<"fmul.legacy">;

def roughPower : Fragment<(args $x, $y), (hardwareExp2 (mul $y, (hardwareLog2 $x)))>;

class Base<string suffix, string name, string log2, string logOfTwo> : Word<name> {
  string Suffix = suffix;
  Fragment RoughPower = Fragment<(args $x), (hardwareExp2 (mul $x, (real log2)))>;
  Fragment RoughLog = Fragment<(args $x), (mul (hardwareLog2 $x), (real logOfTwo))>;
}
defvar Bases = [Base<"", "e", "1.4426950408889634", "0.6931471805599453">, Base<"2", "2", "1", "1">,
                Base<"10", "10", "3.321928094887362", "0.3010299956639812">];

// The coefficients start with the constant term.
class Polynomial<list<string> terms> : Fragment<(args $x),
    !foldl((real terms[!sub(!size(terms), 1)]), !range(!sub(!size(terms), 2), -1, -1), sum, i,
           (madWork sum, $x, (real terms[i])))>;
class Polynomials<list<string> ofFloats, list<string> ofDoubles> : Fragment<(args $x),
    (select (is T, f64), (Polynomial<ofDoubles> $x), (Polynomial<ofFloats> $x))>;
