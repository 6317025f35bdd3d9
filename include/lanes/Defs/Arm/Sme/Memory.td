// Loads and stores of ZA, and clearing it.

// Op moves data one way or the other through `Address`.
class Transfer<string name, string means, Term pointee> : Phrase<name, means> {
  Term Address = Ptr<pointee>;
}
def EachTransfer : Each<Op, [Transfer<"ld", "Load", Const<Void>>, Transfer<"st", "Store", Void>]>;
def TransferAddress : Field<Op, "Address">;

class SliceTransfer<string suffix, string where>
    : SmeFamily<"sv{Op}1_{Direction}" # suffix # "_za{Za}",
                "{Op.Means} a {Direction.Means} of a tile" # where # ".",
                [EachTransfer, EachDirection, Each<T, UnsignedInts # [u128]>,
                 Let<Za, Eval<(bitsIn T)>>, Let<Letter, SizeLetter<T>>, OfZaElements]> {
  let Requires = WithZA<HasSme>;
}
def transferSlice : SmeCall<"{Op}1{Letter}.{Direction.InLLVM}">;

def : SliceTransfer<"", ""> {
  let Takes = (args Tile:$tile, u32:$slice, Governing:$pg, TransferAddress:$ptr);
  let Lowering = (transferSlice $pg, $ptr, $tile, $slice);
}

def : SliceTransfer<"_vnum", ", vnum slices and vectors further on"> {
  let Takes = (args Tile:$tile, u32:$slice, Governing:$pg, TransferAddress:$ptr, s64:$vnum);
  let Lowering = (transferSlice $pg, (advance $ptr, (mul (streamingLanes 1), $vnum)), $tile,
                                (convert u32, (add (convert s64, $slice), $vnum)));
}

let Requires = AnyModeWithZA in {
  def : SmeFamily<"sv{Op}r_za", "{Op.Means} one vector of ZA.", [EachTransfer]> {
    let Takes = (args u32:$slice, TransferAddress:$ptr);
    let Lowering = (SmeCall<"{Op}r"> $slice, $ptr, 0);
  }

  def : SmeFamily<"sv{Op}r_vnum_za", "{Op.Means} one vector of ZA, vnum vectors further on.",
                  [EachTransfer]> {
    let Takes = (args u32:$slice, TransferAddress:$ptr, s64:$vnum);
    let Lowering = (SmeCall<"{Op}r"> $slice, $ptr, (convert s32, $vnum));
  }

  def : SmeFamily<"svzero_za", "Clear all of ZA."> {
    let Takes = (args);
    let Lowering = (SmeCall<"zero"> 255);
  }

  def : SmeFamily<"svzero_mask_za", "Clear the 64-bit tiles whose bits are set."> {
    let Takes = (args SvImm<(below 256)>:$tile_mask);
    let Lowering = (SmeCall<"zero"> $tile_mask);
  }

  def : SmeFamily<"svundef_za", "State that the contents of ZA no longer matter."> {
    let Takes = (args);
    let Lowering = (seq);
  }
}

def GroupWidth : Axis;
def : SmeFamily<"svzero_za64_vg{GroupWidth}x{N}", "Clear {N} groups of {GroupWidth} vectors of ZA.",
                [Each<GroupWidth, [x1, x2, x4]>, Each<N, [x1, x2, x4]>,
                 Where<(gt (mul GroupWidth, N), 1)>]> {
  let Requires = WithZA<HasSme2p1>;
  let Takes = (args u32:$slice);
  let Lowering = (SmeCall<"zero.za64.vg{GroupWidth}x{N}"> $slice);
}
