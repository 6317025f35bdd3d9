// Complex arithmetic, on pairs of lanes that hold a real and an imaginary part.

let Requires = Feature<"complxnum", "fcma"> in {
  foreach angle = ["90", "270"] in
    def : Binary<"vcadd{S}_rot" # angle # "_{T}", Reals, SeveralLanes, Insn<"vcadd.rot" # angle>,
                 "Add b, rotated by " # angle # " degrees, to a.">;

  foreach angle = ["0", "90", "180", "270"] in {
    defvar name = "vcmla{S}" # !if(!eq(angle, "0"), "", "_rot" # angle);
    defvar op = Insn<"vcmla.rot" # angle>;
    defvar what = ", rotated by " # angle # " degrees, times one part of b.";

    def : Ternary<name # "_{T}", Reals, SeveralLanes, op, "Add to a: c" # what>;
    def : Neon<name # "_lane{Indexed}_{T}", [F16, f32], Vectors, "Add to a: one pair of v" # what,
               [EachIndexed, Let<U, Unsigned<Wide<T>>>]> {
      let Takes = (args V:$a, V:$b, Vec<T, Indexed>:$v, GroupOf<U>:$lane);
      let Lowering = (op $a, $b, (BroadcastGroup<V, U> $v, $lane));
    }
  }
}
