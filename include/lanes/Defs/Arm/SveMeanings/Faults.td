// Loads that stop short of a fault, and the register that says how far they got.
//
// The architecture lets such a load stop at any element that it need not read. These stop at the
// end of a page, as QEMU's do, so most need not ask the system what is readable.

def faultRegister : Fragment<(args), (threadLocal Sv<u8>, "ffr")>;
def readFaults : Fragment<(args), (ne (load Sv<u8>, (faultRegister)), 0)>;
def writeFaults : Of1<(store (mask Sv<u8>, $x), (faultRegister))>;

def : OnPredicates<"rdffr", (args), (readFaults)>;
def : OnPredicates<"rdffr.z", (args Governing:$pg), (and $pg, (readFaults))>;
let Returns = Void in {
  def : OnPredicates<"setffr", (args), (writeFaults (not (zero Governing)))>;
  def : OnPredicates<"wrffr", (args Governing:$a), (writeFaults $a)>;
}

// Of the active lanes, those before the first that is not $safe. The register loses that one and
// all after it.
def untilUnsafe : Fragment<(args $pg, $safe),
    (seq (firstTrue (and $pg, (not $safe))):$stop, (div (lanesOf Sv<u8>), (lanesOf $pg)):$bytes,
         (writeFaults (and (readFaults), (leadingLanes SvPred<u8>, (mul $stop, $bytes)))),
         (and $pg, (leadingLanes $pg, $stop)))>;

def PageSize : Count<4096>;
def ElementSize : Eval<(div (bitsIn U), 8)>;
def pageOf : Of1<(and $x, (neg PageSize))>;

// The first active element may fault, and is the only one that a sanitizer judges.
def touch : Of1<(load U, (bitcast Ptr<Volatile<U>>, $x), 1)>;

// `allowed` is asked about the first active element, and gives how many elements must be read.
class StoppingLoad<string name, Term least> : Load<name, UnsignedInts, (args Ptr<U>:$base),
    (when (anyLane $pg),
          (seq (convert u64, (firstTrue $pg)):$first, (advance $base, $first):$start,
               (div (sub PageSize, (and (convert u64, $start), (sub PageSize, 1))), ElementSize):$inPage,
               (min (add $first, (least $start, (select (underValgrind), 1, $inPage))), (lanesOf V)):$end,
               (conceal $base):$from,
               (freeze (when (and (allTrue $pg), (eq $end, (lanesOf V))), (unchecked (load Result, $from, 1)),
                             (seq (untilUnsafe $pg, (leadingLanes $pg, $end)):$read,
                                  (unchecked (call "masked.load", Result, $from, $read, (zero Result))))))),
          (zero Result))>;

def : StoppingLoad<"ldff1", Of2<(seq (touch $x), (max $y, 1))>>;
def : StoppingLoad<"ldnf1", Of2<(select (isReadable $x), $y, 0)>>;

// Only an element on another page than the first one's is asked about.
def firstFaultingGather : Fragment<(args $type, $pointers, $pg),
    (when (anyLane $pg),
          (seq (convert (withElement $pg, u64), $pointers):$addresses,
               (extract $addresses, (firstTrue $pg)):$start, (touch (convert Ptr<U>, $start)),
               (eq (pageOf $addresses), (pageOf (add $addresses, (sub ElementSize, 1)))):$isWhole,
               (and $pg, (ne (pageOf $addresses), (pageOf $start))):$isElsewhere,
               (repeat (lanesOf $pg):$lane, (same $isWhole):$safe,
                       (when (extract $isElsewhere, $lane),
                             (insert $safe, (and (extract $isWhole, $lane),
                                                 (isReadable (extract $pointers, $lane))), $lane),
                             $safe)):$safe,
               (untilUnsafe $pg, (or $safe, (onlyFirst $pg))):$read,
               (freeze (unchecked (gatherActive $type, (conceal $pointers), $read)))),
          (zero $type))>;

foreach way = Addressings in
  def : Load<"ldff1.gather" # way.Name, way.Lanes, way.Parameters,
             (firstFaultingGather Result, way.Pointers, $pg)>;
