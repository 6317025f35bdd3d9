// Floating-point arithmetic. Scalar halves are in Fp16.td, but for those that read a lane.

defvar FloatElements = Reals;
defvar FloatVectors = Vectors;
defvar FloatShapes = [D, Q, ForElements<[f32, f64], [Single]>];
include "lanes/Defs/Neon/FloatCommon.td"

class ByFloatElement<string name, string summary, list<Term> forms = ByElement>
    : Neon<name # "{S}{Form}_{T}", Reals, VectorsAndScalar, summary, [Let<U, V>, Each<Form, forms>]>;

def : ByFloatElement<"vmul", "Multiply by one element."> {
  let Takes = (args V:$a, Form);
  let Lowering = (mul $a, Factor);
}

def : ByFloatElement<"vmulx", "Multiply by one element, where zero times infinity is two.",
                     ByLane # [Provided<(and (is T, f16), (not IsScalar)), [ByScalar]>]> {
  let Takes = (args V:$a, Form);
  let Lowering = (Insn<"fmulx"> $a, Factor);
}

let Takes = (args V:$a, V:$b, Form) in {
  def : ByFloatElement<"vfma", "Add b times one element to a, rounding once."> {
    let Lowering = (fusedAdd $a, $b, Factor);
  }
  def : ByFloatElement<"vfms", "Subtract b times one element from a, rounding once."> {
    let Lowering = (fusedSub $a, $b, Factor);
  }
}

let Requires = Feature<"faminmax"> in
foreach op = ["max", "min"] in
  def : Binary<"va" # op # "{S}_{T}", Floats, SeveralLanes, Insn<"fa" # op>,
               "Take the " # op # "imum of the magnitudes.">;

let Requires = Feature<"fptoint", "frintts"> in
foreach size = ["32", "64"] in
  foreach mode = [["z", "towards zero"], ["x", "in the current mode"]] in
    def : Unary<"vrnd" # size # mode[0] # "{S}_{T}", [f32, f64], Vectors,
                Insn<"frint" # size # mode[0]>,
                "Round " # mode[1] # " to a whole number that fits in " # size # " bits.">;

def : Unary<"vrecpe{S}_{T}", [u32], Vectors, Insn<"urecpe">, "Estimate a fixed-point 1 / a.">;
def : Unary<"vrsqrte{S}_{T}", [u32], Vectors, Insn<"ursqrte">,
            "Estimate a fixed-point 1 / sqrt(a).">;
