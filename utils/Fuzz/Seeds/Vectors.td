// Vectors, tuples and predicates.

include "lanes/Lanes.td"

def : Library<"vectors">;

def : Family<"lanes[_s32]", "Move lanes about"> {
  let Returns = Vec<s32, Q>;
  let Takes = (args Result:$a, s32:$x, LaneOf<Result>:$n);
  let Lowering = (shuffle (insert $a, (extract $a, $x), $n),
                          (build Result, (spread (splat Result, $x))), (add (indices 4), $n));
}

def : Family<"parts", "Move parts about"> {
  let Requires = AnyOf<[AllOf<[Feature<"sve">, NotStreaming]>, NoneOf<[Cpu<"generic">]>]>;
  let Returns = Tuple<Sv<f32>, x2>;
  let Takes = (args SvPred<f32>:$pg, Result:$a, Repeated<Sv<f32>>:$rest);
  let Lowering = (seq (bitcast SvPred<s8>, $pg),
      (insert $a, (Call<"aarch64.sve.fadd", Sv<f32>> $pg, (extract $a, 1), $rest), 0));
}
