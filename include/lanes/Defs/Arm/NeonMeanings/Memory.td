// Loads and stores of N vectors. Each is one access of exactly the bytes that the instruction has.

class Access<string name> : Instruction<name, UnsignedInts, Vectors, [Each<N, [x2, x3, x4]>]>;

def Source : Ptr<Const<T>>;
def Length : Eval<(lanesIn V)>;
def AllLanes : Vec<T, Eval<(mul Length, N)>>;
def OneStructure : Vec<T, N>;

def x86FieldOfTwo : Fragment<(args $read, $sorted, $first, $group, $field),
    (seq (interleave (forEach 2:$k, (viewAs $group, (shuffle $read, (add $sorted, (mul (add $first, $k), (lanesOf $sorted))))))):$pairs,
         (lanesFrom $pairs, (mul $field, 2), 2))>;
// What `everyNth` gives, in the steps that x86 has: each 128 bits are sorted by field, and the
// groups of lanes that this makes are transposed.
def x86Field : Fragment<(args $read, $fields, $field),
    (seq (div 128, (bitsOf $read)):$lanes, (div $lanes, $fields):$share, (indices $lanes):$i,
         (add (mul (rem $i, $share), $fields), (div $i, $share)):$sorted,
         (withBits u8, (div 128, $fields)):$group,
         (bitcast (withLanes $read, (div (lanesOf $read), $fields)),
                  (when (eq (sizeOf $read), 128), (extract (viewAs $group, (shuffle $read, $sorted)), $field),
                        (seq (x86FieldOfTwo $read, $sorted, 0, $group, $field):$front,
                             (when (eq (sizeOf $read), 256), $front,
                                   (join (viewAs u64, $front),
                                         (viewAs u64, (x86FieldOfTwo $read, $sorted, 2, $group, $field))))))))>;

// `part` makes vector $i of the result from what was read, $read.
class Load<string name, Term read, dag part, dag operands = (args Source:$ptr)> : Access<name> {
  let Returns = Tuple<V, N>;
  let Takes = operands;
  let Lowering = (seq (load read, $ptr):$read, (build Result, (forEach N:$i, part)));
}
def : Load<"ld1x{N}", AllLanes, (lanesFrom $read, (mul $i, Length), Length)>;
def : Load<"ld{N}", AllLanes,
           (when (and (x86Has "ssse3"), (and (ne N, 3), (le (bitsIn T), 16))),
                 (x86Field $read, N, $i), (everyNth $read, N, $i))>;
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
