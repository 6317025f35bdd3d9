// Integer sums, extremes and shifts.

defvar Ints8To32 = [s8, s16, s32, u8, u16, u32];
defvar SignedWide = [s16, s32, s64];
defvar UnsignedWide = [u16, u32, u64];

def : Unary<"abs", SignedInts, AnyShape, magnitude>;
def : Unary<"cls", [s8, s16, s32], Vectors, leadingSignBits>;
def : Binary<"{T.Sign}abd", Ints8To32, Vectors, distance>;
def : Binary<"{T.Sign}hadd", Ints8To32, Vectors, halvedSum>;
def : Binary<"{T.Sign}rhadd", Ints8To32, Vectors, roundedHalvedSum>;
def : Binary<"{T.Sign}hsub", Ints8To32, Vectors, halvedDifference>;

foreach op = [min, max] in {
  def : Binary<"{T.Sign}" # op.Name, Ints8To32, Vectors, op>;
  def : Binary<"{T.Sign}" # op.Name # "p", Ints8To32, Vectors, Pairwise<op>>;
}

def : Binary<"addp", UnsignedInts, SeveralLanes, Pairwise<add>>;
let Returns = Vec<Wide<T>, W> in
def : Unary<"{T.Sign}addlp", Ints8To32, Vectors, widenedPairSums>;
let Returns = Promoted<Wide<T>> in
def : Unary<"{T.Sign}addlv", Ints8To32, Vectors, Of1<(widenedTotal Result, $x)>>;

//===--- Saturating ---===//

def : Binary<"{T.Sign}qadd", Ints, AnyShape, saturatedSum>;
def : Binary<"{T.Sign}qsub", Ints, AnyShape, saturatedDifference>;
def : Binary<"suqadd", SignedInts, AnyShape, saturatedMixedSum, Unsigned<V>>;
def : Binary<"usqadd", UnsignedInts, AnyShape, saturatedMixedSum, Signed<V>>;
def : Unary<"sqneg", SignedInts, AnyShape, saturatedNegation>;
def : Unary<"sqabs", SignedInts, AnyShape, saturatedMagnitude>;

//===--- Shifts ---===//

// Only the low byte of a count matters. Read as unsigned, the count for the other direction is so
// large that it clears the lane, unless a sign or saturation fills it.
class Shift<string name, Term left, Term right, dag bothClear>
    : Binary<name, Ints, AnyShape,
             Of2<(seq (left $x, (and $y, 255)):$left, (right $x, (and (neg $y), 255)):$right,
                      (when bothClear, (or $left, $right), (select (eq (and $y, 128), 0), $left, $right)))>,
             Signed<V>>;
def : Shift<"{T.Sign}shl", shiftLeft, shiftRight, (is T, UnsignedInts)>;
def : Shift<"{T.Sign}rshl", shiftLeft, roundedShiftRight, (same true)>;
def : Shift<"{T.Sign}qshl", saturatedShiftLeft, shiftRight, (same false)>;
def : Shift<"{T.Sign}qrshl", saturatedShiftLeft, roundedShiftRight, (same false)>;
def : Binary<"sqshlu", SignedInts, AnyShape, saturatedShiftLeftToUnsigned>;

def : Ternary<"vsli", UnsignedInts, Vectors, insertLeft, V, LeftShift<T>>;
def : Ternary<"vsri", UnsignedInts, Vectors, insertRight, V, RightShift<T>>;

//===--- Narrowing ---===//

let Returns = Narrow<V> in {
  foreach op = [add, sub] in
    def : Binary<"r" # op.Name # "hn", UnsignedWide, [Q], Of2<(roundedHighPart (op $x, $y))>>;
  // The bit that the sum may lose would not be kept.
  def : Binary<"rshrn", UnsignedWide, [Q], Of2<(narrow (shr (add $x, (singleBit $x, (sub $y, 1))), $y))>,
               RightShift<Narrow<T>>>;
}

// `mark` is "u" where signed lanes become unsigned.
multiclass SaturatingNarrows<list<Term> elements, string mark, Term to> {
  let Returns = to in {
    def : Unary<"{T.Sign}qxt" # mark # "n", elements, [Q], Of1<(saturate Result, $x)>>;
    def : Unary<"scalar.{T.Sign}qxt" # mark # "n", elements, [Single], Of1<(saturate Result, $x)>>;
    def : Binary<"{T.Sign}qshr" # mark # "n", elements, [Q, Single],
                 Of2<(saturate Result, (shr $x, $y))>, RightShift<Narrow<T>>>;
    def : Binary<"{T.Sign}qrshr" # mark # "n", elements, [Q, Single],
                 Of2<(saturate Result, (roundedShiftRight $x, $y))>, RightShift<Narrow<T>>>;
  }
}
defm : SaturatingNarrows<SignedWide # UnsignedWide, "", Narrow<V>>;
defm : SaturatingNarrows<SignedWide, "u", Unsigned<Narrow<V>>>;
