// Floating-point arithmetic. Scalar halves are in Fp16.td, but for those that read a lane.

defvar FloatElements = Reals;
defvar FloatVectors = Vectors;
defvar FloatShapes = [D, Q, ForElements<[f32, f64], [Single]>];
include "lanes/Defs/Arm/Neon/FloatCommon.td"

//===--- By one element ---===//

// A vector of one lane is computed as a scalar, whose instructions can index a register.
class ByFloatElement<string name, bit accumulates, Term op, string summary,
                     list<Term> forms = ByElement, list<Term> elements = Reals>
    : Neon<name # "{S}{Form}_{T}", elements, VectorsAndScalar, summary,
           [Let<U, If<(eq Length, 1), T, V>>, Each<Form, forms>]> {
  let Takes = !if(accumulates, (args V:$a, V:$b, Form), (args V:$a, Form));
  let Lowering = (bitcast V, !if(accumulates, (op (bitcast U, $a), (bitcast U, $b), Factor),
                                              (op (bitcast U, $a), Factor)));
}

// As in stock Clang, these need no +fp16: without it LLVM multiplies halves as singles.
def : ByFloatElement<"vmul", false, mul, "Multiply by one element.", ByElement, Floats>;
def : ByFloatElement<"vmulx", false, Insn<"fmulx", U>,
                     "Multiply by one element, where zero times infinity is two.",
                     ByLane # [Provided<(and (is T, f16), (not IsScalar)), [ByScalar]>]>;
def : ByFloatElement<"vfma", true, Fused<U>,
                     "Add b times one element to a, rounding once.">;
def : ByFloatElement<"vfms", true, Of3<(Fused<U> $x, (neg $y), $z)>,
                     "Subtract b times one element from a, rounding once.">;

//===--- Extensions, and estimates in fixed point ---===//

let Requires = Feature<"faminmax"> in
foreach op = ["max", "min"] in
  def : Binary<"va" # op # "{S}_{T}", Floats, SeveralLanes, Insn<"fa" # op>,
               "Take the " # op # "imum of the magnitudes.">;

// This feature has no flag of its own.
let Requires = AllOf<[Feature<"fptoint">], "'armv8.5-a' or later"> in
foreach size = ["32", "64"] in
  foreach mode = [["z", "towards zero"], ["x", "in the current mode"]] in
    def : Unary<"vrnd" # size # mode[0] # "{S}_{T}", [f32, f64], Vectors,
                Insn<"frint" # size # mode[0]>,
                "Round " # mode[1] # " to a whole number that fits in " # size # " bits.">;

def : Unary<"vrecpe{S}_{T}", [u32], Vectors, Insn<"urecpe">, "Estimate a fixed-point 1 / a.">;
def : Unary<"vrsqrte{S}_{T}", [u32], Vectors, Insn<"ursqrte">,
            "Estimate a fixed-point 1 / sqrt(a).">;
