// What the instructions behind arm_neon.h, arm_fp16.h and arm_bf16.h compute.

include "lanes/Defs/Arm/Meanings/Shared.td"

def : ArmMeanings<"neon_meanings">;

// V is a vector or a scalar of the element T. Where signs do not matter, T is unsigned.
defvar Vectors = [D, Q];
defvar AnyShape = [D, Q, Single];

class ForShapes<list<Term> elements, list<Term> shapes, list<Loop> more> {
  list<Loop> Loops = [Each<T, elements>, Each<W, shapes>, Let<V, Vec<T, W>>] # more;
}

class Instruction<string name, list<Term> elements, list<Term> shapes, list<Loop> more = []>
    : Meaning<"aarch64.neon." # name> {
  let For = ForShapes<elements, shapes, more>.Loops;
  let Returns = V;
}

class Unary<string name, list<Term> elements, list<Term> shapes, Term op>
    : Instruction<name, elements, shapes> {
  let Takes = (args V:$a);
  let Lowering = (op $a);
}

class Binary<string name, list<Term> elements, list<Term> shapes, Term op, Term second = V>
    : Instruction<name, elements, shapes> {
  let Takes = (args V:$a, second:$b);
  let Lowering = (op $a, $b);
}

class Ternary<string name, list<Term> elements, list<Term> shapes, Term op, Term second = V,
              Term third = second> : Instruction<name, elements, shapes> {
  let Takes = (args V:$a, second:$b, third:$c);
  let Lowering = (op $a, $b, $c);
}

// A step of a cipher or a hash, on Q registers.
class Crypto<string name, Term element, dag operands, dag lowering> : Meaning<"aarch64.crypto." # name> {
  let For = ForShapes<[element], [Q], []>.Loops;
  let Returns = V;
  let Takes = operands;
  let Lowering = lowering;
}

defvar SeveralLanes = [If<(lt (bitsIn T), 64), D, Eval<(args)>>, Q];

include "lanes/Defs/Arm/NeonMeanings/Integers.td"
include "lanes/Defs/Arm/NeonMeanings/Products.td"
include "lanes/Defs/Arm/NeonMeanings/Floats.td"
include "lanes/Defs/Arm/NeonMeanings/FixedPoint.td"
include "lanes/Defs/Arm/NeonMeanings/Memory.td"
include "lanes/Defs/Arm/NeonMeanings/Tables.td"
include "lanes/Defs/Arm/NeonMeanings/Ciphers.td"
include "lanes/Defs/Arm/NeonMeanings/Hashes.td"
