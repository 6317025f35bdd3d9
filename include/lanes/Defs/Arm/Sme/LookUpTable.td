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

// SME2.3 has 6-bit indices, which LLVM 22 can only assemble. No constraint asks
// for consecutive registers, so tuples go in fixed ones.
def HasSme2p3 : Feature<"sme2p3">;
defvar FourResults = "={z4},={z5},={z6},={z7}";

// Without the clobber, LLVM would not know to restore ZT0 after a call.
class ReadsZT0<string text, string constraints> : VolatileAsm<text, constraints # ",~{zt0}">;

let Requires = WithZT0<HasSme2p3>, For = [Each<T, [s8, u8, mf8]>] in {
  def : SmeFamily<"svluti6_zt_{T}", "Look up 6-bit indices in the 64 bytes of ZT0.">, Recent {
    let Returns = Sv<T>;
    let Takes = (args TableNumber:$zt, Sv<u8>:$zn);
    let Lowering = (ReadsZT0<"luti6 $0.b, zt0, $1", "=w,w"> $zn);
  }

  def : SmeFamily<"svluti6_zt_{T}_x4", "Look up three vectors of 6-bit indices in ZT0.">, Recent {
    let Returns = Vectors<T, x4>;
    let Takes = (args TableNumber:$zt, Vectors<u8, x3>:$zn);
    let Lowering = (ReadsZT0<"luti6 {$0.b - $3.b}, zt0, {$4 - $6}", FourResults # ",{z0},{z1},{z2}">
                        (spread $zn));
  }
}

// The instruction reads the first or the last three halves of two vectors. Of
// three vectors, the last three halves are in the last two.
def : SmeFamily<"svluti6_lane_{T}_x4[_{T}_x2_u8_x{N}]",
                "Look up four vectors by 6-bit indices. Vectors must have 512 bits or more.",
                [Each<T, [s16, u16, f16, bf16]>, Each<N, [x2, x3]>]>, Recent {
  let Requires = WhileStreaming<[HasSme2p3]>;
  let Returns = Vectors<T, x4>;
  let Takes = (args Vectors<T, x2>:$table, Vectors<u8>:$indices, SvImm<(below 2)>:$imm_idx);
  let Lowering = (seq (mul $imm_idx, (sub N, 2)):$first,
      (Asm<"luti6 {$0.h - $3.h}, {$4.h, $5.h}, {$6, $7}[$8]",
           FourResults # ",{z0},{z1},{z2},{z3},i">
           (spread $table), (extract $indices, $first), (extract $indices, (add $first, 1)),
           $imm_idx));
}
