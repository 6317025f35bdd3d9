// Fixed rearrangements of lanes.

def Place : Eval<(indices Length)>;

def : Neon<"vext{S}_{T}", Movable, Vectors, "Take consecutive lanes of a and b, from lane n."> {
  let Takes = (args V:$a, V:$b, LaneOf<V>:$n);
  let Lowering = (shuffle $a, $b, (add Place, $n));
}

def : Neon<"vrev{N}{S}_{T}", Movable, Vectors, "Reverse the lanes within every {N} bits.",
           [Each<N, [x16, x32, x64]>,
            Where<(and (lt Width, N), (or (isNot T, f16), (eq N, 64)))>]> {
  let Takes = (args V:$a);
  let Lowering = (shuffle $a, (xor Place, (sub (div N, Width), 1)));
}

// `picks` gives the lanes of a and b that make one $part of the result: 0 or 1.
multiclass Weave<string name, dag picks, string action> {
  defvar part = Fragment<(args $a, $b, $part), (shuffle $a, $b, picks)>;
  let Takes = (args V:$a, V:$b) in {
    def : Neon<name # "{N}{S}_{T}", Movable, SeveralLanes, action # ", and give part {N} of 2.",
               [Each<N, [x1, x2]>]> {
      let Lowering = (part $a, $b, (sub N, 1));
    }
    def : Neon<name # "{S}_{T}", Movable, Vectors, action # ".", [Where<(lt Width, 64)>]> {
      let Returns = Tuple<V, x2>;
      let Lowering = (build Result, (part $a, $b, 0), (part $a, $b, 1));
    }
  }
}

def OddFromB : Eval<(mul (and Place, 1), Length)>;
defm : Weave<"vzip", (add (add (shr Place, 1), (mul $part, (div Length, 2))), OddFromB),
             "Interleave a and b">;
defm : Weave<"vuzp", (add (mul Place, 2), $part),
             "Separate the even lanes of a and b from the odd">;
defm : Weave<"vtrn", (add (add (and Place, -2), $part), OddFromB),
             "Transpose the 2x2 matrices whose rows are in a and b">;
