// Multiply-accumulate, dot products and matrix products.

// `op` has the addend first. The instruction `addendLast` has it last.
multiclass Accumulations<string name, string addendLast, list<Term> elements, Term op> {
  def : PredicatedTernary<name, elements, op>;
  let Lowering = (Unspecified<op> $pg, $a, $b, $c) in
  def : PredicatedTernary<name # ".u", elements, op>;
  def : PredicatedTernary<addendLast, !listremove(elements, [bf16]), Of3<(op $z, $x, $y)>>;
}

def negated : Of1<(bitcast $x, (xor (asBits $x), (topBit (unsignedLike $x))))>;
def fusedDifference : Of3<(fused $x, (when (isBrain $y), (negated $y), (neg $y)), $z)>;

defm : Accumulations<"mla", "mad", UnsignedInts, mulAdd>;
defm : Accumulations<"mls", "msb", UnsignedInts, mulSub>;
defm : Accumulations<"fmla", "fmad", AnyFloats, fused>;
defm : Accumulations<"fmls", "fmsb", AnyFloats, fusedDifference>;
defm : Accumulations<"fnmla", "fnmad", Floats, Of3<(fusedDifference (neg $x), $y, $z)>>;
defm : Accumulations<"fnmls", "fnmsb", Floats, Of3<(fused (neg $x), $y, $z)>>;

def : BinaryByLane<"mul.lane", UnsignedWide, mul>;
def : TernaryByLane<"mla.lane", UnsignedWide, mulAdd>;
def : TernaryByLane<"mls.lane", UnsignedWide, mulSub>;
def : BinaryByLane<"fmul.lane", AnyFloats, Promoting2<mul>>;
def : TernaryByLane<"fmla.lane", AnyFloats, fused>;
def : TernaryByLane<"fmls.lane", AnyFloats, fusedDifference>;

def : Binary<"pmul", [u8], polynomialProduct>;

//===--- Signed fractions ---===//

foreach op = [Named<"sqdmulh", fractionProduct>, Named<"sqrdmulh", roundedFractionProduct>] in {
  def : Binary<op.Name, SignedInts, op.Does>;
  def : BinaryByLane<op.Name # ".lane", SignedWide, op.Does>;
}
foreach op = [Named<"sqrdmlah", addRoundedFractionProduct>,
              Named<"sqrdmlsh", subtractRoundedFractionProduct>] in {
  def : Ternary<op.Name, SignedInts, op.Does>;
  def : TernaryByLane<op.Name # ".lane", SignedWide, op.Does>;
}

//===--- Dot and matrix products ---===//

def : Ternary<"{T.Sign}dot", IntsFrom32, dotProduct, Quarters>;
def : Ternary<"usdot", [s32], dotProduct, Sv<u8>, Sv<s8>>;
def : Ternary<"bfdot", [f32], brainDotProduct, Sv<bf16>>;

def : TernaryByLane<"{T.Sign}dot.lane", IntsFrom32, dotProduct, Quarters, group = 4>;
def : TernaryByLane<"usdot.lane", [s32], dotProduct, Sv<u8>, Sv<s8>, 4>;
def : TernaryByLane<"sudot.lane", [s32], dotProduct, Sv<s8>, Sv<u8>, 4>;
def : TernaryByLane<"bfdot.lane.v2", [f32], brainDotProduct, Sv<bf16>, group = 2>;

def : Ternary<"{T.Sign}mmla", [s32, u32], MatrixProduct<dotProduct>, Quarters>;
def : Ternary<"usmmla", [s32], MatrixProduct<dotProduct>, Sv<u8>, Sv<s8>>;
def : Ternary<"bfmmla", [f32], MatrixProduct<brainDotProduct>, Sv<bf16>>;

// Nothing is fused: the two products are added to each other, and then to the sum. A vector that is
// too short for one matrix gives zero.
def : Ternary<"fmmla", [f32, f64], Of3<
    (when (lt (lanesOf $x), 4), (zero $x),
          (FloatMatrixProduct<unfused> $x, $y, $z))>>;
