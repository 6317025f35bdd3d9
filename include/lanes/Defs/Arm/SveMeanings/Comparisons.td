// Comparisons of lanes, and searches among them.

class Comparison<string name, list<Term> elements, Term holds, Term second = V>
    : PredicatedBinary<name, elements, holds, second> {
  let Returns = Governing;
  let Lowering = (select $pg, (holds $a, $b), (zero $pg));
}

// Each 64-bit lane of $y meets all the lanes of $x that it overlaps.
class WideComparison<string name, list<Term> elements, Term holds, Term doubleword>
    : Comparison<"cmp" # name # ".wide", !listremove(elements, [doubleword]),
                 Of2<(holds (convertLanes $y, $x), (stretch $y, (div 64, (bitsOf $x))))>,
                 Sv<doubleword>>;

foreach holds = [eq, ne, ge, gt] in {
  def : Comparison<"cmp" # holds.Name, SignedInts, holds>;
  def : Comparison<"fcmp" # holds.Name, Floats, holds>;
}
foreach holds = [eq, ne, ge, gt, le, lt] in
  def : WideComparison<holds.Name, SignedInts, holds, s64>;

foreach relation = [Named<"hs", ge>, Named<"hi", gt>] in
  def : Comparison<"cmp" # relation.Name, UnsignedInts, relation.Does>;
foreach relation = [Named<"hs", ge>, Named<"hi", gt>, Named<"ls", le>, Named<"lo", lt>] in
  def : WideComparison<relation.Name, UnsignedInts, relation.Does, u64>;

foreach holds = [ge, gt] in
  def : Comparison<"fac" # holds.Name, Floats, Of2<(holds (absolute $x), (absolute $y))>>;
def : Comparison<"fcmpuo", Floats, eitherIsNaN>;

// For each lane of $x, how many in the same segment of $y equal it.
def matchesInSegment : Of2<
    (repeat (div 128, (bitsOf $x)):$lane, (zero $x):$count,
            (sub $count, (mask $x, (eq $x, (broadcastInSegments $y, 1, $lane)))))>;
def : Comparison<"match", [u8, u16], Of2<(ne (matchesInSegment $x, $y), 0)>>;
def : Comparison<"nmatch", [u8, u16], Of2<(eq (matchesInSegment $x, $y), 0)>>;
def : Binary<"histseg", [u8], matchesInSegment>;

def : Instruction<"histcnt", [u32, u64]> {
  let Takes = (args Governing:$pg, V:$a, V:$b);
  let Lowering =
      (select $pg,
              (repeat (lanesOf V):$lane, (zero V):$count,
                      (seq (and (ge (places V), $lane), (extract $pg, $lane)):$isCounted,
                           (sub $count, (mask V, (and $isCounted, (eq $a, (extract $b, $lane))))))),
              0);
}
