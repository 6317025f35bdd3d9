// Integer functions, and cl_khr_extended_bit_ops.

let Returns = BitPattern in {
  def : Unary<"abs", "Magnitude", Ints, (select (isSigned), (Same<"abs"> $x, 0), $x)>;
  def : Binary<"abs_diff", "The distance between x and y", Ints, (sub (max $x, $y), (min $x, $y))>;
}
def : Binary<"add_sat", "Adds and saturates", Ints, (Same<"{T.Sign}add.sat"> $x, $y)>;
def : Binary<"sub_sat", "Subtracts and saturates", Ints, (Same<"{T.Sign}sub.sat"> $x, $y)>;
def : Binary<"hadd", "The mean, rounded down", Ints, (add (and $x, $y), (shr (xor $x, $y), 1))>;
def : Binary<"rhadd", "The mean, rounded up", Ints, (sub (or $x, $y), (shr (xor $x, $y), 1))>;
def : Binary<"rotate", "Rotates x left by y bits", Ints, (Same<"fshl"> $x, $x, $y)>;
def : Unary<"clz", "Counts leading zeros", Ints, (Same<"ctlz"> $x, 0)>;
let Declared = OpenCL20 in
def : Unary<"ctz", "Counts trailing zeros", Ints, (Same<"cttz"> $x, 0)>;
let Declared = OpenCL12 in
def : Unary<"popcount", "Counts the bits that are set", Ints, (Same<"ctpop"> $x)>;

def widen : Fragment<(args $x), (convert Wide<V>, $x)>;
def highProduct : Fragment<(args $x, $y),
    (convert V, (shr (mul (widen $x), (widen $y)), (bitsIn T)))>;

def : Binary<"mul_hi", "The high half of x * y", Ints, (highProduct $x, $y)>;
def : Ternary<"mad_hi", "mul_hi(x, y) + z", Ints, (add (highProduct $x, $y), $z)>;
def : Ternary<"mad_sat", "x * y + z, saturated", Ints,
    (convert V, (clamped (add (mul (widen $x), (widen $y)), (widen $z)),
                         (widen (constant V, (lowest (bitsIn T), (isSigned)))),
                         (widen (constant V, (highest (bitsIn T), (isSigned))))))>;

// Dropping the top byte lets a GPU use its 24-bit multiplier.
def low24 : Fragment<(args $x), (shr (shl $x, 8), 8)>;
def : Binary<"mul24", "Multiplies 24-bit numbers", [s32, u32], (mul (low24 $x), (low24 $y))>;
def : Ternary<"mad24", "mul24(x, y) + z", [s32, u32], (add (mul (low24 $x), (low24 $y)), $z)>;

let Returns = Wide<V> in
def : Elementwise<"upsample", "Joins two halves", [s8, u8, s16, u16, s32, u32],
                  (args V:$high, BitPattern:$low),
                  (or (shl (widen $high), (bitsIn T)), (widen $low))>;

// A field may be empty or fill the type, and a shift by the whole width would be poison.
def shiftCount : Fragment<(args $n), (convert T, (and $n, (sub (bitsIn T), 1)))>;
def fieldOf : Fragment<(args $x, $offset, $count),
    (select (eq $count, 0), (zero V),
            (shr (shl $x, (shiftCount (neg (add $offset, $count)))), (shiftCount (neg $count))))>;

let Declared = Khr<"extended_bit_ops"> in {
  def : Elementwise<"bitfield_insert", "Replaces a field of base", Ints,
      (args V:$base, V:$field, u32:$offset, u32:$count), (seq
      (shl (fieldOf (constant BitPattern, -1), 0, $count), (shiftCount $offset)):$place,
      (xor $base, (and (xor $base, (shl $field, (shiftCount $offset))), $place)))>;
  let Returns = Signed<V> in
  def : Elementwise<"bitfield_extract_signed", "A field of base, sign-extended", Ints,
      (args V:$base, u32:$offset, u32:$count), (fieldOf (asSigned $base), $offset, $count)>;
  let Returns = BitPattern in
  def : Elementwise<"bitfield_extract_unsigned", "A field of base, zero-extended", Ints,
      (args V:$base, u32:$offset, u32:$count), (fieldOf (asUnsigned $base), $offset, $count)>;
  def : Unary<"bit_reverse", "Reverses the bits of each lane", Ints, (Same<"bitreverse"> $x)>;
}
