// Counts of lanes, and saturating steps by such a count.

def : SveFamily<"svlen[_{T}]", SveData, "Count the lanes of a vector."> {
  let Returns = u64;
  let Takes = (args Sv<T>:$op);
  let Lowering = (mul (Call<"vscale">), (lanesIn Sv<T>));
}

// The _pat forms count only the lanes that a pattern picks.
def Picked : Axis;
def EveryLane : Phrase<"", "in a vector">;
def ByPattern : Phrase<"_pat", "that a pattern picks">;
def EachPicked : Each<Picked, [EveryLane, ByPattern]>;
def PatternParameter : If<(is Picked, ByPattern), SvPattern, Nothing>;
def pickedLanes : Fragment<(args $pattern),
    (select (is Picked, ByPattern), $pattern, AllLanes)>;

def : SveFamily<"svcnt{Letter}{Picked}", UnsignedInts,
                "Count the {T.Bits}-bit lanes {Picked.Means}.",
                [Let<Letter, SizeLetter<T>>, EachPicked]> {
  let Returns = u64;
  let Takes = (args PatternParameter:$pattern);
  let Lowering = (SveCall<"cnt{Letter}"> (pickedLanes $pattern));
}

def : SveFamily<"svcntp_b{T.Bits}", UnsignedInts, "Count the active lanes that are true."> {
  let Returns = u64;
  let Takes = (args Governing:$pg, Governing:$op);
  let Lowering = (SveCall<"cntp"> $pg, $op);
}

def ScalarInLLVM : Axis;

// A vector steps by a count of its own lanes, a scalar by a count of any lanes U.
class Step<string pattern, string counted, list<Loop> loops = []>
    : SveFamily<"svq{Op}" # pattern, WideInts,
                "{Op.Means} the number of {U.Bits}-bit lanes " # counted # ", with saturation.",
                [EachLast, Each<U, UnsignedInts>,
                 Where<(select (is Last, ScalarLast), (is T, IntsFrom32),
                                                      (eq (bitsIn U), (bitsIn T)))>,
                 Let<ScalarInLLVM, If<(is Last, ScalarLast), Word<".n{T.Bits}">, Word<"">>>]
                # loops> {
  let Outer = [Each<Op, [Phrase<"inc", "Add">, Phrase<"dec", "Subtract">]>];
  let Returns = SvOrScalar<T>;
}

def : Step<"{Letter}{Picked}[{Last}_{T}]", "{Picked.Means}, times a factor",
           [Let<Letter, SizeLetter<U>>, EachPicked]> {
  let Takes = (args Result:$op, PatternParameter:$pattern, SvImm<(between 1, 16)>:$imm_factor);
  let Lowering = (SveCall<"{Sign}q{Op}{Letter}{ScalarInLLVM}">
                      $op, (pickedLanes $pattern), $imm_factor);
}

// Only the name of a scalar form says which lanes are counted.
def CountedSize : Axis;
def : Step<"p[{Last}_{T}]{CountedSize}", "that are true",
           [Let<CountedSize, If<(is Last, ScalarLast), Word<"_b{U.Bits}">, Word<"">>>]> {
  let Takes = (args Result:$op, SvPred<U>:$pg);
  let Lowering = (SveCall<"{Sign}q{Op}p{ScalarInLLVM}"> $op, $pg);
}
