// LLVM intrinsics, inline assembly and opaque types.

include "lanes/Lanes.td"

def : Library<"calls">;

def : Family<"pair", "A call that returns a struct"> {
  let Returns = Vec<s16, Q>;
  let Takes = (args Result:$a, Ptr<Const<s16>>:$p, Imm<u8, (anyBitsOf 7)>:$n);
  let Variants = [On<Feature<"dotprod">,
      (Call<"aarch64.neon.sqrdmulh.laneq"> $a, $a, $n)>];
  let Lowering = (extract (Call<"aarch64.neon.ld2lane", Struct<[Result, Result]>>
                               $a, $a, $n, $p), 1);
}

def : Family<"counter", "A call on an opaque type"> {
  let Returns = u64;
  let Takes = (args Opaque<"svcount_t", "target(\"aarch64.svcount\")">:$c,
                    Imm<Int, (multiplesOf 2, 2, 4)>:$n);
  let Lowering = (Call<"aarch64.sve.cntp.c8"> $c, $n);
}

def : Family<"assembly", "Both kinds of assembly"> {
  let Returns = u32;
  let Takes = (args u32:$a, Ptr<u32>:$p);
  let Lowering = (seq (VolatileAsm<"prfm pldl1keep, [$0]", "r,~{memory}", Void> $p),
                      (Asm<"ror ${0:w}, ${1:w}, $2", "=r,r,i"> $a, 3));
}
