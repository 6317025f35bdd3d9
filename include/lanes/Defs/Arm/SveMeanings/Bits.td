// Logic, the bits within a lane, and cryptography.

defm : Twins<"and", UnsignedInts, and>;
defm : Twins<"orr", UnsignedInts, or>;
defm : Twins<"eor", UnsignedInts, xor>;
defm : Twins<"bic", UnsignedInts, Of2<(and $x, (not $y))>>;

def : Ternary<"eor3", UnsignedInts, Of3<(xor $x, (xor $y, $z))>>;
def : Ternary<"bcax", UnsignedInts, Of3<(xor $x, (and $y, (not $z)))>>;
def : Ternary<"bsl", UnsignedInts, Of3<(blendBits $z, $x, $y)>>;
def : Ternary<"bsl1n", UnsignedInts, Of3<(blendBits $z, (not $x), $y)>>;
def : Ternary<"bsl2n", UnsignedInts, Of3<(blendBits $z, $x, (not $y))>>;
def : Ternary<"nbsl", UnsignedInts, Of3<(not (blendBits $z, $x, $y))>>;

def isOddLane : Of1<(ne (and (places $x), 1), 0)>;
def xorWithNeighbour : Of2<(xor $x, (shuffle $y, (xor (places $y), 1)))>;
def : Ternary<"eorbt", UnsignedInts, Of3<(select (isOddLane $x), $x, (xorWithNeighbour $y, $z))>>;
def : Ternary<"eortb", UnsignedInts, Of3<(select (isOddLane $x), (xorWithNeighbour $y, $z), $x)>>;

def : PredicatedUnary<"not", UnsignedInts, not>;
def : PredicatedUnary<"cnot", UnsignedInts, Of1<(convert $x, (eq $x, 0))>>;
def : PredicatedUnary<"cls", SignedInts, leadingSignBits>;
def : PredicatedUnary<"clz", UnsignedInts, leadingZeros>;
def : PredicatedUnary<"cnt", UnsignedInts, Lanewise<"ctpop">>;
def : PredicatedUnary<"rbit", UnsignedInts, Lanewise<"bitreverse">>;

// These see a lane as several pieces U.
let Inner = [Each<U, UnsignedInts>, Where<(lt (bitsIn U), (bitsIn T))>,
             Let<Letter, SizeLetter<U>>] in {
  def : PredicatedUnary<"rev{Letter}", UnsignedWide, Of1<
      (seq (viewAs U, $x):$pieces, (div (bitsIn T), (bitsIn U)):$count,
           (bitcast $x, (shuffle $pieces, (xor (places $pieces), (sub $count, 1)))))>>;
  def : PredicatedUnary<"{T.Sign}xt{Letter}", WideInts,
                        Of1<(convert $x, (convert (withBits $x, (bitsIn U)), $x))>>;
}

//===--- Moving the bits of $x to or from where $y is set ---===//

def hasBit : Of2<(ne (and $x, (singleBit $x, $y)), 0)>;
// From the top down, each chosen bit is shifted in.
def gatherBits : Of2<
    (repeat (bitsOf $x):$turn, (zero $x):$gathered,
            (seq (sub (sub (bitsOf $x), 1), $turn):$place,
                 (select (hasBit $y, $place), (or (shl $gathered, 1), (and (shr $x, $place), 1)),
                         $gathered)))>;
// From the bottom up, each gap pushes the bits above it along.
def scatterBits : Of2<
    (repeat (bitsOf $x):$place, (same $x):$spread,
            (select (hasBit $y, $place), $spread,
                    (add $spread, (and $spread, (neg (singleBit $x, $place))))))>;

def : Binary<"bext.x", UnsignedInts, gatherBits>;
def : Binary<"bdep.x", UnsignedInts, scatterBits>;
def : Binary<"bgrp.x", UnsignedInts, Of2<
    (or (gatherBits $x, $y), (shiftLeft (gatherBits $x, (not $y)), (Lanewise<"ctpop"> $y)))>>;

//===--- Cryptography: NEON's instructions, on each segment ---===//

class InSegments<string instruction>
    : Fragment<(args $x, Rest:$others),
               (piecewise "aarch64.crypto." # instruction, 128, $x, $x, $others)>;

foreach name = ["aese", "aesd"] in def : Binary<name, [u8], InSegments<name>>;
foreach name = ["aesmc", "aesimc"] in def : Unary<name, [u8], InSegments<name>>;
foreach name = ["sm4e", "sm4ekey"] in def : Binary<name, [u32], InSegments<name>>;
def : Binary<"rax1", [u64], Of2<(xor $x, (rotateLeft $y, 1))>>;
