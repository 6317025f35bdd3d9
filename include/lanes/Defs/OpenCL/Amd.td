// cl_amd_media_ops and cl_amd_media_ops2.

class Media<string name, string summary, list<Term> elements, dag takes, dag lowering>
    : Elementwise<"amd_" # name, summary, elements, takes, lowering> {
  let Traits = [];
}
class MediaOfThree<string name, string summary, dag lowering, list<Term> elements = [u32]>
    : Media<name, summary, elements, (args V:$x, V:$y, V:$z), lowering>;

def UintLanes : LanesOf<u32, V>;

def pieceOf : Fragment<(args $x, $bits, $i),
    (and (shr $x, (mul $bits, $i)), (sub (shl 1, $bits), 1))>;
def gap : Fragment<(args $x, $y), (sub (max $x, $y), (min $x, $y))>;

// Adds up `term`, which sees the pieces $a of $x and $b of $y.
class OverPieces<int width, dag term> : Fragment<(args $x, $y),
    !foldl((same 0), !range(!div(32, width)), sum, i,
           (add sum, (seq (pieceOf $x, width, i):$a, (pieceOf $y, width, i):$b, term)))>;
def byteGaps : OverPieces<8, (gap $a, $b)>;
def maskedByteGaps : OverPieces<8, (select (eq $b, 0), 0, (gap $a, $b))>;

// Joins four pieces of `width` bits, each given by `piece` from $x, $y, $z and its index $i.
class Joined<int width, dag piece> : Fragment<(args $x, $y, $z),
    !foldl((same 0), !range(4), whole, i, (or whole, (shl (seq i:$i, piece), !mul(width, i))))>;

let Declared = Defined<"cl_amd_media_ops"> in {
  def : MediaOfThree<"bitalign", "The word that starts z bits into x:y", (Same<"fshr"> $x, $y, $z)>;
  def : MediaOfThree<"bytealign", "The word that starts z bytes into x:y",
                     (Same<"fshr"> $x, $y, (shl $z, 3))>;
  def : MediaOfThree<"lerp", "The means of bytes, rounded up where z's byte is odd",
      (Joined<8, (shr (add (add (pieceOf $x, 8, $i), (pieceOf $y, 8, $i)),
                           (and (pieceOf $z, 8, $i), 1)), 1)> $x, $y, $z)>;
  def : MediaOfThree<"sad", "z plus the distances between bytes", (add $z, (byteGaps $x, $y))>;
  def : MediaOfThree<"sadhi", "z plus the distances between bytes, shifted left by 16",
                     (add $z, (shl (byteGaps $x, $y), 16))>;
  let Lanes = [x4], Returns = u32 in {
    def : Media<"sad4", "z plus the distances between all 16 bytes", [u32],
                (args V:$x, V:$y, u32:$z),
                (add $z, (Call<"vector.reduce.add"> (byteGaps $x, $y)))>;
    def : Media<"pack", "Four floats as saturated bytes", [f32], (args V:$x),
                (bitcast u32, (Call<"fptoui.sat", Vec<u8, x4>> (Same<"rint"> $x)))>;
  }
  foreach i = 0...3 in
    def : Media<"unpack" # i, "Byte " # i # " as a float", [f32], (args UintLanes:$x),
                (convert V, (pieceOf $x, 8, i))>;
}

class QuadGaps<string name, string summary, Fragment gaps>
    : Media<name, summary, [u64], (args V:$x, UintLanes:$y, V:$z),
            (Joined<16, (and (add (gaps (shr $x, (mul $i, 8)), (convert V, $y)),
                                  (pieceOf $z, 16, $i)), 0xffff)> $x, $y, $z)>;

let Declared = Defined<"cl_amd_media_ops2"> in {
  def : Media<"bfe", "A field of x", [s32, u32], (args V:$x, UintLanes:$offset, UintLanes:$count),
      (seq (and $offset, 31):$low, (and $count, 31):$width, (min (add $low, $width), 32):$end,
           (select (eq $width, 0), 0,
                   (shr (shl $x, (sub 32, $end)), (sub (add $low, 32), $end))))>;
  def : Media<"bfm", "A mask of count ones, shifted left", [u32], (args V:$count, V:$offset),
              (shl (sub (shl 1, (and $count, 31)), 1), (and $offset, 31))>;
  def : MediaOfThree<"max3", "The greatest of three", (max (max $x, $y), $z), [f32, s32, u32]>;
  def : MediaOfThree<"min3", "The least of three", (min (min $x, $y), $z), [f32, s32, u32]>;
  def : MediaOfThree<"median3", "The middle one of three",
                     (clamped $z, (min $x, $y), (max $x, $y)), [f32, s32, u32]>;
  def : MediaOfThree<"msad", "As amd_sad, but skips the bytes where y is zero",
                     (add $z, (maskedByteGaps $x, $y))>;
  def : MediaOfThree<"sadd", "z plus the distance between x and y", (add $z, (gap $x, $y))>;
  def : MediaOfThree<"sadw", "z plus the distances between 16-bit halves",
                     (add $z, (OverPieces<16, (gap $a, $b)> $x, $y))>;
  def : QuadGaps<"qsad", "amd_sad at four byte offsets of x, in 16 bits each", byteGaps>;
  def : QuadGaps<"mqsad", "amd_msad at four byte offsets of x, in 16 bits each", maskedByteGaps>;
}
