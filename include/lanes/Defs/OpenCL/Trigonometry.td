// sin, cos and tan on amdgcn. OCML's are twice as long, and lose ten bits of a double that lies
// very near a large multiple of pi / 2.
//
// A reduction writes |x| as turns * pi / 2 + rest, and gives the list (rest, turns). Only the low
// bits of turns are right. Adding 1.5 times a power of two rounds a number and leaves it there.

def Turns : LanesOf<u32, V>;
def turnsIn : Fragment<(args $shifted), (convert Turns, (workBits $shifted))>;
def roundingShift : Fragment<(args), (byWidth "0x1.8p23", "0x1.8p52")>;

// Takes three parts of pi / 2 away, which is enough below farLimit.
def farLimit : Fragment<(args), (byWidth "0x1p17", "0x1p30")>;
def reduceNear : Fragment<(args $x), (seq
    (fused $x, (real "0x1.45f306dc9c883p-1"), (roundingShift)):$shifted,
    (sub (roundingShift), $shifted):$back,
    (fused $back, (byWidth "0x1.921fb4p0", "0x1.921fb54442d18p0"), $x):$first,
    (fused $back, (byWidth "0x1.4442d0p-24", "0x1.1a62633145c06p-54"), $first):$second,
    (args (fused $back, (byWidth "0x1.84698ap-48", "0x1.c1cd129024e09p-107"), $second),
          (turnsIn $shifted)))>;

// (bitsOfTwoOverPi x, n) is the nth piece of 53 bits, after those that would add only whole circles
// to a product with the double x.
def bitsOfTwoOverPi : Instruction<"trig.preop">;
def halfPi : Fragment<(args), (inDouble "0x1.921fb54442d18p0")>;

// A float has 29 bits fewer, so that many more can be left out.
def reduceFarFloat : Fragment<(args $float), (seq
    (convert Doubles, $float):$x,
    (mul $x, (inDouble "0x1p29")):$scaled,
    (bitsOfTwoOverPi $scaled, 0):$high,
    (inDouble "0x1.8p52"):$shift,
    (fusedDoubles $x, $high, $shift):$shifted,
    (fusedDoubles $x, (bitsOfTwoOverPi $scaled, 1),
                  (fusedDoubles $x, $high, (sub $shift, $shifted))):$fraction,
    (args (toWork (mul $fraction, (halfPi))),
          (convert Turns, (bitcast Unsigned<Doubles>, $shifted))))>;

// Gives the rounded product and what that lost. -ffp-contract=fast could fuse a plain product away.
def exactProduct : Fragment<(args $x, $y),
    (seq (fused $x, $y, (real "0")):$high, (args $high, (fused $x, $y, (neg $high))))>;
// Adds to a sum, which is the list of its rounded value and what that has lost.
def plusExactly : Fragment<(args $sum, $term), (seq
    (add (nth $sum, 0), $term):$high,
    (sub $high, (nth $sum, 0)):$taken,
    (add (sub (nth $sum, 0), (sub $high, $taken)), (sub $term, $taken)):$lost,
    (args $high, (add (nth $sum, 1), $lost)))>;

// A double can come within 2^-61 of a multiple, so four pieces matter.
def reduceFarDouble : Fragment<(args $x), (seq
    // From here the instruction scales its pieces up, to keep them normal.
    (mul $x, (select (ge $x, (real "0x1p945")), (real "0x1p-128"), 1)):$scaled,
    (exactProduct $scaled, (bitsOfTwoOverPi $x, 0)):$first,
    (exactProduct $scaled, (bitsOfTwoOverPi $x, 1)):$second,
    (exactProduct $scaled, (bitsOfTwoOverPi $x, 2)):$third,
    (fused (InWork<"rint"> (mul (nth $first, 0), (real "0.25"))), (real "-4"),
           (nth $first, 0)):$inCircle,
    (add (add (add $inCircle, (nth $first, 1)), (nth $second, 0)), (roundingShift)):$shifted,
    (args (add $inCircle, (sub (roundingShift), $shifted)),
          (fused $scaled, (bitsOfTwoOverPi $x, 3), (nth $third, 1))):$ends,
    (plusExactly (plusExactly $ends, (nth $first, 1)), (nth $second, 0)):$most,
    (plusExactly (plusExactly $most, (nth $second, 1)), (nth $third, 0)):$all,
    (args (fused (nth $all, 0), (halfPi),
                 (fused (nth $all, 0), (real "0x1.1a62633145c07p-54"),
                        (mul (nth $all, 1), (halfPi)))),
          (turnsIn $shifted)))>;

