// Loads, stores and prefetches of consecutive elements.

// Memory holds elements U: T itself, or smaller integers that a load extends
// and a store truncates. The name says so in Stored, as in svld1sb and svst1b.
def Stored : Axis;
// The pointer's type cannot choose an overload of an extending load.
def LoadSuffix : Axis;
defvar IsSmaller = (and (and (is T, Ints), (is U, Ints)), (lt (bitsIn U), (bitsIn T)));
defvar EachLoaded = [Each<U, SveStorage>, Where<(or (is U, T), IsSmaller)>,
                     Let<Letter, SizeLetter<U>>,
                     Let<Stored, If<(is U, T), Word<"">, Word<"{U.Sign}{Letter}">>>,
                     Let<LoadSuffix, If<(is U, T), Word<"[_{T}]">, Word<"_{T}">>>];
defvar EachStored = [Each<U, SveStorage>,
                     Where<(or (is U, T), (and IsSmaller, (is "{U.Sign}", "{T.Sign}")))>,
                     Let<Stored, If<(is U, T), Word<"">, SizeLetter<U>>>];
def InMemory : LanesOf<U, Sv<T>>;

// A _vnum form first skips that many vectors.
def Skip : Axis;
def NoSkip : Word<"">;
def EachSkip : Each<Skip, [NoSkip, NotedWord<"_vnum", "It starts vnum vectors past base.">]>;
def SkipParameter : If<(is Skip, NoSkip), Nothing, s64>;
def pastVectors : Fragment<(args $base, $vnum, $vector),
    (select (is Skip, NoSkip), $base, (advance (bitcast Ptr<Eval<(seq $vector)>>, $base), $vnum))>;

// As SveCall, with a pointer before the operands: the call touches only objects
// of the type that it points to.
class SveAccess<string intrinsic, Term returns = Result> : SveCall<intrinsic, returns> {
  let Key = "sveAccess";
}

// Op is one of these. Only `extends` ones have forms for smaller elements.
class Access<string name, string means, bit extends = true> : Phrase<name, means> {
  bit Extends = extends;
}
def PlainLoad : Access<"ld1", "">;
def FirstFaultingLoad : Access<"ldff1", "; only the first active one may fault">;
defvar NonTemporal = ", which will not be used again soon";
def IfExtends : Where<(or (is U, T), Field<Op, "Extends">)>;

def : SveFamily<"sv{Op}{Stored}{Skip}{LoadSuffix}", SveStorage,
                "Load consecutive {U.Acle} elements{Op.Means}.",
                EachLoaded # [IfExtends, EachSkip]> {
  let Outer = [Each<Op, [PlainLoad, Access<"ldnt1", NonTemporal, false>,
                         Only<FirstFaultingLoad, SveOnly>,
                         Only<Access<"ldnf1", "; none may fault">, SveOnly>]>];
  let Takes = (args Governing:$pg, Ptr<Const<U>>:$base, SkipParameter:$vnum);
  let Lowering = (convert Result, (SveAccess<"{Op}", InMemory>
                                       $base, $pg, (pastVectors $base, $vnum, InMemory)));
}

def : SveFamily<"sv{Op}{Stored}{Skip}[_{T}]", SveStorage,
                "Store consecutive {U.Acle} elements{Op.Means}.",
                EachStored # [IfExtends, EachSkip]> {
  let Outer = [Each<Op, [Access<"st1", "">, Access<"stnt1", NonTemporal, false>]>];
  let Returns = Void;
  let Takes = (args Governing:$pg, Ptr<U>:$base, SkipParameter:$vnum, Sv<T>:$data);
  let Lowering = (seq (pastVectors $base, $vnum, InMemory):$address,
                      (SveAccess<"{Op}"> $base, (convert InMemory, $data), $pg, $address));
}

def : SveFamily<"sv{Op}[_{T}]", SveStorage, "Load {Op.Means} bits and repeat them.",
                [Each<Op, [Phrase<"ld1rq", "128">, Only<Phrase<"ld1ro", "256">, SveF64mm>]>]> {
  let Takes = (args Governing:$pg, Ptr<Const<T>>:$base);
  let Lowering = (SveCall<"{Op}"> $pg, $base);
}

let Inner = [Each<N, [x2, x3, x4]>, EachSkip] in {
  def : SveFamily<"svld{N}{Skip}[_{T}]", SveStorage,
                  "Load structures of {N} elements, one field to each vector."> {
    let Returns = Tuple<Sv<T>, N>;
    let Takes = (args Governing:$pg, Ptr<Const<T>>:$base, SkipParameter:$vnum);
    let Lowering = (SveCall<"ld{N}.sret"> $pg, (pastVectors $base, $vnum, Sv<T>));
  }

  def : SveFamily<"svst{N}{Skip}[_{T}]", SveStorage,
                  "Store structures of {N} elements, one field from each vector."> {
    let Returns = Void;
    let Takes = (args Governing:$pg, Ptr<T>:$base, SkipParameter:$vnum, Tuple<Sv<T>, N>:$data);
    let Lowering = (SveCall<"st{N}"> (spread $data), $pg, (pastVectors $base, $vnum, Sv<T>));
  }
}

def PrefetchKind : Imm<As<u32, "enum svprfop">, (between 0, 13)>;

def : SveFamily<"svprf{Letter}{Skip}", UnsignedInts, "Prefetch consecutive {T.Bits}-bit elements.",
                [Let<Letter, SizeLetter<T>>, EachSkip]> {
  let Returns = Void;
  let Takes = (args Governing:$pg, Ptr<Const<Void>>:$base, SkipParameter:$vnum, PrefetchKind:$op);
  let Lowering = (SveCall<"prf"> $pg, (pastVectors $base, $vnum, Sv<T>), $op);
}
