// Predicates. Questions of order are answered on a number that has a bit for each lane.

def asNumber : Of1<(bitcast (withBits u8, (lanesOf $x)), (freeze $x))>;
def countTrue : Of1<(convert u32, (Lanewise<"ctpop"> (asNumber $x)))>;
def allTrue : Of1<(not (anyLane (not $x)))>;
// The first true lane or else the length, and one past the last true lane or else zero.
def firstTrue : Of1<(convert u32, (Lanewise<"cttz"> (asNumber $x), 0))>;
def endOfTrue : Of1<(sub (lanesOf $x), (convert u32, (leadingZeros (asNumber $x))))>;
def onlyFirst : Of1<(seq (asNumber $x):$bits, (bitcast $x, (and $bits, (neg $bits))))>;

// A predicate like $x with its first $y lanes set. They are compared at the size of the lanes that
// it governs, where that can hold their count.
def leadingLanes : Of2<
    (seq (withBits s8, (max (div (sizeOf Sv<u8>), (lanesOf $x)),
                            (select (lt (lanesOf $x), 128), 8, 16))):$element,
         (lt (convertLanes $element, (places $x)), (convert $element, $y)))>;

class OnPredicates<string name, dag operands, dag result, list<Term> elements = [u8]>
    : Instruction<name, elements> {
  let Returns = Governing;
  let Takes = operands;
  let Lowering = result;
}
defvar OnePredicate = (args Governing:$pg, Governing:$a);
defvar TwoPredicates = (args Governing:$pg, Governing:$a, Governing:$b);

foreach op = [Named<"and", and>, Named<"orr", or>, Named<"eor", xor>,
              Named<"nand", Of2<(not (and $x, $y))>>, Named<"nor", Of2<(not (or $x, $y))>>,
              Named<"bic", Of2<(and $x, (not $y))>>, Named<"orn", Of2<(or $x, (not $y))>>] in
  def : OnPredicates<op.Name # ".z", TwoPredicates, (and $pg, (op.Does $a, $b))>;
def : OnPredicates<"sel", TwoPredicates, (select $pg, $a, $b)>;

// An empty statement hides a predicate from LLVM.
def : AsmMeaning<""> {
  let Returns = SvPred<u8>;
  let Takes = (args Result:$pg);
  let Lowering = (same $pg);
}

//===--- Tests and breaks, of $y under the predicate $x ---===//

// The last active lane outweighs all those before it.
def endsTrue : Of2<(gt (asNumber (and $x, $y)), (asNumber (and $x, (not $y))))>;

let Returns = Bool in {
  def : OnPredicates<"ptest.any", OnePredicate, (anyLane (and $pg, $a))>;
  def : OnPredicates<"ptest.first", OnePredicate, (anyLane (and (onlyFirst $pg), $a))>;
  def : OnPredicates<"ptest.last", OnePredicate, (endsTrue $pg, $a)>;
}

// Taking one away sets every bit below the lowest true one, and clears that.
class Breaking<Term keep> : Of2<
    (seq (asNumber (and $x, $y)):$bits, (and $x, (bitcast $x, (keep (sub $bits, 1), $bits))))>;
def breakAfter : Breaking<xor>;
def breakBefore : Breaking<Of2<(and $x, (not $y))>>;

foreach at = [Named<"a", breakAfter>, Named<"b", breakBefore>] in {
  def : OnPredicates<"brk" # at.Name # ".z", OnePredicate, (at.Does $pg, $a)>;
  def : OnPredicates<"brk" # at.Name, !con((args Governing:$inactive), OnePredicate),
                     (select $pg, (at.Does $pg, $a), $inactive)>;
  def : OnPredicates<"brkp" # at.Name # ".z", TwoPredicates,
                     (and (at.Does $pg, $b), (endsTrue $pg, $a))>;
}
def : OnPredicates<"brkn.z", TwoPredicates, (and $b, (endsTrue $pg, $a))>;

def : OnPredicates<"pfirst", OnePredicate, (or $a, (onlyFirst $pg))>;
def : OnPredicates<"pnext", OnePredicate,
                   (onlyFirst (and $pg, (not (leadingLanes $pg, (endOfTrue $a))))), UnsignedInts>;

//===--- Loops ---===//

def stepsUpTo : Of2<(asUnsigned (sub (max $x, $y), $x))>;
// The counter wraps, so it never passes the last number of its type.
def stepsThrough : Of2<
    (select (eq $y, (largest $y)), (asUnsigned (allOnes $x)), (stepsUpTo $x, (add $y, 1)))>;

// Counting down is counting up in the complements, from the other end of the vector.
class Upward<Term steps>
    : Fragment<(args $like, $from, $to),
               (leadingLanes $like, (min (steps $from, $to), (lanesOf $like)))>;
class Downward<Term steps>
    : Fragment<(args $like, $from, $to),
               (Lanewise<"vector.reverse"> (Upward<steps> $like, (not $from), (not $to)))>;

def Counter : Axis;
multiclass While<string signed, string unsigned, Term lanes> {
  foreach isSigned = [true, false] in
    let Inner = [Each<Counter, !if(isSigned, [s32, s64], [u32, u64])>] in
    def : OnPredicates<"while" # !if(isSigned, signed, unsigned), (args Counter:$a, Counter:$b),
                       (lanes Result, $a, $b), UnsignedInts>;
}
defm : While<"lt", "lo", Upward<stepsUpTo>>;
defm : While<"le", "ls", Upward<stepsThrough>>;
defm : While<"gt", "hi", Downward<stepsUpTo>>;
defm : While<"ge", "hs", Downward<stepsThrough>>;

// Addresses less than one element apart are no hazard.
foreach hazard = [Named<"rw", distance>, Named<"wr", stepsUpTo>] in
  def : OnPredicates<"while" # hazard.Name # ".{T.Size}", (args Ptr<Const<T>>:$a, Ptr<Const<T>>:$b),
      (seq (div (hazard.Does (convert u64, $a), (convert u64, $b)), (div (bitsIn T), 8)):$apart,
           (leadingLanes Result, (select (eq $apart, 0), (lanesOf V), (min $apart, (lanesOf V))))),
      UnsignedInts>;
