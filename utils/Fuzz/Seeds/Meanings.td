// Meanings, and the operations that only they use.

include "lanes/Meanings.td"

def : Library<"meanings">;

def : Family<"blend", "Calls that have meanings"> {
  let Returns = Vec<s16, Q>;
  let Takes = (args Result:$a, Result:$b);
  let Lowering = (Call<"aarch64.neon.sqrdmulh"> (Call<"aarch64.neon.sqadd"> $a, $b),
                                                (Call<"aarch64.neon.sqabs"> $b));
}

def : Meaning<"aarch64.neon.sqadd"> {
  let Returns = Vec<s16, Q>;
  let Takes = (args Result:$a, Result:$b);
  let Lowering = (when (rarely (lt $a, 0)), (saturate $a, (add (widen $a), (widen $b))), (permute $a, (and $b, 7)));
}

def : Meaning<"aarch64.neon.sqrdmulh"> {
  let Returns = Vec<s16, Q>;
  let Takes = (args Result:$a, Result:$b);
  let Lowering = (when (hostHas "x86", "ssse3"), (piecewise "x86.ssse3.pmul.hr.sw.128", 128, Result, $a, $b),
                       (merge (gt $a, $b), $a, (undef $a)));
}

def : Meaning<"aarch64.neon.sqabs"> {
  let Returns = Vec<s16, Q>;
  let Takes = (args Result:$a);
  let Lowering = (add (lookUp s16, $a, 3, 1, 4, 1), (load Result, (threadLocal Result, "state")));
}
