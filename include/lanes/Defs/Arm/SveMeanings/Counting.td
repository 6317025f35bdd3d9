// Counts of lanes, and saturating steps by them.

def : Meaning<"vscale"> {
  let Returns = u64;
  let Takes = (args);
  let Lowering = (div (lanesOf Sv<u8>), 16);
}

def SvPattern : Imm<u32, (below 32)>;

// How many of $length lanes an svpattern picks. Every length is a power of two.
def lanesPicked : Fragment<(args $pattern, $length),
    (when (or (eq $pattern, 0), (eq $pattern, 31)), $length,
    (when (ge $pattern, 29), (sub $length, (rem $length, (sub 33, $pattern))),
          (seq (when (le $pattern, 8), $pattern, (shl 1, (sub $pattern, 5))):$wanted,
               (select (le $wanted, $length), $wanted, 0))))>;

def : OnPredicates<"ptrue", (args SvPattern:$pattern),
                   (lt (places V), (lanesPicked $pattern, (lanesOf V))), UnsignedInts>;

let Returns = u64 in {
  let Inner = [Let<Letter, SizeLetter<T>>] in
  def : Unary<"cnt{Letter}", UnsignedInts, Of1<(lanesPicked $x, (lanesOf V))>, SvPattern>;
  def : Binary<"cntp", UnsignedInts, Of2<(convert u64, (countTrue (and $x, $y)))>, Governing>;
}

// A vector steps by a count of its own lanes, and a scalar by a count of any.
def Counted : Axis;
multiclass Steps<string name, Term op, string mark, list<Term> elements, Term stepped,
                 list<Term> counted> {
  let Returns = stepped, Inner = [Each<Counted, counted>, Let<Letter, SizeLetter<Counted>>] in {
    def : Instruction<"{T.Sign}q" # name # "{Letter}" # mark, elements> {
      let Takes = (args stepped:$a, SvPattern:$pattern, Imm<u32, (between 1, 16)>:$factor);
      let Lowering = (op $a, (constant $a, (mul (lanesPicked $pattern, (lanesOf Sv<Counted>)),
                                                $factor)));
    }
    def : Binary<"{T.Sign}q" # name # "p" # mark, elements,
                 Of2<(op $x, (splat $x, (convert T, (countTrue $y))))>, stepped, SvPred<Counted>>;
  }
}
foreach step = [Named<"inc", saturatedSum>, Named<"dec", saturatedDifference>] in {
  defm : Steps<step.Name, step.Does, "", WideInts, V, [T]>;
  defm : Steps<step.Name, step.Does, ".n{T.Bits}", IntsFrom32, T, UnsignedInts>;
}
