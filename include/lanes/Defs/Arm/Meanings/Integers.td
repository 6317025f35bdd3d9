// Integer sums, shifts and table look-ups. The first operand's sign decides.

//===--- Sums and differences ---===//

class BySign<string name>
    : Of2<(when (isSigned $x), (Lanewise<"s" # name> $x, $y), (Lanewise<"u" # name> $x, $y))>;
def saturatedSum : BySign<"add.sat">;
def saturatedDifference : BySign<"sub.sat">;
// $y has the other sign. Flipping the top bit moves $x into its range, and back.
def saturatedMixedSum : Of2<
    (bitcast $x, (xor (saturatedSum (bitcast $y, (xor $x, (topBit $x))), $y), (topBit $y)))>;

def magnitude : Of1<(Lanewise<"abs"> $x, 0)>;
def saturatedNegation : Of1<(saturatedDifference (zero $x), $x)>;
def saturatedMagnitude : Of1<(bitcast $x, (min (asUnsigned (magnitude $x)), (largest $x)))>;
// Of unsigned lanes LLVM would take the signed magnitude, where it knows which is the larger.
def distance : Of2<(when (isSigned $x), (sub (max $x, $y), (min $x, $y)),
                         (or (saturatedDifference $x, $y), (saturatedDifference $y, $x)))>;

// These need no wider lanes: x + y is (x ^ y) + 2 * (x & y).
def halvedSum : Of2<(add (and $x, $y), (shr (xor $x, $y), 1))>;
def roundedHalvedSum : Of2<(sub (or $x, $y), (shr (xor $x, $y), 1))>;
def halvedDifference : Of2<(sub (shr (xor $x, $y), 1), (and (not $x), $y))>;

// Neighbouring lanes, added in the wide lane where they lie.
def widenedPairSums : Of1<
    (seq (withLanes (wider $x), (div (lanesOf $x), 2)):$sums, (constant $x, 1):$ones,
         (when (x86HasFor "ssse3", $x, 8),
               (when (isSigned $x), (pmaddubsw $sums, $ones, $x), (pmaddubsw $sums, $x, $ones)),
         (when (and (x86HasFor "sse2", $x, 16), (isSigned $x)), (pmaddwd $sums, $x, $ones),
               (add (widenEven $x), (widenOdd $x)))))>;

// The sum of all lanes, as a $total.
def widenedTotal : Fragment<(args $total, $x),
    (when (and (x86HasFor "sse2", $x, 8), (not (isSigned $x))),
          (convert $total, (call "vector.reduce.add", u64,
                                 (psadbw (withLanes u64, (div (lanesOf $x), 8)), $x, (zero $x)))),
          (call "vector.reduce.add", $total, (convertLanes $total, $x)))>;

//===--- Bits ---===//

def leadingZeros : Of1<(Lanewise<"ctlz"> $x, 0)>;
def leadingSignBits : Of1<(sub (leadingZeros (xor $x, (shr (asSigned $x), 1))), 1)>;
// The bits of $y where those of $x are set, and elsewhere those of $z.
def blendBits : Of3<(or (and $x, $y), (and (not $x), $z))>;
def rotateLeft : Of2<(Lanewise<"fshl"> $x, $x, (splat $x, $y))>;
def rotateRight : Of2<(Lanewise<"fshr"> $x, $x, (splat $x, $y))>;

//===--- Shifts ---===//
// A count is a number, or has the lanes of $x. It may be as large as it likes.

def countFor : Of2<(asUnsigned (splat $x, $y))>;
def shiftLeft : Of2<(seq (countFor $x, $y):$n, (select (lt $n, (bitsOf $x)), (shl $x, $n), 0))>;
def shiftRight : Of2<
    (seq (countFor $x, $y):$n,
         (when (isSigned $x), (shr $x, (min $n, (sub (bitsOf $x), 1))),
               (select (lt $n, (bitsOf $x)), (shr $x, $n), 0)))>;

// By at least 1; a count of 0 gives zero. The last bit to leave is added, which cannot overflow.
def roundedShiftRight : Of2<
    (when (and (x86HasFor "ssse3", $x, 16), (isSigned $x)),
          (pmulhrsw $x, $x, (shiftRight (constant (unsignedLike $x), 0x4000), (sub $y, 1))),
          (seq (shiftRight $x, (sub $y, 1)):$twice, (sub $twice, (shr $twice, 1))))>;

def saturatedShiftLeft : Of2<
    (seq (shiftLeft $x, $y):$shifted,
         (select (eq (shiftRight $shifted, $y), $x), $shifted,
                 (when (isSigned $x), (xor (shr $x, (sub (bitsOf $x), 1)), (largest $x)),
                       (largest $x))))>;
def saturatedShiftLeftToUnsigned : Of2<(saturatedShiftLeft (asUnsigned (max $x, 0)), $y)>;

// Left by the signed lanes of $y, or right where they are negative.
class EitherWay<Term left, Term right>
    : Of2<(select (lt (asSigned $y), 0), (right $x, (neg $y)), (left $x, $y))>;
def signedShift : EitherWay<shiftLeft, shiftRight>;
def roundedSignedShift : EitherWay<shiftLeft, roundedShiftRight>;
def saturatedSignedShift : EitherWay<saturatedShiftLeft, shiftRight>;
def saturatedRoundedSignedShift : EitherWay<saturatedShiftLeft, roundedShiftRight>;

// $y shifted by $z, with the vacated bits from $x.
class Inserting<Term shift>
    : Of3<(or (and $x, (not (shift (asUnsigned (allOnes $x)), $z))), (shift (asUnsigned $y), $z))>;
def insertLeft : Inserting<shiftLeft>;
def insertRight : Inserting<shiftRight>;

// The high half of each lane, and the same after rounding.
def highPart : Of1<(narrow (shr (asUnsigned $x), (div (bitsOf $x), 2)))>;
def roundedHighPart : Of1<(highPart (add $x, (singleBit $x, (sub (div (bitsOf $x), 2), 1))))>;

//===--- Tables ---===//

// pshufb reads 16 bytes, and gives zero for a pick whose top bit is set.
def x86LookUpBytes : Fragment<(args $table, $picks),
    (repeat (div (lanesOf $table), 16):$row, (zero $picks):$found,
            (or $found,
                (seq (lanesFrom $table, (mul $row, 16), 16):$bytes,
                     (saturatedSum (xor $picks, (mul $row, 16)), (constant $picks, 0x70)):$within,
                     (when (lt (lanesOf $picks), 16),
                           (lowerHalf (pshufb $bytes, $bytes, (cycle $within, 16))),
                           (pshufb $picks, (cycle $bytes, (lanesOf $picks)), $within)))))>;

// Whether each of the unsigned $picks names a lane of $table.
def isInTable : Fragment<(args $table, $picks),
    (when (and (eq (bitsOf $picks), 8), (ge (lanesOf $table), 256)), (ge $picks, 0),
          (lt $picks, (lanesOf $table)))>;

// The lanes of $table that the unsigned $picks name, or zero past its end.
def lookUpOrZero : Fragment<(args $table, $picks),
    (when (and (x86HasFor "ssse3", $picks, 8), (le (lanesOf $table), 256)),
          (x86LookUpBytes $table, $picks),
          (seq (isInTable $table, $picks):$inside,
               (select $inside, (permute $table, (select $inside, $picks, 0)), 0)))>;
def lookUpOrKeep : Fragment<(args $kept, $table, $picks),
    (select (isInTable $table, $picks), (lookUpOrZero $table, $picks), $kept)>;
