// SME's accesses to ZA and ZT0.

def Direction : Axis;
def EachTransfer : Each<Op, [Count<Reads.Value, "ld">, Count<Writes.Value, "st">]>;

foreach size = [Count<8, "b">, Count<16, "h">, Count<32, "w">, Count<64, "d">, Count<128, "q">] in
  def : Footprint<"sme.{Op}1" # size.Name # ".{Direction}",
                  [EachTransfer, Each<Direction, [Word<"horiz">, Word<"vert">]>,
                   Each<T, UnsignedInts # [u128]>, Where<(eq (bitsIn T), size)>], Void,
                  (args Governing:$pg, Address:$at, u32:$tile, u32:$slice),
                  (touches Op, $at, $pg, BytesIn<T>, 1, HiddenState, 0)>;

// A row has the streaming length in either mode.
def : Footprint<"sme.{Op}r", [EachTransfer], Void, (args u32:$slice, Address:$at, s32:$vnum),
                (seq (mul (call "aarch64.sme.cntsd", s64), 8):$row,
                     (touchesBytes Op, (advance $at, (mul (convert s64, $vnum), $row)), $row,
                                   HiddenState))>;

def : Footprint<"sme.{Op}r.zt", [EachTransfer], Void, (args u32:$table, Address:$at),
                (touchesBytes Op, $at, 64, HiddenState)>;
