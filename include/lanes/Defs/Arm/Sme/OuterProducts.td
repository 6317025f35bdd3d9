// Arithmetic on whole tiles.

def Adding : Phrase<"a", "Add">;
// There are no subtracting forms for FP8.
defvar EachTileUpdate = [Each<Op, [Adding, Phrase<"s", "Subtract">]>,
                         Where<(or (is Op, Adding), (not IsFp8))>];

def : Accumulating<"svadd{Op}a_za{Za}[_{T}]_m", SameSizeInts,
                   "Add a vector to each active {Op.Means} of a tile.",
                   [Each<Op, [Phrase<"h", "row">, Phrase<"v", "column">]>]> {
  let Requires = WithZA<HasSme>;
  let Operands = (args Tile:$tile, Governing:$pn, Governing:$pm, Sv<T>:$zn);
  let Instruction = (SmeCall<"add{Op}a"> $tile, $pn, $pm, $zn);
}

class OuterProduct<list<Term> kinds, string intrinsic, string stem = "{MixedSigns}mop",
                   string what = "the outer product of two vectors">
    : Accumulating<"sv" # stem # "{Op}_za{Za}[_{T}]_m", kinds, "{Op.Means} " # what # ".",
                   EachTileUpdate> {
  let Operands = (args Tile:$tile, Governing:$pn, Governing:$pm, Sv<T>:$zn, Sv<SecondElement>:$zm);
  let Instruction = (SmeCall<intrinsic> $tile, $pn, $pm, $zn, $zm);
}

let Requires = WithZA<HasSme> in {
  def : OuterProduct<SameSizeFloats, "mop{Op}">;
  def : OuterProduct<[TwoWayFloats], "mop{Op}.wide">;
  def : OuterProduct<[FourWayBytes, FourWayHalves, MixedBytes, MixedHalves], "{Sign}mop{Op}.wide">;
}
def : OuterProduct<[TwoWayInts], "{Sign}mop{Op}.za32">;
def : OuterProduct<[Fp8Into16, Fp8Into32], "fp8.fmopa.za{Za}">;
def : OuterProduct<[Into<32, [s32, u32]>], "bmop{Op}.za32", "bmop",
                   "the number of equal bits in each pair of lanes">;

def SecondCount : Axis; // The vectors in zm, as N counts those in zn.
class QuarterTileProduct<list<Term> kinds, string intrinsic>
    : Accumulating<"svmop4{Op}[_{N}x{SecondCount}]_za{Za}[_{T}_{SecondElement}]", kinds,
                   "{Op.Means} an outer product of half vectors in each quarter of a tile.",
                   EachTileUpdate # [Each<N, [x1, x2]>, Each<SecondCount, [x1, x2]>]> {
  let Requires = WithZA<Feature<"sme-mop4">>;
  let Operands = (args Tile:$tile, Vectors<T>:$zn, Vectors<SecondElement, SecondCount>:$zm);
  let Instruction = (SmeCall<intrinsic # ".{N}x{SecondCount}">
                         $tile, (spread $zn), (spread $zm));
}

def : QuarterTileProduct<SameSizeFloats, "mop4{Op}">;
def : QuarterTileProduct<[TwoWayFloats], "mop4{Op}.wide">;
def : QuarterTileProduct<[TwoWayInts, FourWayBytes, MixedBytes], "{Sign}mop4{Op}.wide">;
def : QuarterTileProduct<[FourWayHalves, MixedHalves], "{Sign}mop4{Op}.za64.wide">;
def : QuarterTileProduct<[Fp8Into16, Fp8Into32], "fp8.fmop4a.za{Za}">;

def : Accumulating<"svtmopa_lane_za{Za}[_{T}_{SecondElement}]",
                   SameSizeFloats # [TwoWayFloats, TwoWayInts, FourWayBytes, MixedBytes, Fp8Into16,
                                     Fp8Into32],
                   "Add a sparse outer product; one segment of zk picks the lanes of zn.",
                   [Where<(lt Za, 64)>]> {
  let Requires = WithZA<Feature<"sme-tmop">>;
  let Operands = (args Tile:$tile, Vectors<T, x2>:$zn, Sv<SecondElement>:$zm, Sv<u8>:$zk,
                       SvImm<(below 4)>:$imm_index);
  let Instruction = (SmeCall<"{Sign}tmopa.za{Za}"> $tile, (spread $zn), $zm, $zk, $imm_index);
}
