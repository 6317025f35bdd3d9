// One intrinsic for each thing that a pack can do.

include "lanes/Lanes.td"

def : Library<"every">;

def : Family<"twice[_{T}]", "Double each lane."> {
  let For = [Each<T, [s32, f32]>];
  let Returns = Vec<T, Q>;
  let Takes = (args Result:$a);
  let Lowering = (add $a, $a);
}

def : Family<"pick", "Load two pairs and give one lane."> {
  let Returns = s16;
  let Takes = (args Ptr<Const<s16>>:$p, Imm<Int, (oneOf 0, 2)>:$lane);
  let Lowering = (extract (load Vec<s16, x4>, $p), $lane);
}

def : Family<"second", "Give the second part."> {
  let Returns = Vec<u8, D>;
  let Takes = (args Tuple<Result, x2>:$pair);
  let Lowering = (extract $pair, 1);
}

def : Family<"checksum", "One step of CRC-32C."> {
  let Requires = Feature<"crc">;
  let Returns = u32;
  let Takes = (args u32:$sum, u32:$word);
  let Lowering = (Call<"aarch64.crc32cw"> $sum, $word);
}

def : Family<"active", "Count the active bytes."> {
  let Requires = Feature<"sve">;
  let Returns = u64;
  let Takes = (args SvPred<s8>:$pg);
  let Lowering = (Call<"aarch64.sve.cntp"> $pg, $pg);
}

def : Family<"mirror", "Reverse the bits, then rotate right."> {
  let Returns = u32;
  let Takes = (args u32:$a, Imm<Int, (between 1, 31)>:$n);
  let Lowering = (Asm<"rbit ${0:w}, ${1:w}\n\tror ${0:w}, ${0:w}, $2", "=r,r,i"> $a, $n);
}
