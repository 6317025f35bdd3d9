// Loads and stores. Memory holds an element U for each lane, and an inactive lane touches none.

def InMemory : LanesOf<U, V>;
defvar EachInMemory = [Each<U, UnsignedInts>, Where<(le (bitsIn U), (bitsIn T))>];

// Few hosts have masked accesses of every size, and most predicates are all true.
def x86Masks : Of1<(or (x86Has "avx512bw"), (and (x86Has "avx2"), (ge (bitsOf $x), 32)))>;
def loadActive : Fragment<(args $type, $from, $pg),
    (when (select (x86Masks $type), (zero Bool), (allTrue $pg)), (load $type, $from, 1),
          (call "masked.load", $type, $from, $pg, (zero $type)))>;
def storeActive : Fragment<(args $data, $to, $pg),
    (when (allTrue $pg), (store $data, $to, 1), (call "masked.store", Void, $data, $to, $pg))>;

class Load<string name, list<Term> elements, dag address, dag loaded, list<Loop> more = []>
    : Instruction<name, elements> {
  let Inner = EachInMemory # more;
  let Returns = InMemory;
  let Takes = !con((args Governing:$pg), address);
  let Lowering = loaded;
}

class Store<string name, list<Term> elements, dag address, dag stored, list<Loop> more = []>
    : Load<name, elements, address, stored, more> {
  let Returns = Void;
  let Takes = !con((args InMemory:$data, Governing:$pg), address);
}

//===--- Consecutive elements ---===//

defvar OneAddress = (args Ptr<u8>:$base);

foreach kind = ["1", "nt1"] in {
  def : Load<"ld" # kind, UnsignedInts, OneAddress, (loadActive Result, $base, $pg)>;
  def : Store<"st" # kind, UnsignedInts, OneAddress, (storeActive $data, $base, $pg)>;
}

foreach block = [Count<128, "q">, Count<256, "o">] in
  def : Binary<"ld1r" # block.Name, UnsignedInts, Of2<
      (seq (div (min block, (sizeOf V)), (bitsOf V)):$count,
           (cycle (loadActive (withLanes V, $count), $y, (cycle $x, $count)), (lanesOf V)))>,
      Governing, Ptr<u8>>;

let Inner = [Each<N, [x2, x3, x4]>] in {
  def : Instruction<"ld{N}.sret", UnsignedInts> {
    let Returns = Tuple<V, N>;
    let Takes = (args Governing:$pg, Ptr<u8>:$base);
    let Lowering = (seq (withLanes V, (mul (lanesOf V), N)):$type,
                        (when (allTrue $pg), (load $type, $base, 1),
                              (call "masked.load", $type, $base, (stretch $pg, N), (zero $type))):$all,
                        (build Result, (forEach N:$field, (fieldOf $all, N, $field))));
  }
  def : Instruction<"st{N}", UnsignedInts> {
    let Returns = Void;
    let Takes = (args Parts:$parts, Governing:$pg, Ptr<u8>:$base);
    let Lowering = (when (allTrue $pg), (store (interleaveParts $parts, N), $base, 1),
                         (call "masked.store", Void, (interleaveParts $parts, N), $base, (stretch $pg, N)));
  }
}

//===--- An address for each lane ---===//

// A way to give them: its place in a name, its lanes, its parameters and the pointers that follow.
class Addressing<string name, list<Term> lanes, dag parameters, dag pointers> : Word<name> {
  list<Term> Lanes = lanes;
  dag Parameters = parameters;
  dag Pointers = pointers;
}
class FromBase<string name, Term offset, Term unit>
    : Addressing<name, [Unsigned<offset>], (args Ptr<unit>:$base, Sv<offset>:$offsets),
                 (advance $base, $offsets)>;

def asPointers : Of1<(convert (advance (zero Ptr<u8>), $x), $x)>;
def FromBases : Addressing<".scalar.offset", [u32, u64], (args V:$bases, u64:$offset),
                           (asPointers (add (convertLanes u64, $bases), $offset))>;
defvar CommonAddressings = [FromBases, FromBase<"", u64, u8>, FromBase<".index", u64, U>,
                            FromBase<".uxtw", u32, u8>];
defvar Addressings = CommonAddressings # [FromBase<".sxtw", s32, u8>, FromBase<".sxtw.index", s32, U>,
                                          FromBase<".uxtw.index", u32, U>];

def gatherActive : Fragment<(args $type, $from, $pg), (call "masked.gather", $type, $from, $pg, (zero $type))>;

multiclass Scattered<string kind, list<Addressing> ways> {
  foreach way = ways in {
    def : Load<"ld" # kind # ".gather" # way.Name, way.Lanes, way.Parameters,
               (gatherActive Result, way.Pointers, $pg)>;
    def : Store<"st" # kind # ".scatter" # way.Name, way.Lanes, way.Parameters,
                (call "masked.scatter", Void, $data, way.Pointers, $pg)>;
  }
}
defm : Scattered<"1", Addressings>;
defm : Scattered<"nt1", CommonAddressings>;

//===--- Prefetches, which change no result ---===//

class Prefetch<string name, list<Term> lanes, dag address> : Instruction<"prf" # name, lanes> {
  let Returns = Void;
  let Takes = !con((args Governing:$pg), address, (args Imm<u32, (below 16)>:$hint));
  let Lowering = (same $pg);
}
def : Prefetch<"", UnsignedInts, OneAddress>;
let Inner = [Each<U, UnsignedInts>, Let<Letter, SizeLetter<U>>] in
foreach way = !filter(each, Addressings, !or(!eq(each, FromBases), !ge(!find(each.Name, "index"), 0))) in
  def : Prefetch<"{Letter}.gather" # way.Name, way.Lanes, way.Parameters>;
