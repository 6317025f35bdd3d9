// The vocabulary of the NEON families.
//
// T is the element that ends an intrinsic's name. W is its shape: a D or a Q register, or a
// Single number. V is the type of that shape.

include "lanes/Defs/Arm/Headers.td"

def AdvancedSimd : AllOf<[Feature<"neon", "simd">, NotStreaming]>;
def FullFp16 : Feature<"fullfp16", "fp16">;
def HasBf16 : Feature<"bf16">;

//===--- Elements and shapes ---===//

// Computing with these needs a feature; moving them does not.
def F16 : Only<f16, FullFp16>;
def BF16 : Only<bf16, HasBf16>;

defvar Ints8To32 = [s8, s16, s32, u8, u16, u32];
defvar Ints16To32 = [s16, s32, u16, u32];
defvar Ints16To64 = [s16, s32, s64, u16, u32, u64];
defvar Polys = [p8, p16, p64];
defvar Reals = [F16, f32, f64];
defvar Bytes = [s8, u8, p8, mf8];
defvar Movable = Numbers # Polys # [mf8];
defvar Storable = Movable # [bf16];

// In a loop: `values` if `test` holds, or else nothing.
class Provided<dag test, list<Term> values> : If<test, Eval<(args values)>, Eval<(args)>>;
class ForElements<list<Term> elements, list<Term> values> : Provided<(is T, elements), values>;

defvar Vectors = [D, Q];
defvar VectorsAndScalar = [D, Q, Single];
defvar VectorsAndScalar64 = [D, Q, ForElements<[s64, u64], [Single]>];
defvar SeveralLanes = [Provided<(lt (bitsIn T), 64), [D]>, Q];

def IsScalar : Eval<(is W, Single)>;
def IsQ : Eval<(is W, Q)>;
def Width : Eval<(bitsIn T)>;
def Length : Eval<(lanesIn V)>;

// The shape's mark in a name: nothing, q, or the letter of a scalar register.
def S : If<(is W, Single), Word<"{T.Size}">, W>;

//===--- Families ---===//

class Neon<string pattern, list<Term> elements, list<Term> shapes, string summary,
           list<Loop> more = []> : Family<pattern, summary> {
  let For = [Each<T, elements>, Each<W, shapes>, Let<V, Vec<T, W>>] # more;
  let Returns = V;
}

class Insn<string name, Term returns = Result> : Call<"aarch64.neon." # name, returns>;

class Unary<string pattern, list<Term> elements, list<Term> shapes, Term op, string summary>
    : Neon<pattern, elements, shapes, summary> {
  let Takes = (args V:$a);
  let Lowering = (op $a);
}

class Binary<string pattern, list<Term> elements, list<Term> shapes, Term op, string summary,
             Term second = V> : Neon<pattern, elements, shapes, summary> {
  let Takes = (args V:$a, second:$b);
  let Lowering = (op $a, $b);
}

class Ternary<string pattern, list<Term> elements, list<Term> shapes, Term op, string summary>
    : Neon<pattern, elements, shapes, summary> {
  let Takes = (args V:$a, V:$b, V:$c);
  let Lowering = (op $a, $b, $c);
}

// Operations that are written in place, of $x, $y and $z.
class Of1<dag body> : Fragment<(args $x), body>;
class Of2<dag body> : Fragment<(args $x, $y), body>;
class Of3<dag body> : Fragment<(args $x, $y, $z), body>;

//===--- Parts of vectors ---===//

def HalfLength : Eval<(lanesIn Vec<T, D>)>;
def lowHalf : Of1<(shuffle $x, (indices HalfLength))>;
def highHalf : Of1<(shuffle $x, (add (indices HalfLength), HalfLength))>;
class Concat<Term whole>
    : Fragment<(args $low, $high), (shuffle $low, $high, (indices (lanesIn whole)))>;

// One lane, in each lane of a `type`.
class Broadcast<Term type> : Fragment<(args $vector, $lane),
    (select (is type, T), (extract $vector, $lane),
                          (shuffle $vector, (splat LanesOf<s32, type>, $lane)))>;

def blend : Fragment<(args $mask, $ifSet, $ifClear),
    (or (and $mask, $ifSet), (and (not $mask), $ifClear))>;

// LLVM has no 8- or 16-bit scalar instructions: those scalars ride in lane 0 of a `vector`.
class InLane0<Term vector> : Of1<(insert (poison vector), $x, 0)>;
def IsSmallScalar : Eval<(and IsScalar, (lt Width, 32))>;
class SaturatingInsn<string name, dag params, dag lifted> : Fragment<params,
    (select IsSmallScalar, (extract (Insn<name, Vec<T, D>> lifted), 0),
                           (Insn<name, V> params))>;
