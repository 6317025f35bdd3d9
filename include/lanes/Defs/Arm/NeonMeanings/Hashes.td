// SHA-1, SHA-2, SHA-3 and SM3.

def parity : Of3<(xor (xor $x, $y), $z)>;
def majority : Of3<(or (and $x, $y), (and (or $x, $y), $z))>;
// Consecutive lanes of $x and $y, from lane $z.
def window : Of3<(shuffle $x, $y, (add (places $x), $z))>;

defvar TwoVectors = (args V:$a, V:$b);
defvar ThreeVectors = (args V:$a, V:$b, V:$c);

//===--- SHA-1 ---===//

// The state is a, b, c, d and e.
class Sha1Rounds<string name, Term mix> : Crypto<name, u32, (args V:$abcd, u32:$e, V:$wk),
    (lanesFrom
        (repeat 4:$round, (build (withLanes u32, 5), (spread $abcd), $e):$state,
                (seq (extract $state, 0):$a, (extract $state, 1):$b, (extract $state, 2):$c, (extract $state, 3):$d,
                     (add (add (extract $state, 4), (extract $wk, $round)), (mix $b, $c, $d)):$sum,
                     (build $state, (add $sum, (rotateLeft $a, 5)), $a, (rotateLeft $b, 30), $c, $d))),
        0, 4)>;
def : Sha1Rounds<"sha1c", blendBits>;
def : Sha1Rounds<"sha1p", parity>;
def : Sha1Rounds<"sha1m", majority>;

def : Crypto<"sha1h", u32, (args u32:$e), (rotateLeft $e, 30)> { let Returns = u32; }
def : Crypto<"sha1su0", u32, ThreeVectors, (parity $a, (window $a, $b, 2), $c)>;
// The last word depends on the first.
def : Crypto<"sha1su1", u32, TwoVectors,
             (seq (rotateLeft (xor $a, (window $b, (zero V), 1)), 1):$words,
                  (xor $words, (rotateLeft (window (zero V), $words, 1), 1)))>;

//===--- SHA-256 and SHA-512 ---===//

class BigSigma<int first, int second, int third>
    : Of1<(parity (rotateRight $x, first), (rotateRight $x, second), (rotateRight $x, third))>;
class SmallSigma<int first, int second, int shift>
    : Of1<(parity (rotateRight $x, first), (rotateRight $x, second), (shr $x, shift))>;

// Four rounds on the state a to h.
def sha256Rounds : Fragment<(args $abcd, $efgh, $wk),
    (repeat 4:$round, (join $abcd, $efgh):$state,
            (seq (extract $state, 0):$a, (extract $state, 1):$b, (extract $state, 2):$c,
                 (extract $state, 4):$e, (extract $state, 5):$f, (extract $state, 6):$g,
                 (add (add (extract $state, 7), (extract $wk, $round)),
                      (add (BigSigma<6, 11, 25> $e), (blendBits $e, $f, $g))):$sum,
                 (build $state, (add $sum, (add (BigSigma<2, 13, 22> $a), (majority $a, $b, $c))), $a, $b, $c,
                        (add $sum, (extract $state, 3)), $e, $f, $g)))>;
def : Crypto<"sha256h", u32, ThreeVectors, (lowerHalf (sha256Rounds $a, $b, $c))>;
def : Crypto<"sha256h2", u32, ThreeVectors, (upperHalf (sha256Rounds $b, $a, $c))>;

def : Crypto<"sha256su0", u32, TwoVectors, (add $a, (SmallSigma<7, 18, 3> (window $a, $b, 1)))>;
// The last two words depend on the first two.
def : Crypto<"sha256su1", u32, ThreeVectors,
             (seq (add $a, (window $b, $c, 1)):$partial,
                  (add $partial, (SmallSigma<17, 19, 10> (window $c, (zero V), 2))):$early,
                  (add $early, (SmallSigma<17, 19, 10> (window (zero V), $early, 2))))>;

// Each does its half of two rounds, the upper lane's first.
def sha512FirstSum : Fragment<(args $e, $f, $g, $addend),
    (add (add (BigSigma<14, 18, 41> $e), (blendBits $e, $f, $g)), $addend)>;
