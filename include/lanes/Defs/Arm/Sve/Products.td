// Multiply-accumulate, products by one lane, dot products and matrix products.

class Accumulation<string stem, list<Term> elements, string summary>
    : SveFamily<"sv" # stem # "[{Last}_{T}]{Form}", elements, summary,
                [EachLast, EachPredication]> {
  let Takes = (args Governing:$pg, Result:$op1, Result:$op2, SvOrScalar<T>:$op3);
  let Lowering = (seq (splat Result, $op3):$last,
                      (PredicatedCall<"{Fp}" # stem, "{Fp}" # stem # ".u">
                          $pg, (mergedInto $pg, $op1), $op2, $last));
}

def : Accumulation<"mla", Numbers, "Compute op1 + op2 * op3.">;
def : Accumulation<"mls", Numbers, "Compute op1 - op2 * op3.">;
def : Accumulation<"nmla", Floats, "Compute -op1 - op2 * op3.">;
def : Accumulation<"nmls", Floats, "Compute -op1 + op2 * op3.">;

// The addend comes last. The _x form is then its `twin`, where it comes first.
class AddendLast<string stem, list<Term> elements, string twin, string summary>
    : Accumulation<stem, elements, summary> {
  let Lowering = (seq (splat Result, $op3):$addend,
                      (select (is Form, DontCare),
                              (SveCall<"{Fp}" # twin # ".u"> $pg, $addend, $op2, $op1),
                              (SveCall<"{Fp}" # stem> $pg, (mergedInto $pg, $op1), $op2, $addend)));
}

def : AddendLast<"mad", Numbers, "mla", "Compute op3 + op1 * op2.">;
def : AddendLast<"msb", Numbers, "mls", "Compute op3 - op1 * op2.">;
def : AddendLast<"nmad", Floats, "nmla", "Compute -op3 - op1 * op2.">;
def : AddendLast<"nmsb", Floats, "nmls", "Compute -op3 + op1 * op2.">;

defvar ByLane = Floats # SveBFloat # !foreach(element, WideInts, Only<element, Sve2OrSme>);
def : BinaryLane<"mul", ByLane, "{Fp}mul", "Multiply by one lane of each 128 bits.">;
def : TernaryLane<"mla", ByLane, "{Fp}mla", "Compute op1 + op2 * one lane of op3.">;
def : TernaryLane<"mls", ByLane, "{Fp}mls", "Compute op1 - op2 * one lane of op3.">;

// Signed fractions: the product is doubled, and its high half kept.
let Requires = Sve2OrSme in {
  let Outer = [Each<Op, [Phrase<"qdmulh", "truncation">, Phrase<"qrdmulh", "rounding">]>] in {
    def : Binary<"{Op}", SignedInts, "s{Op}", "Multiply fractions, with {Op.Means}.">;
    def : BinaryLane<"{Op}", SignedWide, "s{Op}",
                     "Multiply fractions by one lane, with {Op.Means}.">;
  }
  let Outer = [Each<Op, [Phrase<"qrdmlah", "Add">, Phrase<"qrdmlsh", "Subtract">]>] in {
    def : Ternary<"{Op}", SignedInts, "s{Op}", "{Op.Means} a rounded product of fractions.">;
    def : TernaryLane<"{Op}", SignedWide, "s{Op}",
                      "{Op.Means} a rounded product of fractions, by one lane.">;
  }
}

defvar DotProduct = "Add the dot product of each group of narrow lanes.";
defvar DotProductByLane = "Add the dot products with one group of narrow lanes.";

def : Ternary<"dot", IntsFrom32, "{Sign}dot", DotProduct, Quarter>;
def : TernaryLane<"dot", IntsFrom32, "{Sign}dot", DotProductByLane, Quarter, size = 4>;

def HasI8mm : Feature<"i8mm">;
let Requires = SveWith<HasI8mm> in {
  def : Ternary<"usdot", [s32], "usdot", DotProduct, u8, s8>;
  def : Ternary<"sudot", [s32], "", DotProduct, s8, u8> {
    let Lowering = (SveCall<"usdot"> $op1, (splat Sv<u8>, $op3), $op2);
  }
  def : TernaryLane<"usdot", [s32], "usdot", DotProductByLane, u8, s8, 4>;
  def : TernaryLane<"sudot", [s32], "sudot", DotProductByLane, s8, u8, 4>;
}

class BFloatLane<string stem, string summary, int size>
    : TernaryLane<stem, [f32], stem, summary, bf16, bf16, size> {
  let Lowering = (SveCall<stem # ".lane.v2"> $op1, $op2, $op3, $imm_index);
}

let Requires = SveBFloat16 in {
  def : Ternary<"bfdot", [f32], "bfdot", DotProduct, bf16>;
  def : BFloatLane<"bfdot", DotProductByLane, 2>;
  let Outer = [EachSide] in {
    def : Ternary<"bfmlal{Side}", [f32], "bfmlal{Side}",
                  "Add the products of the {Side.Means} narrow lanes.", bf16>;
    def : BFloatLane<"bfmlal{Side}",
                     "Add the products of the {Side.Means} narrow lanes and one lane.", 1>;
  }
}

class MatrixProduct<string stem, list<Term> elements, string intrinsic, Term feature,
                    Term second = T, Term third = second>
    : VectorTernary<stem, elements, intrinsic,
                    "Add the product of op2 and op3, transposed, to each 2 by 2 matrix.", second,
                    third> {
  let Requires = OutsideStreaming<[HasSve, feature]>;
}

def : MatrixProduct<"mmla", [f32, f64], "fmmla", Feature<"{T}mm">>;
def : MatrixProduct<"mmla", [s32, u32], "{Sign}mmla", HasI8mm, Quarter>;
def : MatrixProduct<"usmmla", [s32], "usmmla", HasI8mm, u8, s8>;
def : MatrixProduct<"bfmmla", [f32], "bfmmla", Feature<"bf16">, bf16>;
