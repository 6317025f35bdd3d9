// SVE's accesses. Lanes are of T, and memory holds an element U for each.

def Governing : SvPred<T>;
def Quadwords : SvPred<u128>;
defvar EachVector = [Each<T, UnsignedInts>, Let<V, Sv<T>>];

class EachInMemory<list<Term> lanes> {
  list<Loop> Loops = [Each<T, lanes>, Each<U, UnsignedInts>, Where<(le (bitsIn U), (bitsIn T))>,
                      Let<V, LanesOf<U, Sv<T>>>];
}

def leadingLanes : Fragment<(args $pg, $count),
    (and $pg, (call "get.active.lane.mask", $pg, (zero u64), (convert u64, $count)))>;
// Only the first active element of a first-faulting load may fault. It may skip all the others.
def firstLane : Fragment<(args $pg),
    (leadingLanes $pg, (add (call "experimental.cttz.elts", u64, $pg, 0), 1))>;

// How an instruction finds its elements: its place in a name, its lanes, its parameters, and the
// address or the addresses that follow.
class Addressing<string name, list<Term> lanes, dag parameters, dag addresses> : Word<name> {
  list<Term> Lanes = lanes;
  dag Parameters = parameters;
  dag Addresses = addresses;
}

// `judged` picks among the active lanes.
class Load<string name, Addressing way, Term judged = same>
    : Footprint<"sve." # name # way.Name, EachInMemory<way.Lanes>.Loops, V,
                !con((args Governing:$pg), way.Parameters),
                (touches Reads, way.Addresses, (judged $pg), BytesIn<U>, 1, 0, 0)>;
class Store<string name, Addressing way>
    : Footprint<"sve." # name # way.Name, EachInMemory<way.Lanes>.Loops, Void,
                !con((args V:$data, Governing:$pg), way.Parameters),
                (touches Writes, way.Addresses, $pg, BytesIn<U>, 1, 0, 0)>;

//===--- Consecutive elements ---===//

def Consecutive : Addressing<"", UnsignedInts, (args Address:$at), (same $at)>;

// ldnf1 may skip every element, and so has no footprint.
def : Load<"ldff1", Consecutive, firstLane>;
foreach kind = ["1", "nt1"] in {
  def : Load<"ld" # kind, Consecutive>;
  def : Store<"st" # kind, Consecutive>;
}

foreach block = [Count<16, "q">, Count<32, "o">] in
  def : Footprint<"sve.ld1r" # block.Name, EachVector, V, (args Governing:$pg, Address:$at),
                  (touches Reads, $at, (leadingLanes $pg, (div block, BytesIn<T>)), BytesIn<T>, 1,
                           0, block)>;

// A structure of quadwords goes by the first bit for each.
multiclass Structures<string suffix, Term member> {
  defvar Loops = EachVector # [Each<N, [x2, x3, x4]>];
  defvar Active = (bitcast SvPred<member>, $pg);
  def : Footprint<"sve.ld{N}" # suffix # ".sret", Loops, Tuple<V, N>,
                  (args Governing:$pg, Address:$at),
                  (touches Reads, $at, Active, BytesIn<member>, N, 0, 0)>;
  def : Footprint<"sve.st{N}" # suffix, Loops, Void,
                  (args Vectors:$data, Governing:$pg, Address:$at),
                  (touches Writes, $at, Active, BytesIn<member>, N, 0, 0)>;
}
defm : Structures<"", T>;
defm : Structures<"q", u128>;

// One element in each quadword.
foreach size = [Count<32, "w">, Count<64, "d">] in {
  defvar Loops = EachVector # [Where<(eq (bitsIn T), size)>];
  def : Footprint<"sve.ld1u" # size.Name # "q", Loops, V, (args Quadwords:$pg, Address:$at),
                  (touches Reads, $at, $pg, BytesIn<T>, 1, 0, 0)>;
  def : Footprint<"sve.st1" # size.Name # "q", Loops, Void,
                  (args V:$data, Quadwords:$pg, Address:$at),
                  (touches Writes, $at, $pg, BytesIn<T>, 1, 0, 0)>;
}

//===--- Several vectors under a counter ---===//

def Counter : Opaque<"svcount_t", "target(\"aarch64.svcount\")">;
def touchesVector : Fragment<(args $direction, $first, $counter, $part),
    (touches $direction, (advance $first, $part), (call "aarch64.sve.pext", Governing, $counter, $part),
             BytesIn<T>, 1, $part, 0)>;

foreach kind = ["1", "nt1"] in {
  defvar Loops = EachVector # [Each<N, [x2, x4]>];
  def : Footprint<"sve.ld" # kind # ".pn.x{N}", Loops, Tuple<V, N>, (args Counter:$pn, Ptr<V>:$at),
                  (seq (forEach N:$part, (touchesVector Reads, $at, $pn, $part)))>;
  def : Footprint<"sve.st" # kind # ".pn.x{N}", Loops, Void,
                  (args Vectors:$data, Counter:$pn, Ptr<V>:$at),
                  (seq (forEach N:$part, (touchesVector Writes, $at, $pn, $part)))>;
}

//===--- An address for each lane ---===//

class FromBase<string name, Term offset, Term unit, Term lane = Unsigned<offset>>
    : Addressing<name, [lane], (args Ptr<unit>:$base, Sv<offset>:$offsets),
                 (advance $base, $offsets)>;
class FromBases<list<Term> lanes, Term base>
    : Addressing<".scalar.offset", lanes, (args Sv<base>:$bases, u64:$offset),
                 (advance (convert Address, $offset), $bases)>;

defvar NonTemporalWays = [FromBases<[u32, u64], T>, FromBase<"", u64, u8>, FromBase<".index", u64, U>,
                          FromBase<".uxtw", u32, u8>];
foreach way = NonTemporalWays in {
  def : Load<"ldnt1.gather", way>;
  def : Store<"stnt1.scatter", way>;
}
foreach way = NonTemporalWays # [FromBase<".uxtw.index", u32, U>, FromBase<".sxtw", s32, u8>,
                                 FromBase<".sxtw.index", s32, U>] in {
  def : Load<"ld1.gather", way>;
  def : Load<"ldff1.gather", way, firstLane>;
  def : Store<"st1.scatter", way>;
}

// A quadword has its address in an even lane.
foreach way = [FromBases<[], u64>, FromBase<".vector.offset", u64, u8>, FromBase<".index", u64, T>] in {
  def : Footprint<"sve.ld1q.gather" # way.Name, EachVector, V,
                  !con((args Quadwords:$pg), way.Parameters),
                  (touches Reads, way.Addresses, $pg, 16, 1, 0, 0)>;
  def : Footprint<"sve.st1q.scatter" # way.Name, EachVector, Void,
                  !con((args V:$data, Quadwords:$pg), way.Parameters),
                  (touches Writes, way.Addresses, $pg, 16, 1, 0, 0)>;
}
