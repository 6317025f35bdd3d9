// Conversions between a half and a wider fixed-point number, which are lowered to assembly.

class WideFixedPoint<string text> : AsmMeaning<text> {
  let For = [Each<U, [s32, s64, u32, u64]>,
             Let<Form, If<(eq (bitsIn U), 64), Word<"x">, Word<"w">>>];
}

def : WideFixedPoint<"{U.Sign}cvtf ${0:h}, ${1:{Form}}, $2"> {
  let Returns = f16;
  let Takes = (args U:$a, RightShift<U>:$n);
  let Lowering = (fromFixedPoint f16, $a, $n);
}

def : WideFixedPoint<"fcvtz{U.Sign} ${0:{Form}}, ${1:h}, $2"> {
  let Returns = U;
  let Takes = (args f16:$a, RightShift<U>:$n);
  let Lowering = (toFixedPoint U, $a, $n);
}
