include "lanes/Lanes.td"

def : Library<"rotate">;

def : Family<"vrorq_n[_{T}]", "Rotate each lane right by n bits."> {
  let For = [Each<T, UnsignedInts>];
  let Returns = Vec<T, Q>;
  let Takes = (args Result:$a, Imm<Int, (below (bitsIn T))>:$n);
  let Lowering = (Call<"fshr"> $a, $a, (splat Result, $n));
}
