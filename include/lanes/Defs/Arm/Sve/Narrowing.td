// SVE2's operations from wide lanes T to the even or odd narrow lanes.

// The bottom form clears the odd lanes. The top form takes the even ones as a
// first parameter.
class Narrowing<string stem, string suffix, list<Term> elements, string intrinsic, dag parameters,
                string summary, Term result = Narrow<T>>
    : SveFamily<"sv" # stem # "{Side}" # suffix, elements,
                summary # ", into the {Side.Means} narrow lanes.", [EachSide]> {
  let Requires = Sve2OrSme;
  let Returns = Sv<result>;
  let Takes = (args If<(is Side, TopSide), Result, Nothing>:$even, Group<"", parameters>:$operands);
  let Lowering = (SveCall<intrinsic # "{Side}"> $even, $operands);
}

def UnsignedNarrow : Unsigned<Narrow<T>>;

def : Narrowing<"qxtn", "[_{T}]", WideInts, "{Sign}qxtn", (args Sv<T>:$op), "Saturate">;
def : Narrowing<"qxtun", "[_{T}]", SignedWide, "sqxtun", (args Sv<T>:$op),
                "Saturate to an unsigned value", UnsignedNarrow>;

def Rounds : Axis;
def EachRounding : Each<Rounds, [Phrase<"", "">, Phrase<"r", " with rounding">]>;

def : Narrowing<"{Rounds}{Op}hn", "[{Last}_{T}]", WideInts, "",
                (args Sv<T>:$op1, SvOrScalar<T>:$op2),
                "{Op.Means}, and take the high half{Rounds.Means}"> {
  let Outer = [EachAddOrSubtract, EachRounding, EachLast];
  let Lowering = (SveCall<"{Rounds}{Op}hn{Side}"> $even, $op1, (splat $op1, $op2));
}

class NarrowingShift<string stem, list<Term> elements, string intrinsic, string finish,
                     Term result = Narrow<T>>
    : Narrowing<stem, "[_n_{T}]", elements, intrinsic,
                (args Sv<T>:$op1, RightShift<Narrow<T>, u64>:$imm2),
                "Shift right{Rounds.Means} and " # finish, result> {
  let Outer = [EachRounding];
}

def : NarrowingShift<"{Rounds}shrn", WideInts, "{Rounds}shrn", "truncate">;
def : NarrowingShift<"q{Rounds}shrn", WideInts, "{Sign}q{Rounds}shrn", "saturate">;
def : NarrowingShift<"q{Rounds}shrun", SignedWide, "sq{Rounds}shrun",
                     "saturate to an unsigned value", UnsignedNarrow>;
