// Numbers, comparisons and conversions.

include "lanes/Lanes.td"

def : Library<"arithmetic">;

def : Family<"numbers_{T}", "Every operation on numbers"> {
  let For = [Each<T, [s16, f32]>];
  let Returns = Vec<T, Q>;
  let Takes = (args Result:$a, T:$b);
  let Lowering = (select (lt (neg $a), (rem $a, 3)), (mulAdd $a, $b, (min $a, $b)),
                         (mulSub (div $a, $b), (max $a, 2), (sub (mul $a, $a), (add $a, 1))));
}

def : Family<"bits", "Every operation on bits"> {
  let Returns = u32;
  let Takes = (args u32:$a, Imm<Int, (between 1, 31)>:$n);
  let Lowering = (mask u32, (eq (not (and $a, (shl 1, $n))),
                                (or (shr (asSigned $a), $n), (xor (asUnsigned $a), (freeze $a)))));
}

def : Family<"conversions", "Every conversion"> {
  let Returns = Vec<u8, x4>;
  let Takes = (args f16:$a, Ptr<Void>:$p);
  let Lowering = (seq (zero bf16), (poison Bool), (undef SizeT), (convert u64, $p),
                      (constant f64, "0x1p-3"), (constant s128, 7), (convert bf16, $a),
                      (bitcast Result, (convert s32, (convert f64, $a))));
}
