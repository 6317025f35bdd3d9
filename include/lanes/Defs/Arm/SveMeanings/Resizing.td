// Operations between wide lanes T and the narrow lanes at their bottom (even) or top (odd).

//===--- Widening ---===//

class Side<string name, Term integers, Term lanes, Term brains> : Word<name> {
  Term Widened = integers;
  Term Lanes = lanes;
  Term Brains = brains;
}

// `op` on the narrow lanes that `first` and `second` widen, and `combine` of a sum with that.
class Long<Term op, Term first, Term second = first> : Of2<(op (first $x), (second $y))>;
class Onto<Term combine, Term op> : Of3<(combine $x, (op $y, $z))>;
def doubled : Of2<(saturatedDoubleOfProduct (mul $x, $y))>;

multiclass LongProducts<string name, string byLane, list<Term> elements, Term op,
                        Term narrow = Halves> {
  def : Ternary<name, elements, op, narrow>;
  def : TernaryByLane<name # byLane, !listremove(elements, [s16, u16]), op, narrow>;
}

foreach side = [Side<"b", widenEven, evenLanes, evenBrains>,
                Side<"t", widenOdd, oddLanes, oddBrains>] in {
  defvar at = side.Name;
  defvar wide = side.Widened;

  foreach op = [add, sub] in {
    def : Binary<"{T.Sign}" # op.Name # "l" # at, WideInts, Long<op, wide>, Halves>;
    def : Binary<"{T.Sign}" # op.Name # "w" # at, WideInts, Long<op, same, wide>, V, Halves>;
  }
  def : Binary<"{T.Sign}abdl" # at, WideInts, Long<distance, wide>, Halves>;
  def : Ternary<"{T.Sign}abal" # at, WideInts, Onto<add, Long<distance, wide>>, Halves>;
  def : Binary<"{T.Sign}shll" # at, WideInts, Long<shl, wide, same>, Halves, LeftShift<Narrow<T>>>;

  def : Binary<"{T.Sign}mull" # at, WideInts, Long<mul, wide>, Halves>;
  def : BinaryByLane<"{T.Sign}mull" # at # ".lane", IntsFrom32, Long<mul, wide>, Halves>;
  def : Binary<"sqdmull" # at, SignedWide, Long<doubled, wide>, Halves>;
  def : BinaryByLane<"sqdmull" # at # ".lane", [s32, s64], Long<doubled, wide>, Halves>;
  def : Binary<"pmull" # at # ".pair", [u8, u32, u64],
               Of2<(bitcast $x, (Long<widenedPolynomialProduct, side.Lanes> $x, $y))>>;

  defm : LongProducts<"{T.Sign}mlal" # at, ".lane", WideInts, Onto<add, Long<mul, wide>>>;
  defm : LongProducts<"{T.Sign}mlsl" # at, ".lane", WideInts, Onto<sub, Long<mul, wide>>>;
  defm : LongProducts<"sqdmlal" # at, ".lane", SignedWide, Onto<saturatedSum, Long<doubled, wide>>>;
  defm : LongProducts<"sqdmlsl" # at, ".lane", SignedWide,
                      Onto<saturatedDifference, Long<doubled, wide>>>;

  // The product of two halves is exact.
  defvar halves = Long<mul, Of1<(widen (side.Lanes $x))>>;
  defm : LongProducts<"fmlal" # at, ".lane", [f32], Onto<add, halves>>;
  defm : LongProducts<"fmlsl" # at, ".lane", [f32], Onto<sub, halves>>;
  defm : LongProducts<"bfmlal" # at, ".lane.v2", [f32],
                      Of3<(fused $x, (side.Brains $y), (side.Brains $z))>, Sv<bf16>>;

  // A pair of lanes holds a sum and its carry.
  foreach op = [Named<"adcl", same>, Named<"sbcl", not>] in
    def : Ternary<op.Name # at, [u32, u64], Of3<
        (bitcast $x, (add (add (widenEven $x), (wide (op.Does $y))), (and (widenOdd $z), 1)))>>;
}

def : Binary<"saddlbt", SignedWide, Long<add, widenEven, widenOdd>, Halves>;
def : Binary<"ssublbt", SignedWide, Long<sub, widenEven, widenOdd>, Halves>;
def : Binary<"ssubltb", SignedWide, Long<sub, widenOdd, widenEven>, Halves>;
def : Ternary<"sqdmlalbt", SignedWide, Onto<saturatedSum, Long<doubled, widenEven, widenOdd>>, Halves>;
def : Ternary<"sqdmlslbt", SignedWide, Onto<saturatedDifference, Long<doubled, widenEven, widenOdd>>,
              Halves>;

//===--- Narrowing ---===//

// `narrowed` has one narrow lane for each wide one. The bottom form clears the odd lanes, and the
// top form takes the even ones first.
multiclass Narrowing<string name, list<Term> elements, dag operands, dag narrowed> {
  defvar wide = (widen (asUnsigned narrowed));
  let Returns = Halves in {
    def : Instruction<name # "b", elements> {
      let Takes = operands;
      let Lowering = (bitcast Result, wide);
    }
    def : Instruction<name # "t", elements> {
      let Takes = !con((args Result:$even), operands);
      let Lowering = (bitcast Result, (or (widenEven (asUnsigned $even)), (shl wide, (bitsOf Result))));
    }
  }
}

defvar Shifted = (args V:$a, RightShift<Narrow<T>>:$n);
foreach op = [add, sub] in {
  defm : Narrowing<op.Name # "hn", UnsignedWide, (args V:$a, V:$b), (highPart (op $a, $b))>;
  defm : Narrowing<"r" # op.Name # "hn", UnsignedWide, (args V:$a, V:$b), (roundedHighPart (op $a, $b))>;
}
foreach shift = [Named<"shr", shr>, Named<"rshr", roundedShiftRight>] in {
  defvar moved = (shift.Does $a, $n);
  defm : Narrowing<shift.Name # "n", UnsignedWide, Shifted, (narrow moved)>;
  defm : Narrowing<"{T.Sign}q" # shift.Name # "n", WideInts, Shifted, (saturate Narrow<T>, moved)>;
  defm : Narrowing<"sq" # shift.Name # "un", SignedWide, Shifted, (saturate Unsigned<Narrow<T>>, moved)>;
}
defm : Narrowing<"{T.Sign}qxtn", WideInts, (args V:$a), (saturate Narrow<T>, $a)>;
defm : Narrowing<"sqxtun", SignedWide, (args V:$a), (saturate Unsigned<Narrow<T>>, $a)>;
