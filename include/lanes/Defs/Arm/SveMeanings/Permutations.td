// Filling vectors, and moving lanes about.

def : Unary<"dup.x", UnsignedInts, Of1<(splat V, $x)>, T>;
def : Ternary<"dup", UnsignedInts, Of3<(merge $y, (splat V, $z), $x)>, Governing, T>;
def : Binary<"index", UnsignedInts, Of2<(add (mul (convertLanes T, (places V)), $y), $x)>, T>;

def : Binary<"dupq.lane", UnsignedInts, Of2<
    (seq (viewAs u64, $x):$pairs, (convertLanes u64, (and (places $pairs), 1)):$within,
         (bitcast $x, (lookUpOrZero $pairs, (add $within, (shl $y, 1)))))>, V, u64>;

def : Binary<"insr", UnsignedInts, Of2<(insert (shuffle $x, (max (sub (places $x), 1), 0)), $y, 0)>,
             V, T>;
// A start past the end counts as zero.
def : Ternary<"ext", UnsignedInts,
              Of3<(shuffle $x, $y, (add (places $x), (select (lt $z, (lanesOf $x)), $z, 0)))>, V,
              Imm<u32, (below 256)>>;

foreach half = [Named<"lo", lowerHalf>, Named<"hi", upperHalf>] in {
  def : Unary<"{T.Sign}unpk" # half.Name, WideInts, Of1<(widen (half.Does $x))>, Halves>;
  def : OnPredicates<"punpk" # half.Name, (args SvPred<u8>:$a), (half.Does $a), [u16]>;
}

//===--- Under a predicate ---===//

let Lowering = (select $pg, $a, $b) in def : PredicatedBinary<"sel", UnsignedInts, same>;

def : Instruction<"splice", UnsignedInts> {
  let Takes = (args Governing:$pg, V:$a, V:$b);
  let Lowering = (seq (endOfTrue $pg):$end, (min (firstTrue $pg), $end):$start,
                      (add (asUnsigned (places V)), $start):$from,
                      (permute (join $a, $b),
                               (select (lt $from, $end), $from, (add (sub $from, $end), (lanesOf V)))));
}

// For each predicate of eight lanes, the places of its active ones in four bits each, and then eights.
defvar ActivePlaces = !foreach(pg, !range(256),
    !foldl(0x88888888, !range(7, -1, -1), later, lane,
           !if(!and(!srl(pg, lane), 1), !and(!or(!shl(later, 4), lane), 0xffffffff), later)));
def fewActivePlaces : Of1<
    (and (shr (splat (withElement $x, u32), (lookUp u32, (asNumber $x), ActivePlaces)), (mul (places $x), 4)), 15)>;
// Lane i comes from after all the lanes up to which no more than i are active.
def activePlaces : Of1<
    (repeat (lanesOf V):$lane, (zero V):$picks,
            (seq (convert T, (countTrue (and $x, (le (places V), $lane)))):$active,
                 (sub $picks, (mask V, (ge (convert V, (places V)), $active)))))>;
def : Binary<"compact", [u32, u64], Of2<
    (lookUpOrZero $y, (when (le (lanesOf V), 8), (convert V, (fewActivePlaces $x)), (activePlaces $x)))>,
    Governing, V>;

//===--- Interleaving ---===//

// `source` says where member $x of the result is, in two vectors of $y members each.
class Rearranged<Term source> : Fragment<(args $a, $b, $group),
    (seq (places $a):$i,
         (shuffle $a, $b, (add (mul (source (div $i, $group), (div (lanesOf $a), $group)), $group),
                               (rem $i, $group))))>;
def alternate : Of2<(mul (and $x, 1), $y)>;
def OfPredicate : Eval<(div (bitsIn T), 8)>;

foreach order = [Named<"zip1", Of2<(add (alternate $x, $y), (shr $x, 1))>>,
                 Named<"zip2", Of2<(add (alternate $x, $y), (shr (add $x, $y), 1))>>,
                 Named<"uzp1", Of2<(mul $x, 2)>>,
                 Named<"uzp2", Of2<(add (mul $x, 2), 1)>>,
                 Named<"trn1", Of2<(add (alternate $x, $y), (and $x, -2))>>,
                 Named<"trn2", Of2<(add (alternate $x, $y), (or $x, 1))>>] in {
  defvar rearrange = Rearranged<order.Does>;
  def : Binary<order.Name, UnsignedInts, Of2<(rearrange $x, $y, 1)>>;
  def : Binary<order.Name # "q", UnsignedInts, Of2<(rearrange $x, $y, (lanesIn V))>>;
  let Returns = SvPred<u8> in {
    def : Binary<order.Name, [u8], Of2<(rearrange $x, $y, 1)>, Result>;
    def : Binary<order.Name # ".b{T.Bits}", UnsignedWide, Of2<(rearrange $x, $y, OfPredicate)>, Result>;
  }
}

let Returns = SvPred<u8> in
def : Unary<"rev.b{T.Bits}", UnsignedWide,
            Of1<(Rearranged<Of2<(sub (sub $y, 1), $x)>> $x, $x, OfPredicate)>, Result>;

//===--- Tables ---===//

def : Binary<"tbl", UnsignedInts, lookUpOrZero>;
def : Ternary<"tbl2", UnsignedInts, Of3<(lookUpOrZero (join $x, $y), $z)>>;
def : Ternary<"tbx", UnsignedInts, lookUpOrKeep>;

// The table has at most sixteen entries.
class PackedLookUp<string name, list<Term> elements, int width, dag tables, dag table>
    : Instruction<name, elements> {
  let Takes = !con(tables, (args Sv<u8>:$packed, Imm<u32, (below (div (bitsIn T), width))>:$segment));
  let Lowering = (lookUpOrZero (cycle table, 16), (unpackIndices V, $packed, width, $segment));
}
def : PackedLookUp<"luti2.lane", [u8, u16], 2, (args V:$a), (same $a)>;
def : PackedLookUp<"luti4.lane", [u8, u16], 4, (args V:$a), (same $a)>;
def : PackedLookUp<"luti4.lane.x2", [u16], 4, (args V:$a, V:$b), (join (cycle $a, 8), (cycle $b, 8))>;
