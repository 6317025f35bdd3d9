// The half-precision dot products and matrix multiplications of Armv9.7.
//
// LLVM 22 can assemble these instructions, and Clang 22 has no way to ask for them.
// Lanes has the same names built in, and they give way to this pack's.

include "lanes/Lanes.td"

def : Library<"half_dot"> {
  let Declared = Arch<"aarch64">;
  let Requires = AllOf<[Feature<"neon", "simd">, NotStreaming]>;
  let Scalars = "{Self.Acle}";
}

// Each instruction adds to its first register, so the last operand is tied to the result.
class Accumulate<string text, string inputs = "w,w"> : Asm<text, "=w," # inputs # ",0">;

class Dot<string pattern, string summary> : Family<pattern, summary> {
  let Requires = Feature<"f16f32dot">;
  let Returns = Vec<f32, W>;
}

def : Dot<"vdot{W}_f32_f16", "Add to each lane the dot product of a pair of a and of b."> {
  let For = [Each<W, [D, Q]>, Let<U, Vec<f32, W>>, Let<V, Vec<f16, W>>];
  let Takes = (args Result:$r, V:$a, V:$b);
  let Lowering = (Accumulate<"fdot $0.{U.Lanes}s, $1.{V.Lanes}h, $2.{V.Lanes}h"> $a, $b, $r);
}

def : Dot<"vdot{W}_lane{Form}_f32_f16",
          "Add to each lane the dot product of a pair of a and one pair of b."> {
  let For = [Each<W, [D, Q]>, Each<Form, [D, Q]>, Let<U, Vec<f32, W>>, Let<V, Vec<f16, W>>];
  let Takes = (args Result:$r, V:$a, Vec<f16, Form>:$b, LaneOf<Vec<f32, Form>>:$lane);
  let Lowering = (Accumulate<"fdot $0.{U.Lanes}s, $1.{V.Lanes}h, $2.2h[$3]", "w,w,i">
                      $a, $b, $lane, $r);
}

class MatrixProduct<string name, Element sum, string feature>
    : Family<name, "Add the matrix product of a and b to r."> {
  let For = [Let<U, Vec<sum, Q>>];
  let Requires = Feature<feature>;
  let Returns = U;
  let Takes = (args Result:$r, Vec<f16, Q>:$a, Vec<f16, Q>:$b);
  let Lowering = (Accumulate<"fmmla $0.{U.Lanes}{U.Size}, $1.8h, $2.8h"> $a, $b, $r);
}
def : MatrixProduct<"vmmlaq_f32_f16", f32, "f16f32mm">;
def : MatrixProduct<"vmmlaq_f16", f16, "f16mm">;
