// Loads and stores of several vectors under a counter, and of 128-bit lanes.

let Requires = SveCounters,
    Inner = [Each<Op, [Phrase<"", "">, Phrase<"nt", NonTemporal>]>, EachSkip] in {
  def : MultiFamily<"svld{Op}1{Skip}[_{T}]_x{N}", SveStorage,
                    "Load {N} consecutive vectors{Op.Means}."> {
    let Takes = (args SvCount:$png, Ptr<Const<T>>:$base, SkipParameter:$vnum);
    let Lowering = (SveCall<"ld{Op}1.pn.x{N}"> $png, (pastVectors $base, $vnum, Sv<T>));
  }

  def : MultiFamily<"svst{Op}1{Skip}[_{T}_x{N}]", SveStorage,
                    "Store {N} consecutive vectors{Op.Means}."> {
    let Returns = Void;
    let Takes = (args SvCount:$png, Ptr<T>:$base, SkipParameter:$vnum, Vectors<T>:$data);
    let Lowering = (SveCall<"st{Op}1.pn.x{N}">
                        (spread $data), $png, (pastVectors $base, $vnum, Sv<T>));
  }
}

let Requires = Sve2p1OrSme2p1, Inner = [Each<N, [x2, x3, x4]>, EachSkip] in {
  def : SveFamily<"svld{N}q{Skip}[_{T}]", SveStorage,
                  "Load structures of {N} quadwords, one field to each vector."> {
    let Returns = Vectors<T>;
    let Takes = (args Governing:$pg, Ptr<Const<T>>:$base, SkipParameter:$vnum);
    let Lowering = (SveCall<"ld{N}q.sret"> $pg, (pastVectors $base, $vnum, Sv<T>));
  }

  // The pointer is to const, as programs written for Clang may expect.
  def : SveFamily<"svst{N}q{Skip}[_{T}]", SveStorage,
                  "Store structures of {N} quadwords, one field from each vector."> {
    let Returns = Void;
    let Takes = (args Governing:$pg, Ptr<Const<T>>:$base, SkipParameter:$vnum, Vectors<T>:$data);
    let Lowering = (SveCall<"st{N}q"> (spread $data), $pg, (pastVectors $base, $vnum, Sv<T>));
  }
}

def QuadwordPredicate : SvPred<u128>;
// What memory holds for a vector that has one T in each quadword.
def OnePerQuadword : LanesOf<T, Sv<u128>>;

let Requires = Sve2p1Only, Inner = [Let<Letter, SizeLetter<T>>, EachSkip] in {
  def : SveFamily<"svld1u{Letter}q{Skip}[_{T}]", NumbersFrom32,
                  "Load consecutive elements, each into a cleared quadword."> {
    let Takes = (args QuadwordPredicate:$pg, Ptr<Const<T>>:$base, SkipParameter:$vnum);
    let Lowering = (SveAccess<"ld1u{Letter}q">
                        $base, $pg, (pastVectors $base, $vnum, OnePerQuadword));
  }

  def : SveFamily<"svst1{Letter}q{Skip}[_{T}]", NumbersFrom32,
                  "Store the first element of each quadword consecutively."> {
    let Returns = Void;
    let Takes = (args QuadwordPredicate:$pg, Ptr<T>:$base, SkipParameter:$vnum, Sv<T>:$data);
    let Lowering = (SveAccess<"st1{Letter}q">
                        $base, $data, $pg, (pastVectors $base, $vnum, OnePerQuadword));
  }
}

// Each quadword has its address or displacement in an even lane.
class ScatteredQuadwords<string pattern, string verb, list<Loop> loops>
    : SveFamily<pattern, SveStorage, verb # " scattered quadwords.", [Let<U, T>] # loops> {
  let Requires = Sve2p1Only;
}
def UnitInLLVM : Axis;
defvar EachQuadwordUnit = [
    Each<Unit, [InBytes, InElements]>, BytesHaveNoIndex,
    Let<UnitInLLVM, If<(is Unit, InBytes), Word<"vector.offset">, Word<"index">>>];

def : ScatteredQuadwords<"svld1q_gather[_u64base]{Displaced}_{T}", "Load", EachFromBases> {
  let Takes = (args QuadwordPredicate:$pg, Sv<u64>:$bases, Displacement:$displacement);
  let Lowering = (SveCall<"ld1q.gather.scalar.offset"> $pg, $bases, (inBytes $displacement));
}

def RecentIfSigned : If<(is Distance, s64), Word<"recent">, Word<"">>;
def : ScatteredQuadwords<"svld1q_gather_[{Distance}]{Unit}[_{T}]", "Load", EachQuadwordUnit> {
  let Inner = [Each<Distance, [s64, u64]>];
  let Attributes = ["{RecentIfSigned}"];
  let Takes = (args QuadwordPredicate:$pg, Ptr<Const<T>>:$base, Sv<Distance>:$displacements);
  let Lowering = (SveCall<"ld1q.gather.{UnitInLLVM}"> $pg, $base, $displacements);
}

let Returns = Void in {
  def : ScatteredQuadwords<"svst1q_scatter[_u64base]{Displaced}[_{T}]", "Store", EachFromBases> {
    let Takes = (args QuadwordPredicate:$pg, Sv<u64>:$bases, Displacement:$displacement,
                      Sv<T>:$data);
    let Lowering = (SveCall<"st1q.scatter.scalar.offset">
                        $data, $pg, $bases, (inBytes $displacement));
  }

  def : ScatteredQuadwords<"svst1q_scatter_[{Distance}]{Unit}[_{T}]", "Store", EachQuadwordUnit> {
    let Inner = [Each<Distance, [s64, u64]>];
    let Takes = (args QuadwordPredicate:$pg, Ptr<T>:$base, Sv<Distance>:$displacements,
                      Sv<T>:$data);
    let Lowering = (SveCall<"st1q.scatter.{UnitInLLVM}"> $data, $pg, $base, $displacements);
  }
}
