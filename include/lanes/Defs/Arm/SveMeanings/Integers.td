// Integer arithmetic and shifts, lane by lane.

// Dividing by zero gives zero, and the smallest number over -1 wraps. A double holds the quotient
// of 32-bit numbers closely enough, and x86 has no division of integer vectors.
def quotient : Of2<
    (seq (freeze $x):$a, (freeze $y):$b,
         (and (isSigned $x), (and (eq $a, (smallest $x)), (eq $b, -1))):$wraps,
         (select (or (eq $b, 0), $wraps), 1, $b):$divisor,
         (select (eq $y, 0), 0,
                 (when (x86HasFor "sse2", $x, 32),
                       (convert $x, (div (convertLanes f64, $a), (convertLanes f64, $divisor))),
                       (div $a, $divisor))))>;

defm : Twins<"add", UnsignedInts, add>;
defm : Twins<"mul", UnsignedInts, mul>;
defm : Twins<"{T.Sign}mulh", Ints, highProduct>;
defm : Twins<"{T.Sign}max", Ints, max>;
defm : Twins<"{T.Sign}min", Ints, min>;
defm : Twins<"{T.Sign}abd", Ints, distance>;
defm : Reversible<"sub", UnsignedInts, sub>;
defm : Reversible<"{T.Sign}div", IntsFrom32, quotient>;
defm : Reversible<"{T.Sign}hsub", Ints, halvedDifference>;
def : PredicatedBinary<"{T.Sign}hadd", Ints, halvedSum>;
def : PredicatedBinary<"{T.Sign}rhadd", Ints, roundedHalvedSum>;
def : PredicatedUnary<"abs", SignedInts, magnitude>;
def : PredicatedUnary<"neg", SignedInts, neg>;
def : Ternary<"{T.Sign}aba", Ints, Of3<(add $x, (distance $y, $z))>>;

def : PredicatedUnary<"urecpe", [u32], fractionReciprocalEstimate>;
def : PredicatedUnary<"ursqrte", [u32], fractionReciprocalRootEstimate>;

let Inner = [Each<U, UnsignedInts>, Let<Letter, SizeLetter<U>>] in
def : Binary<"adr{Letter}", [u32, u64], Of2<(add $x, (mul $y, (div (bitsIn U), 8)))>>;

//===--- Saturating ---===//

def : Binary<"{T.Sign}qadd.x", Ints, saturatedSum>;
def : Binary<"{T.Sign}qsub.x", Ints, saturatedDifference>;
def : PredicatedBinary<"{T.Sign}qadd", Ints, saturatedSum>;
defm : Reversible<"{T.Sign}qsub", Ints, saturatedDifference>;
def : PredicatedBinary<"suqadd", SignedInts, saturatedMixedSum, Unsigned<V>>;
def : PredicatedBinary<"usqadd", UnsignedInts, saturatedMixedSum, Signed<V>>;
def : PredicatedUnary<"sqabs", SignedInts, saturatedMagnitude>;
def : PredicatedUnary<"sqneg", SignedInts, saturatedNegation>;

//===--- Shifts, where every bit of a count matters ---===//

multiclass Shifts<string name, list<Term> elements, Term op> {
  defm : Twins<name, elements, op>;
  def : PredicatedBinary<name # ".wide", !listremove(elements, [s64, u64]),
      Of2<(op $x, (stretch (convertLanes $x, (min $y, (bitsOf $x))), (div 64, (bitsOf $x))))>,
      Sv<u64>>;
}
defm : Shifts<"lsl", UnsignedInts, shiftLeft>;
defm : Shifts<"lsr", UnsignedInts, shiftRight>;
defm : Shifts<"asr", SignedInts, shiftRight>;

defm : Twins<"{T.Sign}qshl", Ints, saturatedSignedShift>;
defm : Twins<"{T.Sign}rshl", Ints, roundedSignedShift>;
defm : Twins<"{T.Sign}qrshl", Ints, saturatedRoundedSignedShift>;

def halveTowardZero : Of2<
    (seq (shiftRight (asUnsigned (magnitude $x)), $y):$size,
         (select (lt $x, 0), (neg $size), $size))>;
def : PredicatedBinary<"asrd", SignedInts, halveTowardZero, RightShift<T>>;
def : PredicatedBinary<"{T.Sign}rshr", Ints, roundedShiftRight, RightShift<T>>;
def : PredicatedBinary<"sqshlu", SignedInts, saturatedShiftLeftToUnsigned, LeftShift<T>>;

def : Ternary<"sli", UnsignedInts, insertLeft, V, LeftShift<T>>;
def : Ternary<"sri", UnsignedInts, insertRight, V, RightShift<T>>;
def : Ternary<"{T.Sign}sra", Ints, Of3<(add $x, (shiftRight $y, $z))>, V, RightShift<T>>;
def : Ternary<"{T.Sign}rsra", Ints, Of3<(add $x, (roundedShiftRight $y, $z))>, V, RightShift<T>>;
def : Ternary<"xar", UnsignedInts, Of3<(rotateRight (xor $x, $y), $z)>, V, RightShift<T>>;
