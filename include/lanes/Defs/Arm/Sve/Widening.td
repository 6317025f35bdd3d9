// SVE2's operations from the even or odd narrow lanes to wide lanes T.

def EachMultiplyAccumulate : Each<Op, [Phrase<"mla", "Add">, Phrase<"mls", "Subtract">]>;

let Requires = Sve2OrSme in {
  let Outer = [EachAddOrSubtract, EachSide] in {
    def : Binary<"{Op}l{Side}", WideInts, "{Sign}{Op}l{Side}",
                 "{Op.Means} the {Side.Means} narrow lanes.", Narrow<T>>;
    def : Binary<"{Op}w{Side}", WideInts, "{Sign}{Op}w{Side}",
                 "{Op.Means} the {Side.Means} narrow lanes of op2.", T, Narrow<T>>;
  }
  let Outer = [EachAddOrSubtract] in
  def : Binary<"{Op}lbt", SignedWide, "s{Op}lbt",
               "{Op.Means}, with the even lanes of op1 and the odd lanes of op2.", Narrow<T>>;
  def : Binary<"subltb", SignedWide, "ssubltb",
               "Subtract, with the odd lanes of op1 and the even lanes of op2.", Narrow<T>>;

  let Outer = [EachSide] in {
    def : Binary<"abdl{Side}", WideInts, "{Sign}abdl{Side}",
                 "Take the absolute difference of the {Side.Means} narrow lanes.", Narrow<T>>;
    def : Ternary<"abal{Side}", WideInts, "{Sign}abal{Side}",
                  "Add the absolute difference of the {Side.Means} narrow lanes.", Narrow<T>>;

    def : Unary<"movl{Side}", WideInts, "", "Widen the {Side.Means} narrow lanes."> {
      let Takes = (args Sv<Narrow<T>>:$op);
      let Lowering = (SveCall<"{Sign}shll{Side}"> $op, 0);
    }
    def : SveFamily<"svshll{Side}[_n_{T}]", WideInts,
                    "Widen the {Side.Means} narrow lanes and shift them left."> {
      let Takes = (args Sv<Narrow<T>>:$op1, LeftShift<Narrow<T>, u64>:$imm2);
      let Lowering = (SveCall<"{Sign}shll{Side}"> $op1, $imm2);
    }

    defvar Multiply = "Multiply the {Side.Means} narrow lanes";
    def : Binary<"mull{Side}", WideInts, "{Sign}mull{Side}", Multiply # ".", Narrow<T>>;
    def : BinaryLane<"mull{Side}", IntsFrom32, "{Sign}mull{Side}", Multiply # " by one lane.",
                     Narrow<T>>;
    def : Binary<"qdmull{Side}", SignedWide, "sqdmull{Side}", Multiply # ", as fractions.",
                 Narrow<T>>;
    def : BinaryLane<"qdmull{Side}", [s32, s64], "sqdmull{Side}",
                     Multiply # " by one lane, as fractions.", Narrow<T>>;
  }

  let Outer = [EachMultiplyAccumulate, EachSide] in {
    defvar Accumulate = "{Op.Means} the products of the {Side.Means} narrow lanes";
    def : Ternary<"{Op}l{Side}", WideInts # [f32], "{Sign}{Op}l{Side}", Accumulate # ".",
                  Narrow<T>>;
    def : TernaryLane<"{Op}l{Side}", IntsFrom32 # [f32], "{Sign}{Op}l{Side}",
                      Accumulate # " and one lane.", Narrow<T>>;
    def : Ternary<"qd{Op}l{Side}", SignedWide, "sqd{Op}l{Side}", Accumulate # ", as fractions.",
                  Narrow<T>>;
    def : TernaryLane<"qd{Op}l{Side}", [s32, s64], "sqd{Op}l{Side}",
                      Accumulate # " and one lane, as fractions.", Narrow<T>>;
  }
  let Outer = [EachMultiplyAccumulate] in
  def : Ternary<"qd{Op}lbt", SignedWide, "sqd{Op}lbt",
                "{Op.Means} the products of op2's even lanes and op3's odd lanes, as fractions.",
                Narrow<T>>;
}
