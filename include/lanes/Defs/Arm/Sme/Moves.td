// Moves between ZA and vectors.

// One slice may also be of a tile of quadwords, which LLVM's names mark with a q.
def Quad : Axis;

class SliceMove<string pattern, string summary, string quad = "q">
    : SmeFamily<pattern, summary,
                [EachDirection, Each<T, SveStorage>, Each<Za, [Eval<(bitsIn T)>, Count<128>]>,
                 Let<Quad, If<(eq Za, 128), Word<quad>, Word<"">>>, OfZaElements]> {
  let Requires = WithZA<HasSme>;
}

def : SliceMove<"svread_{Direction}_za{Za}[_{T}]_m",
                "Read the active lanes of a {Direction.Means} of a tile."> {
  let Returns = Sv<T>;
  let Takes = (args Result:$zd, Governing:$pg, Tile:$tile, u32:$slice);
  let Lowering = (SmeCall<"read{Quad}.{Direction.InLLVM}"> $zd, $pg, $tile, $slice);
}

def : SliceMove<"svwrite_{Direction}_za{Za}[_{T}]_m",
                "Write the active lanes of a {Direction.Means} of a tile."> {
  let Takes = (args Tile:$tile, u32:$slice, Governing:$pg, Sv<T>:$zn);
  let Lowering = (SmeCall<"write{Quad}.{Direction.InLLVM}"> $tile, $slice, $pg, $zn);
}

def : SliceMove<"svreadz_{Direction}_za{Za}_{T}", "Read and clear a {Direction.Means} of a tile.",
                ".q"> {
  let Requires = WithZA<HasSme2p1>;
  let Returns = Sv<T>;
  let Takes = (args Tile:$tile, u32:$slice);
  let Lowering = (SmeCall<"readz{Quad}.{Direction.InLLVM}"> $tile, $slice);
}

class GroupMove<string pattern, string summary>
    : SmeFamily<pattern, summary, [Each<T, SveStorage>, Let<Za, Eval<(bitsIn T)>>, EachGroupSize]>;

// LLVM's names for reading slices of a tile, and for reading vectors of the array.
class Reading<string name, string means, string slices, string vectors> : Phrase<name, means> {
  string Slices = slices;
  string OfArray = vectors;
}
def EachReading : Each<Op, [
    Reading<"read", "Read", "read.{Direction}.vg{N}", "read.vg1x{N}">,
    Only<Reading<"readz", "Read and clear", "readz.{Direction.InLLVM}.x{N}", "readz.x{N}">,
         HasSme2p1>]>;

def : GroupMove<"sv{Op}_{Direction}_za{Za}_{T}_vg{N}",
                "{Op.Means} {N} {Direction.Means}s of a tile."> {
  let Inner = [EachReading, EachDirection];
  let Returns = Vectors<T>;
  let Takes = (args Tile:$tile, u32:$slice);
  let Lowering = (SmeCall<"{Op.Slices}"> $tile, $slice);
}

def : GroupMove<"sv{Op}_za{Za}_{T}_vg1x{N}", "{Op.Means} a group of {N} vectors of ZA."> {
  let Inner = [EachReading];
  let Returns = Vectors<T>;
  let Takes = (args u32:$slice);
  let Lowering = (SmeCall<"{Op.OfArray}"> $slice);
}

def : GroupMove<"svwrite_{Direction}_za{Za}[_{T}]_vg{N}",
                "Write {N} {Direction.Means}s of a tile."> {
  let Inner = [EachDirection];
  let Takes = (args Tile:$tile, u32:$slice, Vectors<T>:$zn);
  let Lowering = (SmeCall<"write.{Direction}.vg{N}"> $tile, $slice, (spread $zn));
}

def : GroupMove<"svwrite_za{Za}[_{T}]_vg1x{N}", "Write a group of {N} vectors of ZA."> {
  let Takes = (args u32:$slice, Vectors<T>:$zn);
  let Lowering = (SmeCall<"write.vg1x{N}"> $slice, (spread $zn));
}
