// ZT0, a table of sixteen 32-bit entries.

class WithZT0<Term feature> : AllOf<[feature, Streaming, HasZT0]>;
def TableNumber : SvImm<(oneOf 0)>;

let Requires = AllOf<[HasSme2, HasZT0]> in {
  def : SmeFamily<"sv{Op}r_zt", "{Op.Means} ZT0.", [EachTransfer]> {
    let Takes = (args TableNumber:$zt, TransferAddress:$ptr);
    let Lowering = (SmeCall<"{Op}r.zt"> $zt, $ptr);
  }

  def : SmeFamily<"svzero_zt", "Clear ZT0."> {
    let Takes = (args TableNumber:$zt);
    let Lowering = (SmeCall<"zero.zt"> $zt);
  }
}

// N vectors are looked up with indices that fill one segment of zn.
def IndexBits : Axis;
def CountInLLVM : If<(eq N, 1), Word<"">, Word<".x{N.Value}">>;
def : SmeFamily<"svluti{IndexBits}_lane_zt_{T}{N}", "Look up {IndexBits}-bit indices in ZT0.",
                [Each<IndexBits, [x2, x4]>, Each<T, SveStorage>, Where<(le (bitsIn T), 32)>,
                 Each<N, [Count<1, "">, Count<2, "_x2">, Count<4, "_x4">]>,
                 Where<(le (mul IndexBits, N), (bitsIn T))>]> {
  let Requires = WithZT0<HasSme2>;
  let Returns = Vectors<T>;
  let Takes = (args TableNumber:$zt, Sv<u8>:$zn,
                    SvImm<(below (div 32, (mul IndexBits, N)))>:$imm_index);
  let Lowering = (SmeCall<"luti{IndexBits}.lane.zt{CountInLLVM}"> $zt, $zn, $imm_index);
}

let Requires = WithZT0<Feature<"sme-lutv2">> in {
  def : SmeFamily<"svluti4_zt_{T}_x4", "Look up two vectors of 4-bit indices in ZT0.",
                  [Each<T, [s8, u8]>]> {
    let Returns = Vectors<T, x4>;
    let Takes = (args TableNumber:$zt, Vectors<u8, x2>:$zn);
    let Lowering = (SmeCall<"luti4.zt.x4"> $zt, (spread $zn));
  }

  def : SmeFamily<"svwrite_zt[_{T}]", "Put a vector at the start of ZT0, and clear the rest.",
                  [Each<T, SveData>]> {
    let Takes = (args TableNumber:$zt, Sv<T>:$zn);
    let Lowering = (SmeCall<"write.zt"> $zt, $zn);
  }

  def : SmeFamily<"svwrite_lane_zt[_{T}]", "Put a vector in a later part of ZT0.",
                  [Each<T, SveData>]> {
    let Takes = (args TableNumber:$zt, Sv<T>:$zn, SvImm<(between 1, 3)>:$imm_index);
    let Lowering = (SmeCall<"write.lane.zt"> $zt, $zn, $imm_index);
  }
}
