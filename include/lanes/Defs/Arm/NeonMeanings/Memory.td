// Loads and stores of N vectors. Each is one access of exactly the bytes that the instruction has.

class Access<string name> : Instruction<name, UnsignedInts, Vectors, [Each<N, [x2, x3, x4]>]>;

def Source : Ptr<Const<T>>;
def Length : Eval<(lanesIn V)>;
def AllLanes : Vec<T, Eval<(mul Length, N)>>;
def OneStructure : Vec<T, N>;

// `part` makes vector $i of the result from what was read, $read.
class Load<string name, Term read, dag part, dag operands = (args Source:$ptr)> : Access<name> {
  let Returns = Tuple<V, N>;
  let Takes = operands;
  let Lowering = (seq (load read, $ptr):$read, (build Result, (forEach N:$i, part)));
}
def : Load<"ld1x{N}", AllLanes, (lanesFrom $read, (mul $i, Length), Length)>;
def : Load<"ld{N}", AllLanes, (fieldOf $read, N, $i)>;
def : Load<"ld{N}r", OneStructure, (splat V, (extract $read, $i))>;
def : Load<"ld{N}lane", OneStructure, (insert (nth $parts, $i), (extract $read, $i), $lane),
           (args Parts:$parts, LaneOf<V, u64>:$lane, Source:$ptr)>;

class Store<string name, dag written, Term lane = Nothing> : Access<name> {
  let Returns = Void;
  let Takes = (args Parts:$parts, lane:$lane, Ptr<T>:$ptr);
  let Lowering = (store written, $ptr);
}
def : Store<"st1x{N}", (concatenate $parts, N)>;
def : Store<"st{N}", (interleaveParts $parts, N)>;
def : Store<"st{N}lane", (build OneStructure, (forEach N:$i, (extract (nth $parts, $i), $lane))),
            LaneOf<V, u64>>;
