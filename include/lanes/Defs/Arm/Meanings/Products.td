// Integer and polynomial products.

def highProduct : Of2<(narrow (shr (mul (widen $x), (widen $y)), (bitsOf $x)))>;
def widenedProduct : Of2<
    (when (and (x86HasFor "sse2", $x, 16), (not (isSigned $x))),
          (viewAs u32, (interleave (mul $x, $y), (highProduct $x, $y))), (mul (widen $x), (widen $y)))>;

//===--- Signed fractions ---===//

// Only the square of the smallest number overflows, and it wraps to that number.
def mendOverflow : Of1<(xor $x, (mask $x, (eq $x, (smallest $x))))>;

// Of lanes that are already wide, and of narrow ones.
def saturatedDoubleOfProduct : Of1<(mendOverflow (shl $x, 1))>;
def doubledProduct : Of2<(saturatedDoubleOfProduct (widenedProduct $x, $y))>;

// Twice a wide product, rounded to its high half but still in wide lanes.
def roundProduct : Of1<
    (seq (sub (div (bitsOf $x), 2), 1):$point,
         (shr (add $x, (singleBit $x, (sub $point, 1))), $point))>;

def fractionProduct : Of2<
    (mendOverflow (when (x86HasFor "sse2", $x, 16),
                        (Lanewise<"fshl"> (highProduct $x, $y), (mul $x, $y), (constant $x, 1)),
                        (narrow (shr (widenedProduct $x, $y), (sub (bitsOf $x), 1)))))>;
def roundedFractionProduct : Of2<
    (mendOverflow (when (x86HasFor "ssse3", $x, 16), (pmulhrsw $x, $x, $y),
                        (narrow (roundProduct (widenedProduct $x, $y)))))>;

// $x plus or minus the product of $y and $z, which saturates only at the end.
class AccumulatedFraction<Term sign>
    : Of3<(saturate $x, (add (widen $x), (roundProduct (sign (widenedProduct $y, $z)))))>;
def addRoundedFractionProduct : AccumulatedFraction<same>;
def subtractRoundedFractionProduct : AccumulatedFraction<neg>;

//===--- Dot and matrix products ---===//

// vpdpbusd takes unsigned bytes and then signed ones. An operand of the wrong sign is moved by 128,
// and the products of 128 are taken off again.
def x86ByteDot : Fragment<(args $sums, $a, $b),
    (seq (topBit $a):$offset, (zero $sums):$none,
         (when (isSigned $b),
               (when (isSigned $a),
                     (sub (vpdpbusd $sums, $sums, (xor $a, $offset), $b),
                          (vpdpbusd $sums, $none, $offset, $b)),
                     (vpdpbusd $sums, $sums, $a, $b)),
               (when (isSigned $a), (vpdpbusd $sums, $sums, $b, $a),
                     (sub (vpdpbusd $sums, $sums, $a, (xor $b, $offset)),
                          (vpdpbusd $sums, $none, $a, $offset)))))>;

def x86EvenBytes : Of1<
    (when (and (x86Has "ssse3"), (isSigned $x)),
          (seq (withLanes s16, (div (lanesOf $x), 2)):$pairs, (pmaddubsw $pairs, (viewAs u8, (constant $pairs, 1)), $x)),
          (widenEven $x))>;

// Adds to each lane of $sums the products of the narrow lanes of $a and $b that lie there.
def dotProduct : Fragment<(args $sums, $a, $b),
    (seq (and (eq (bitsOf $a), 8), (eq (bitsOf $sums), 32)):$ofBytes,
         (when (and $ofBytes, (x86HasByteDot)), (x86ByteDot $sums, $a, $b),
         (when (and $ofBytes, (x86Has "sse2")),
               (add $sums, (add (pmaddwd $sums, (x86EvenBytes $a), (x86EvenBytes $b)),
                                (pmaddwd $sums, (widenOdd $a), (widenOdd $b)))),
               (add $sums, (InRuns<add> (mul (convertLanes $sums, $a), (convertLanes $sums, $b)),
                                        (div (bitsOf $sums), (bitsOf $a)))))))>;

// Each four lanes of $sums are a 2x2 matrix. It gains the product of the two rows of $a and the two
// columns of $b that lie there, by one `dot` for each half of them.
class MatrixProduct<Term dot> : Fragment<(args $sums, $a, $b),
    (seq (places $sums):$i, (unsignedLike $sums):$groups,
         (and $i, -2):$rows, (add (and $i, -4), (shl (and $i, 1), 1)):$columns,
         (repeat 2:$half, (same $sums):$partial,
                 (dot $partial, (bitcast $a, (shuffle (bitcast $groups, $a), (add $rows, $half))),
                      (bitcast $b, (shuffle (bitcast $groups, $b), (add $columns, $half))))))>;

//===--- Polynomials ---===//

// The product without carries, of $x and the low $z bits of $y.
def carrylessProduct : Of3<
    (repeat (same $z):$bit, (zero $x):$sum,
            (xor $sum, (select (eq (and $y, (singleBit $y, $bit)), 0), 0, (shl $x, $bit))))>;
def polynomialProduct : Of2<(carrylessProduct $x, $y, (bitsOf $x))>;
def widenedPolynomialProduct : Of2<(carrylessProduct (widen $x), (widen $y), (bitsOf $x))>;
