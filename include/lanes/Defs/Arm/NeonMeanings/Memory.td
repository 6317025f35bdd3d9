// Loads and stores of N vectors. Each is one access of exactly the bytes that the instruction has.

class Access<string name> : Instruction<name, UnsignedInts, Vectors, [Each<N, [x2, x3, x4]>]>;

def Source : Ptr<Const<T>>;
def Length : Eval<(lanesIn V)>;
def AllLanes : Vec<T, Eval<(mul Length, N)>>;
def OneStructure : Vec<T, N>;

// The lower halves of $x and $y interleaved, or for $z = 1 the upper ones.
def zipHalves : Of3<
    (seq (places $x):$i,
         (shuffle $x, $y, (add (shr (add $i, (mul $z, (lanesOf $x))), 1), (mul (and $i, 1), (lanesOf $x)))))>;
// Segment $segment of 128 bits, with the lanes of each field as one group.
def sortedByField : Fragment<(args $read, $fields, $segment),
    (seq (div 128, (bitsOf $read)):$lanes, (div $lanes, $fields):$share, (indices $lanes):$i,
         (viewAs (withBits u8, (div 128, $fields)),
                 (shuffle $read, (add (add (mul (rem $i, $share), $fields), (div $i, $share)),
                                      (mul $segment, $lanes)))))>;
def x86FieldOfTwo : Fragment<(args $read, $fields, $field, $first),
    (viewAs u64, (zipHalves (sortedByField $read, $fields, $first),
                            (sortedByField $read, $fields, (add $first, 1)), (div (mul $field, 2), $fields)))>;
// What `everyNth` gives, in the steps that x86 has: the groups are transposed, 128 bits at a time.
def x86Field : Fragment<(args $read, $fields, $field),
    (bitcast (withLanes $read, (div (lanesOf $read), $fields)),
             (when (eq (sizeOf $read), 128), (extract (sortedByField $read, $fields, 0), $field),
                   (seq (x86FieldOfTwo $read, $fields, $field, 0):$front,
                        (when (eq $fields, 2), $front,
                        (when (eq (sizeOf $read), 256), (extract $front, (and $field, 1)),
                              (zipHalves $front, (x86FieldOfTwo $read, $fields, $field, 2), (and $field, 1)))))))>;

// `part` makes vector $i of the result from what was read, $read.
class Load<string name, Term read, dag part, dag operands = (args Source:$ptr)> : Access<name> {
  let Returns = Tuple<V, N>;
  let Takes = operands;
  let Lowering = (seq (load read, $ptr):$read, (build Result, (forEach N:$i, part)));
}
def : Load<"ld1x{N}", AllLanes, (lanesFrom $read, (mul $i, Length), Length)>;
def : Load<"ld{N}", AllLanes,
           (when (and (x86Has "ssse3"), (and (ne N, 3), (le (bitsIn T), (mul N, 8)))),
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
