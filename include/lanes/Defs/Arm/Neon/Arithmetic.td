// Integer sums, differences and extremes.

def : Binary<"vadd{S}_{T}", Ints, VectorsAndScalar64, add, "Add.">;
def : Binary<"vsub{S}_{T}", Ints, VectorsAndScalar64, sub, "Subtract.">;
def : Unary<"vneg{S}_{T}", SignedInts, VectorsAndScalar64, neg, "Negate.">;
def : Unary<"vabs{S}_{T}", SignedInts, VectorsAndScalar64, Insn<"abs">, "Take the magnitude.">;
def : Binary<"vmax{S}_{T}", Ints8To32, Vectors, Insn<"{T.Sign}max">, "Take the maximum.">;
def : Binary<"vmin{S}_{T}", Ints8To32, Vectors, Insn<"{T.Sign}min">, "Take the minimum.">;

def : Binary<"vhadd{S}_{T}", Ints8To32, Vectors, Insn<"{T.Sign}hadd">, "Compute (a + b) >> 1.">;
def : Binary<"vhsub{S}_{T}", Ints8To32, Vectors, Insn<"{T.Sign}hsub">, "Compute (a - b) >> 1.">;
def : Binary<"vrhadd{S}_{T}", Ints8To32, Vectors, Insn<"{T.Sign}rhadd">,
             "Compute (a + b + 1) >> 1.">;

def : Binary<"vabd{S}_{T}", Ints8To32, Vectors, Insn<"{T.Sign}abd">, "Compute |a - b|.">;
def : Ternary<"vaba{S}_{T}", Ints8To32, Vectors, Of3<(add $x, (Insn<"{T.Sign}abd"> $y, $z))>,
              "Compute a + |b - c|.">;

//===--- Saturating ---===//

def : Binary<"vqadd{S}_{T}", Ints, VectorsAndScalar, Saturating2<"{T.Sign}qadd">,
             "Add, with saturation.">;
def : Binary<"vqsub{S}_{T}", Ints, VectorsAndScalar, Saturating2<"{T.Sign}qsub">,
             "Subtract, with saturation.">;
def : Binary<"vuqadd{S}_{T}", SignedInts, VectorsAndScalar, Saturating2<"suqadd">,
             "Add an unsigned number to a signed one, with saturation.", Unsigned<V>>;
def : Binary<"vsqadd{S}_{T}", UnsignedInts, VectorsAndScalar, Saturating2<"usqadd">,
             "Add a signed number to an unsigned one, with saturation.", Signed<V>>;
def : Unary<"vqneg{S}_{T}", SignedInts, VectorsAndScalar, Saturating1<"sqneg">,
            "Negate, with saturation.">;
def : Unary<"vqabs{S}_{T}", SignedInts, VectorsAndScalar, Saturating1<"sqabs">,
            "Take the magnitude, with saturation.">;

//===--- Widening ---===//

class Widening<string name, dag operands, dag lowering, string summary>
    : Neon<name # "{High}_{T}", Ints8To32, Vectors, summary, [ReadsHigh]> {
  let Returns = Long;
  let Takes = operands;
  let Lowering = lowering;
}

def distance : Of2<(convert Long, (Insn<"{T.Sign}abd", Unsigned<Half>> (half $x), (half $y)))>;

def : Widening<"vmovl", (args V:$a), (widen $a), "Widen each lane.">;
def : Widening<"vaddl", (args V:$a, V:$b), (add (widen $a), (widen $b)), "Widen and add.">;
def : Widening<"vsubl", (args V:$a, V:$b), (sub (widen $a), (widen $b)), "Widen and subtract.">;
def : Widening<"vaddw", (args Long:$a, V:$b), (add $a, (widen $b)), "Widen b and add it.">;
def : Widening<"vsubw", (args Long:$a, V:$b), (sub $a, (widen $b)), "Widen b and subtract it.">;
def : Widening<"vabdl", (args V:$a, V:$b), (distance $a, $b), "Compute |a - b| in wider lanes.">;
def : Widening<"vabal", (args Long:$a, V:$b, V:$c), (add $a, (distance $b, $c)),
               "Compute a + |b - c| in wider lanes.">;

//===--- Narrowing ---===//

def : Narrowing<"vmovn{High}_{T}", Ints16To64, Vectors, (args Whole:$a), (convert U, $a),
                "Keep the low half of each lane.">;

foreach op = [add, sub] in {
  def : Narrowing<"v" # op.Name # "hn{High}_{T}", Ints16To64, Vectors, (args Whole:$a, Whole:$b),
                  (convert U, (shr (asUnsigned (op $a, $b)), (bitsIn U))),
                  "Keep the high half of each lane of v" # op.Name # "q.">;
  def : Narrowing<"vr" # op.Name # "hn{High}_{T}", Ints16To64, Vectors, (args Whole:$a, Whole:$b),
                  (Insn<"r" # op.Name # "hn", U> $a, $b),
                  "Round each lane of v" # op.Name # "q to its high half.">;
}

// Narrows $x to a U. Scalars below 64 bits ride in lane 0; `scalar` names the instruction
// for the others.
class SaturatingNarrow<string vector, string scalar = vector> : Fragment<(args $x, Rest:$rest),
    (select (and IsScalar, (lt Width, 64)),
            (extract (Insn<vector, Narrow<Vec<T, Q>>> (InLane0<Vec<T, Q>> $x), $rest), 0),
            (select IsScalar, (Insn<scalar, U> $x, $rest), (Insn<vector, U> $x, $rest)))>;

def : Narrowing<"vqmovn{High}_{T}", Ints16To64, VectorsAndScalar, (args Whole:$a),
                (SaturatingNarrow<"{T.Sign}qxtn", "scalar.{T.Sign}qxtn"> $a),
                "Narrow, with saturation.">;
def : Narrowing<"vqmovun{High}_{T}", [s16, s32, s64], VectorsAndScalar, (args Whole:$a),
                (SaturatingNarrow<"sqxtun", "scalar.sqxtun"> $a),
                "Narrow to unsigned, with saturation.", Unsigned<Narrow<T>>>;
