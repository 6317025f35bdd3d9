// Complex numbers: real parts in even lanes, imaginary parts in odd ones.

def Degrees : Imm<u32, (multiplesOf 90, 0, 270)>;
def turned : Of2<(quarterTurns $x, (div $y, 90))>;

def : Ternary<"cadd.x", UnsignedInts, Of3<(add $x, (turned $y, $z))>, V, Degrees>;
def : Ternary<"sqcadd.x", SignedInts, Of3<(saturate $x, (add (widen $x), (turned (widen $y), $z)))>,
              V, Degrees>;

def : Instruction<"fcadd", Floats> {
  let Takes = (args Governing:$pg, V:$a, V:$b, Degrees:$degrees);
  let Lowering = (Merged<add> $pg, $a, (turned $b, $degrees));
}

def : Instruction<"fcmla", Floats> {
  let Takes = (args Governing:$pg, V:$sums, V:$a, V:$b, Degrees:$degrees);
  let Lowering = (Merged<complexFused> $pg, $sums, $a, $b, (div $degrees, 90));
}

// `op` takes the sums, two factors and a number of quarter turns.
class ComplexProduct<string name, list<Term> elements, Term op, Term factor = V>
    : Instruction<name, elements> {
  let Takes = (args V:$sums, factor:$a, factor:$b, Degrees:$degrees);
  let Lowering = (op $sums, $a, $b, (div $degrees, 90));
}

class ComplexProductByLane<string name, list<Term> elements, Term op, Term factor = V, int group = 2>
    : Instruction<name, elements> {
  let Takes = (args V:$sums, factor:$a, factor:$b, GroupIndex<factor, group>:$index, Degrees:$degrees);
  let Lowering = (op $sums, $a, (broadcastInSegments $b, group, $index), (div $degrees, 90));
}

// The real part of $x, or the imaginary one for an odd number of turns $z, times $y turned.
def halfProduct : Of3<(mul (broadcastInRuns $x, 2, 1, (and $z, 1)), (quarterTurns $y, $z))>;
def addHalfProduct : Fragment<(args $sums, $a, $b, $turns), (add $sums, (halfProduct $a, $b, $turns))>;
def addHalfFractionProduct : Fragment<(args $sums, $a, $b, $turns),
    (saturate $sums, (add (widen $sums), (roundProduct (halfProduct (widen $a), (widen $b), $turns))))>;

// An odd number of turns swaps the parts of $b. With none or three, the imaginary part of $a counts
// against the sum.
def complexDot : Fragment<(args $sums, $a, $b, $turns),
    (seq (mul (convertLanes $sums, $a),
              (convertLanes $sums, (shuffle $b, (xor (places $b), (and $turns, 1))))):$products,
         (and (isOddLane $a), (eq (rem $turns, 3), 0)):$isTakenOff,
         (add $sums, (InRuns<add> (select $isTakenOff, (neg $products), $products), 4)))>;

def : ComplexProductByLane<"fcmla.lane", [f16, f32], complexFused>;
def : ComplexProduct<"cmla.x", UnsignedInts, addHalfProduct>;
def : ComplexProductByLane<"cmla.lane.x", [u16, u32], addHalfProduct>;
def : ComplexProduct<"sqrdcmlah.x", SignedInts, addHalfFractionProduct>;
def : ComplexProductByLane<"sqrdcmlah.lane.x", [s16, s32], addHalfFractionProduct>;
def : ComplexProduct<"cdot", [s32, s64], complexDot, Quarters>;
def : ComplexProductByLane<"cdot.lane", [s32, s64], complexDot, Quarters, 4>;