def lift : InLane0<Vec<T, D>>;
class Saturating1<string name> : SaturatingInsn<name, (args $x), (lift $x)>;
class Saturating2<string name> : SaturatingInsn<name, (args $x, $y), (args (lift $x), (lift $y))>;
class Saturating3<string name>
    : SaturatingInsn<name, (args $x, $y, $z), (args (lift $x), (lift $y), (lift $z))>;

//===--- Widening and narrowing ---===//
// Here Q is the `_high` form, which reads or writes the upper half of a register.

def High : If<(is W, Q), Word<"_high">, S>;
def ReadsHigh : NoteIf<(is W, Q), "It reads the upper half of the narrow lanes.">;
def WritesHigh : NoteIf<(is W, Q), "The narrow lanes go above those of r.">;

def Half : If<(is W, Single), T, Vec<T, D>>;
def Long : Wide<Half>;
def half : Of1<(select IsQ, (highHalf $x), $x)>;
def widen : Of1<(convert Long, (half $x))>;

def Whole : If<(is W, Single), T, Vec<T, Q>>;
// `op` narrows `operands` to half a register. The `_high` form puts that above $r.
class Narrowing<string pattern, list<Term> elements, list<Term> shapes, dag operands, dag op,
                string summary, Term to = Narrow<T>>
    : Neon<pattern, elements, shapes, summary, [Let<U, LanesOf<to, Whole>>, WritesHigh]> {
  let Returns = Vec<to, W>;
  let Takes = !con((args If<(is W, Q), Group<"", (args U:$r)>, Nothing>), operands);
  let Lowering = (select IsQ, (Concat<Result> $r, op), op);
}

//===--- The last factor of a product ---===//

// A value of the axis Form: its mark in the name, its parameters, and the factor that they give
// as a value of type U.
class FactorForm<string name, dag params, dag value> : Group<name, params> { dag Value = value; }
class ByLaneOf<Term register, Term vector = Vec<T, register>>
    : FactorForm<"_lane" # register.Name, (args vector:$v, LaneOf<vector>:$lane),
                 (Broadcast<U> $v, $lane)>,
      Noted<"The last factor is one lane of v.">;
def ByVector : FactorForm<"", (args V:$m), (select (is U, V), $m, (highHalf $m))>;
def ByScalar : FactorForm<"_n", (args T:$m), (splat U, $m)>,
               Noted<"The last factor is the number m.">;
def Factor : Field<Form, "Value">;

defvar ByLane = [ByLaneOf<D>, ByLaneOf<Q>];
defvar ByElement = ByLane # [Provided<(not IsScalar), [ByScalar]>];
defvar ByAnything = [ByVector] # ByElement;

// The axis of an indexed operand's register, where the index picks a group of lanes.
def Indexed : Axis;
defvar EachIndexed = Each<Indexed, Vectors>;
def ForB : Note<"For b, the chosen part of v is repeated.">;
def Layout : Word<"r and a lie row by row, and b column by column.">;
class GroupOf<Term group> : LaneOf<Vec<group, Indexed>>;
// One group of lanes, repeated to fill a `type`.
class BroadcastGroup<Term type, Term group> : Fragment<(args $vector, $index),
    (bitcast type, (Broadcast<Vec<group, W>> (bitcast Vec<group, Indexed>, $vector), $index))>;

//===--- Comparisons ---===//

class Test<Term relation> : Of2<(mask Result, (relation $x, $y))>;

let Returns = Unsigned<V> in {
  class Comparison<string name, list<Term> elements, list<Term> shapes, Term op, string test>
      : Binary<"v" # name # "{S}_{T}", elements, shapes, op,
               "Set all bits of each lane where " # test # ".">;
  class ZeroComparison<string name, list<Term> elements, list<Term> shapes, Term relation,
                       string sign>
      : Unary<"v" # name # "z{S}_{T}", elements, shapes, Of1<(mask Result, (relation $x, 0))>,
              "Set all bits of each lane where a " # sign # " 0.">;
}

class Relation<string name, Term holds, string sign> : Term<name> {
  Term Holds = holds;
  string Sign = sign;
}
def Equal : Relation<"ceq", eq, "==">;
defvar Orderings = [Relation<"cge", ge, ">=">, Relation<"cgt", gt, ">">,
                    Relation<"cle", le, "<=">, Relation<"clt", lt, "<">];
defvar Relations = [Equal] # Orderings;
