// What the instructions behind arm_sve.h compute.

include "lanes/Defs/Arm/Meanings/Shared.td"

def : ArmMeanings<"sve_meanings">;

class Instruction<string name, list<Term> elements, list<Loop> more = []>
    : Meaning<"aarch64.sve." # name> {
  let For = [Each<T, elements>, Let<V, Sv<T>>] # more;
  let Returns = V;
}

// The twin that ends in .u leaves its inactive lanes undefined.
multiclass PredicatedBinary<string name, list<Term> elements, Term op> {
  let Takes = (args SvPred<T>:$pg, V:$a, V:$b) in {
    def : Instruction<name, elements> { let Lowering = (Merged<op> $pg, $a, $b); }
    def : Instruction<name # ".u", elements> { let Lowering = (Unspecified<op> $pg, $a, $b); }
  }
}

defm : PredicatedBinary<"add", UnsignedInts, add>;
defm : PredicatedBinary<"{T.Sign}abd", Ints, distance>;
defm : PredicatedBinary<"fmaxnm", Floats, numberMax>;

def : Meaning<"vscale"> {
  let Returns = u64;
  let Takes = (args);
  let Lowering = (div (lanesOf Sv<u8>), 16);
}

def : Instruction<"ld1", UnsignedInts> {
  let Takes = (args SvPred<T>:$pg, Ptr<Const<T>>:$base);
  let Lowering = (call "masked.load", V, $base, $pg, (zero V));
}

def : Instruction<"{T.Sign}dot.lane", [s32, s64, u32, u64], [Let<U, Sv<Narrow<Narrow<T>>>>]> {
  let Takes = (args V:$sums, U:$a, U:$b, LaneOf<V>:$index);
  let Lowering = (dotProduct $sums, $a, (broadcastInSegments $b, 4, $index));
}
