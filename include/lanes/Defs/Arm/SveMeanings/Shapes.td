// The shapes of SVE's instructions. V is a vector of the element T, which is unsigned where signs
// do not matter, and Governing is its predicate.

defvar SignedWide = [s16, s32, s64];
defvar UnsignedWide = [u16, u32, u64];
defvar WideInts = SignedWide # UnsignedWide;
defvar IntsFrom32 = [s32, s64, u32, u64];
defvar AnyFloats = Floats # [bf16];

def Governing : SvPred<T>;
def Halves : Sv<Narrow<T>>;
def Quarters : Sv<Narrow<Narrow<T>>>;

class Instruction<string name, list<Term> elements> : Meaning<"aarch64.sve." # name> {
  list<Loop> Inner = [];
  let For = [Each<T, elements>, Let<V, Sv<T>>] # Inner;
  let Returns = V;
}

// A piece of an instruction's name, and the operation that it stands for.
class Named<string name, Term op> : Word<name> { Term Does = op; }

// How a name gives the size of an element.
class SizeLetter<Term element> : If<(eq (bitsIn element), 32), Word<"w">, Field<element, "Size">>;
def Letter : Axis;

class Unary<string name, list<Term> elements, Term op, Term operand = V>
    : Instruction<name, elements> {
  let Takes = (args operand:$a);
  let Lowering = (op $a);
}

class Binary<string name, list<Term> elements, Term op, Term first = V, Term second = first>
    : Instruction<name, elements> {
  let Takes = (args first:$a, second:$b);
  let Lowering = (op $a, $b);
}

class Ternary<string name, list<Term> elements, Term op, Term second = V, Term third = second>
    : Instruction<name, elements> {
  let Takes = (args V:$a, second:$b, third:$c);
  let Lowering = (op $a, $b, $c);
}

class PredicatedUnary<string name, list<Term> elements, Term op> : Instruction<name, elements> {
  let Takes = (args Result:$inactive, Governing:$pg, V:$a);
  let Lowering = (merge $pg, (op $a), $inactive);
}

class PredicatedBinary<string name, list<Term> elements, Term op, Term second = V>
    : Instruction<name, elements> {
  let Takes = (args Governing:$pg, V:$a, second:$b);
  let Lowering = (Merged<op> $pg, $a, $b);
}

class PredicatedTernary<string name, list<Term> elements, Term op> : Instruction<name, elements> {
  let Takes = (args Governing:$pg, V:$a, V:$b, V:$c);
  let Lowering = (Merged<op> $pg, $a, $b, $c);
}

// With a twin that ends in .u, whose inactive lanes have no value.
multiclass Twins<string name, list<Term> elements, Term op> {
  def : PredicatedBinary<name, elements, op>;
  let Lowering = (Unspecified<op> $pg, $a, $b) in def : PredicatedBinary<name # ".u", elements, op>;
}

// With a third form too, which takes its operands the other way round.
multiclass Reversible<string name, list<Term> elements, Term op> {
  defm : Twins<name, elements, op>;
  def : PredicatedBinary<name # "r", elements, Of2<(op $y, $x)>>;
}

// With a form where an immediate picks the last operand's lane in each segment, or its `group` of
// lanes.
class GroupIndex<Term vector, int group> : Imm<u32, (below (div (lanesIn vector), group))>;

class BinaryByLane<string name, list<Term> elements, Term op, Term operand = V>
    : Instruction<name, elements> {
  let Takes = (args operand:$a, operand:$b, GroupIndex<operand, 1>:$index);
  let Lowering = (op $a, (broadcastInSegments $b, 1, $index));
}

class TernaryByLane<string name, list<Term> elements, Term op, Term second = V,
                    Term third = second, int group = 1> : Instruction<name, elements> {
  let Takes = (args V:$a, second:$b, third:$c, GroupIndex<third, group>:$index);
  let Lowering = (op $a, $b, (broadcastInSegments $c, group, $index));
}

// Each lane of $x, $y times over.
def stretch : Of2<(shuffle $x, (div (indices (mul (lanesOf $x), $y)), $y))>;
