// Integer and polynomial products.

def : Binary<"pmul", [u8], Vectors, polynomialProduct>;

let Returns = Wide<V> in {
  def : Binary<"{T.Sign}mull", Ints8To32, [D], widenedProduct>;
  def : Binary<"pmull", [u8], [D], widenedPolynomialProduct>;
  def : Binary<"sqdmull", [s16, s32], [D], doubledProduct>;
  def : Binary<"sqdmulls.scalar", [s32], [Single], doubledProduct>;
}

// Each fifth bit of two numbers can be multiplied as integers: the carries die out in the gaps.
def longPolynomialProduct : Of2<
    (seq (repeat 26:$i, (zero u128):$bits, (or (shl $bits, 5), 1)):$fifths,
         (repeat 5:$place, (zero u128):$product,
                 (or $product,
                     (and (shl $fifths, $place),
                          (repeat 5:$i, (zero u128):$sum,
                                  (xor $sum, (mul (and (widen $x), (shl $fifths, $i)),
                                                  (and (widen $y), (shl $fifths, (rem (sub (add $place, 5), $i), 5))))))))))>;

let Returns = Vec<u8, Q> in
def : Binary<"pmull64", [u64], [Single], Of2<(bitcast Result, (longPolynomialProduct $x, $y))>> {
  let Variants = [On<X86With<"pclmul">,
                     (seq Vec<u64, Q>:$pair,
                          (bitcast Result, (call "x86.pclmulqdq", $pair, (splat $pair, $a), (splat $pair, $b), 0)))>];
}

//===--- Signed fractions ---===//

multiclass FractionProducts<string name, Term op> {
  def : Binary<name, [s16, s32], AnyShape, op>;
  def : Instruction<name # ".lane{Form}", [s16, s32], Vectors, [Each<Form, Vectors>]> {
    let Takes = (args V:$a, Vec<T, Form>:$v, LaneOf<Vec<T, Form>>:$lane);
    let Lowering = (op $a, (splat V, (extract $v, $lane)));
  }
}
defm : FractionProducts<"sqdmulh", fractionProduct>;
defm : FractionProducts<"sqrdmulh", roundedFractionProduct>;
def : Ternary<"sqrdmlah", [s16, s32], AnyShape, addRoundedFractionProduct>;
def : Ternary<"sqrdmlsh", [s16, s32], AnyShape, subtractRoundedFractionProduct>;

//===--- Dot and matrix products ---===//

multiclass ByteProducts<string signs, Term sum, Term first, Term second> {
  def : Ternary<signs # "dot", [sum], Vectors, dotProduct, Vec<first, W>, Vec<second, W>>;
  def : Ternary<signs # "mmla", [sum], [Q], MatrixProduct<dotProduct>, Vec<first, W>, Vec<second, W>>;
}
defm : ByteProducts<"s", s32, s8, s8>;
defm : ByteProducts<"u", u32, u8, u8>;
defm : ByteProducts<"us", s32, u8, s8>;
