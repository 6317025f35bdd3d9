// Lane-wise arithmetic.

def : Family<"v{Op}{W}_{T}", "Lane-wise {Op}."> {
  let For = [Each<Op, [add, sub]>, Each<T, Ints # [Only<f16, Feature<"fullfp16", "fp16">>, f32, f64]>,
             Each<W, [D, Q]>];
  let Returns = Vec<T, W>;
  let Takes = (args Result:$a, Result:$b);
  let Lowering = (Op $a, $b);
}

def : Family<"vmla{W}_{T}", "Compute a + b * c."> {
  let For = [Each<T, [s32, f32]>, Each<W, [D, Q]>];
  let Returns = Vec<T, W>;
  let Takes = (args Result:$a, Result:$b, Result:$c);
  let Lowering = (mulAdd $a, $b, $c);
}

def : Family<"vext{W}_{T}", "Take consecutive lanes of a and b, from lane n."> {
  let For = [Each<T, Numbers>, Each<W, [D, Q]>];
  let Returns = Vec<T, W>;
  let Takes = (args Result:$a, Result:$b, LaneOf<Result>:$n);
  let Lowering = (shuffle $a, $b, (add (indices (lanesIn Result)), $n));
}

def : Family<"vld1{W}_{T}", "Load a vector."> {
  let For = [Each<T, Numbers>, Each<W, [D, Q]>];
  let Returns = Vec<T, W>;
  let Takes = (args Ptr<Const<T>>:$ptr);
  let Lowering = (load Result, $ptr);
}

def : Family<"vst1{W}_lane_{T}", "Store one lane."> {
  let For = [Each<T, Numbers>, Each<W, [D, Q]>];
  let Returns = Void;
  let Takes = (args AnyPtr<T>:$ptr, Vec<T, W>:$val, LaneOf<Vec<T, W>>:$lane);
  let Lowering = (store (extract $val, $lane), $ptr);
}

def : Family<"vld{N}{W}_lane_{T}", "Load one structure into a lane of each vector."> {
  let For = [Each<T, Numbers>, Each<W, [D, Q]>, Each<N, [x2, x3, x4]>];
  let Returns = Tuple<Vec<T, W>, N>;
  let Takes = (args Ptr<Const<T>>:$ptr, Result:$src, LaneOf<Result>:$lane);
  let Lowering = (Call<"aarch64.neon.ld{N}lane"> (spread $src), $lane, $ptr);
}