def reduceAny : Fragment<(args $x), (seq
    (reduceNear $x):$near,
    (ge $x, (farLimit)):$isFar,
    (ifAny $isFar),
    (select (is T, f64), (reduceFarDouble $x), (reduceFarFloat $x)):$far,
    (forEach 2:$i,
        (orElse (select $isFar, (nth $far, $i), (nth $near, $i)), (nth $near, $i))):$both,
    (endIf),
    (same $both))>;

// $isSmall says that |x| is at most 2^16.
def reduceAngle : Fragment<(args $x, $isSmall), (seq (exactly),
    (select $isSmall, (reduceNear (workSize (toWork $x))), (reduceAny (workSize (toWork $x)))))>;

// Minimax fits of the relative error, in terms of the square, to just past pi / 4. An odd function
// is x + x^3 * tail.
def sineTail : Polynomials<
    ["-0x1.555544p-3", "0x1.1106c2p-7", "-0x1.9919e0p-13"],
    ["-0x1.5555555555548p-3", "0x1.111111110f74ep-7", "-0x1.a01a019bef276p-13",
     "0x1.71de355bc58d5p-19", "-0x1.ae5e5181fb47bp-26", "0x1.5d8d438c119fap-33"]>;
def cosineCurve : Polynomials<
    ["1", "-0.5", "0x1.55554ap-5", "-0x1.6c0c0ep-10", "0x1.99db92p-16"],
    ["1", "-0.5", "0x1.555555555554bp-5", "-0x1.6c16c16c1500bp-10", "0x1.a01a019c8d680p-16",
     "-0x1.27e4f7efdca2ap-22", "0x1.1ee9da646b6c3p-29", "-0x1.8fa5ab6f75527p-37"]>;
def tangentTail : Polynomials<
    ["0x1.5554c8p-2", "0x1.113264p-3", "0x1.b4f002p-5", "0x1.94a090p-6", "0x1.60a27ap-9",
     "0x1.3be92cp-7"],
    ["0x1.55555555554efp-2", "0x1.11111111185d1p-3", "0x1.ba1ba1b448edep-5",
     "0x1.664f49aec2e83p-6", "0x1.226e11aa251cfp-7", "0x1.d6d94c5ed99dap-9",
     "0x1.7d5a32ab449e9p-10", "0x1.38044d80ecda6p-11", "0x1.d1fddf0bbd09ep-13",
     "0x1.1f15b65ef5704p-13", "-0x1.c366825abefb5p-16", "0x1.79333643dcb70p-14",
     "-0x1.7aa1572133fb3p-15", "0x1.5f14507bbaec6p-16"]>;

def isOdd : Fragment<(args $turns), (ne (and $turns, 1), 0)>;
// Negates $x where the top bit of $signs is set.
def flipped : Fragment<(args $x, $signs),
    (fromWork (bitcast Work, (xor (workBits $x), (and $signs, (shl 1, (sub (bitsIn Work), 1))))))>;

def sineAt : Fragment<(args $rest, $turns, $signs), (seq
    (mul $rest, $rest):$square,
    (flipped (select (isOdd $turns), (cosineCurve $square),
                     (madWork $rest, (mul $square, (sineTail $square)), $rest)),
             (xor (shl (convert WorkBits, $turns), (sub (bitsIn Work), 2)), $signs)))>;

// These take x and its reduction.
def sine : Fragment<(args $x, $parts),
    (sineAt (nth $parts, 0), (nth $parts, 1), (workBits (toWork $x)))>;
def cosine : Fragment<(args $x, $parts), (sineAt (nth $parts, 0), (add (nth $parts, 1), 1), 0)>;
def tangent : Fragment<(args $x, $parts), (seq
    (nth $parts, 0):$rest,
    (mul $rest, $rest):$square,
    (madWork $rest, (mul $square, (tangentTail $square)), $rest):$slope,
    (select (is T, f64), (div -1, $slope), (hardwareRecip (neg $slope))):$across,
    (flipped (select (isOdd (nth $parts, 1)), $across, $slope), (workBits (toWork $x))))>;