def : Crypto<"sha512h", u64, (args V:$addends, V:$fg, V:$de),
             (seq (extract $de, 1):$e, (extract $fg, 0):$f,
                  (sha512FirstSum $e, $f, (extract $fg, 1), (extract $addends, 1)):$first,
                  (build V, (sha512FirstSum (add $first, (extract $de, 0)), $e, $f, (extract $addends, 0)), $first))>;
def sha512SecondSum : Fragment<(args $a, $b, $c, $addend),
    (add (add (BigSigma<28, 34, 39> $a), (majority $a, $b, $c)), $addend)>;
def : Crypto<"sha512h2", u64, (args V:$addends, V:$cd, V:$ab),
             (seq (extract $ab, 0):$a, (extract $ab, 1):$b,
                  (sha512SecondSum $a, $b, (extract $cd, 0), (extract $addends, 1)):$first,
                  (build V, (sha512SecondSum $first, $a, $b, (extract $addends, 0)), $first))>;

def : Crypto<"sha512su0", u64, TwoVectors, (add $a, (SmallSigma<1, 8, 7> (window $a, $b, 1)))>;
def : Crypto<"sha512su1", u64, ThreeVectors, (add (add $a, $c), (SmallSigma<19, 61, 6> $b))>;

//===--- SHA-3 ---===//

def : Crypto<"rax1", u64, TwoVectors, (xor $a, (rotateLeft $b, 1))>;
def : Crypto<"xar", u64, (args V:$a, V:$b, LeftShift<u64, u64>:$n), (rotateRight (xor $a, $b), $n)>;
let For = ForShapes<Ints, [Q], []>.Loops in {
  def : Crypto<"eor3{T.Sign}", u8, ThreeVectors, (parity $a, $b, $c)>;
  def : Crypto<"bcax{T.Sign}", u8, ThreeVectors, (xor $a, (and $b, (not $c)))>;
}

//===--- SM3: a vector holds its words from the last to the first ---===//

def : Crypto<"sm3ss1", u32, ThreeVectors,
             (insert (zero V), (extract (rotateLeft (add (add (rotateLeft $a, 12), $b), $c), 7), 3), 3)>;

// `sum` makes a term of the first word and SS1, and `finish` is applied to the new word.
class Sm3Step<string name, Term mix, Term sum, int rotation, Term finish>
    : Crypto<"sm3tt" # name, u32, (args V:$state, V:$ss1, V:$w, LaneOf<V, u64>:$lane),
             (seq (extract $state, 3):$first, (extract $state, 2):$second, (extract $state, 1):$third,
                  (add (add (mix $first, $second, $third), (extract $state, 0)),
                       (add (sum $first, (extract $ss1, 3)), (extract $w, $lane))):$word,
                  (build V, $third, (rotateLeft $second, rotation), $first, (finish $word)))>;
def sm3Ss2 : Of2<(xor $y, (rotateLeft $x, 12))>;
def : Sm3Step<"1a", parity, sm3Ss2, 9, same>;
def : Sm3Step<"1b", majority, sm3Ss2, 9, same>;
def : Sm3Step<"2a", parity, Of2<(seq $y)>, 19, Rotations<[0, 9, 17]>>;
def : Sm3Step<"2b", blendBits, Of2<(seq $y)>, 19, Rotations<[0, 9, 17]>>;

// The last word depends on the first: this is that term, or zero in the other lanes.
def sm3Feedback : Of1<(Rotations<[0, 15, 23]> (rotateLeft (window (zero $x), $x, 1), 15))>;
def : Crypto<"sm3partw1", u32, ThreeVectors,
             (seq (Rotations<[0, 15, 23]> (parity $a, $b, (rotateLeft (window $c, (zero V), 1), 15))):$words,
                  (xor $words, (sm3Feedback $words)))>;
def : Crypto<"sm3partw2", u32, ThreeVectors,
             (seq (xor $b, (rotateLeft $c, 7)):$terms, (parity $a, $terms, (sm3Feedback $terms)))>;
