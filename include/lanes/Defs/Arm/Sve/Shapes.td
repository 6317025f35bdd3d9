// The shapes that most SVE families have.
//
// A shape takes the intrinsic's stem, its elements, the LLVM intrinsic under
// llvm.aarch64.sve and a summary.

#ifndef LANES_SVE_SHAPES_TD
#define LANES_SVE_SHAPES_TD

include "lanes/Defs/Arm/Sve/Conditions.td"

// Every element that a vector can hold, but for mf8, which few intrinsics take.
defvar SveData = Numbers # [bf16];
defvar SveStorage = SveData # [mf8];
// The elements that have one of half their size.
defvar SignedWide = [s16, s32, s64];
defvar WideInts = SignedWide # [u16, u32, u64];
defvar IntsFrom32 = [s32, s64, u32, u64];
defvar NumbersFrom32 = IntsFrom32 # [f32, f64];
defvar SveBFloat = [Only<bf16, BFloatArithmetic>];

def Quarter : Narrow<Narrow<T>>;
def Doubleword : If<(is T, SignedInts), s64, u64>;

def SvBool : SvPred<u8>;
// The predicate that governs the lanes of T.
def Governing : SvPred<T>;

class SveCall<string intrinsic, Term returns = Result> : Call<"aarch64.sve." # intrinsic, returns>;

// Immediates are uint64_t throughout.
class SvImm<dag allowed> : Imm<u64, allowed>;
// Picks a group of `size` lanes in each 128-bit segment.
class SvLane<Term element, int size = 1> : SvImm<(below (div (lanesIn Sv<element>), size))>;
def SvPattern : Imm<As<u32, "enum svpattern">, (below 32)>;
def AllLanes : Count<31>; // SV_ALL

// How the name of an instruction gives a size: cntb, cnth, cntw, cntd.
class SizeLetter<Term element> : If<(eq (bitsIn element), 32), Word<"w">, Field<element, "Size">>;
def Letter : Axis;

// For a predicate, whose type does not say it.
def OfLanesT : Note<"A lane has {T.Bits} bits.">;

// A piece of a name, and what "{Op.Means}" says of it in a summary.
class Phrase<string name, string means> : Word<name> { string Means = means; }

// The letters with which LLVM tells elements apart: "{Sign}max" is smax, umax
// or fmax, and "{Fp}add" is add or fadd.
def Sign : Axis;
def Fp : Axis;
defvar IsFloat = (is T, [f16, f32, f64, bf16]);

// A family that gives a vector of T. It ranges over `Outer`, the elements T, the
// shape's `loops` and `Inner`. The first and last let one statement serve
// several stems, or leave some combinations out.
class SveFamily<string pattern, list<Term> elements, string summary, list<Loop> loops = []>
    : Family<pattern, summary> {
  list<Loop> Outer = [];
  list<Loop> Inner = [];
  let For = Outer # [Each<T, elements>, Let<Fp, If<IsFloat, Word<"f">, Word<"">>>,
                     Let<Sign, If<IsFloat, Word<"f">, Word<"{T.Sign}">>>] # loops # Inner;
  let Requires = SveOrSme;
  let Returns = Sv<T>;
}

// What becomes of inactive lanes. The axis is Form.
def Merging : NotedWord<"_m", "Inactive lanes are those of the first vector.">;
def DontCare : NotedWord<"_x", "Inactive lanes may hold anything.">;
def Zeroing : NotedWord<"_z", "Inactive lanes become zero.">;
def EachPredication : Each<Form, [Merging, DontCare, Zeroing]>;
def EachUnzeroed : Each<Form, [Merging, DontCare]>;

// The last operand is a vector or, in the _n form, a scalar for every lane.
def Last : Axis;
class LastForm<string name, Term width> : Term<name> { Term Width = width; }
def VectorLast : LastForm<"", Scalable>;
def ScalarLast : LastForm<"_n", Single>;
def EachLast : Each<Last, [VectorLast, ScalarLast]>;
class SvOrScalar<Term element> : Vec<element, Field<Last, "Width">>;

// Loops after which Members stands for `count` parameters x0, x1 ... of one type.
def Members : Axis;
class NumberedGroup<Term type, int size>
    : Group<"", !dag(args, !listsplat(type, size), !foreach(i, !range(size), "x" # i))> {
  int Size = size;
}
class Numbered<Term type, Term count> {
  list<Loop> Loops = [Each<Members, !foreach(size, [2, 3, 4, 8, 16], NumberedGroup<type, size>)>,
                      Where<(eq Field<Members, "Size">, count)>];
}

// A unary _m form takes its inactive lanes as a first parameter.
def InactiveParameter : If<(is Form, Merging), Result, Nothing>;
def inactiveLanes : Fragment<(args $inactive),
    (select (is Form, Merging), $inactive,
            (select (is Form, Zeroing), (zero Result), (undef Result)))>;

// Other forms keep those of the first operand, which _z clears beforehand.
def mergedInto : Fragment<(args $pg, $first),
    (select (is Form, Zeroing), (select $pg, $first, (zero Result)), $first)>;

// LLVM has twins of some intrinsics, ending in .u, whose inactive lanes are
// undefined. `dontCare`, where given, is the intrinsic of the _x form.
class PredicatedCall<string intrinsic, string dontCare>
    : If<(is Form, DontCare), SveCall<!if(!empty(dontCare), intrinsic, dontCare)>,
         SveCall<intrinsic>>;

class PredicatedUnary<string stem, list<Term> elements, string intrinsic, string summary,
                      Term result = T>
    : SveFamily<"sv" # stem # "[_{T}]{Form}", elements, summary, [EachPredication]> {
  let Returns = Sv<result>;
  let Takes = (args InactiveParameter:$inactive, Governing:$pg, Sv<T>:$op);
  let Lowering = (SveCall<intrinsic> (inactiveLanes $inactive), $pg, $op);
}

class PredicatedBinary<string stem, list<Term> elements, string intrinsic, string summary,
                       string dontCare = "", Term second = T>
    : SveFamily<"sv" # stem # "[{Last}_{T}]{Form}", elements, summary,
                [EachLast, EachPredication]> {
  let Takes = (args Governing:$pg, Result:$op1, SvOrScalar<second>:$op2);
  let Lowering = (seq (splat Sv<second>, $op2):$last,
                      (PredicatedCall<intrinsic, dontCare> $pg, (mergedInto $pg, $op1), $last));
}

// The second operand comes first. The _x form is then the plain operation, which takes op1
// through `asSecond`.
class ReversedBinary<string stem, list<Term> elements, string intrinsic, string summary,
                     Term asSecond = same>
    : PredicatedBinary<stem # "r", elements, intrinsic, summary> {
  let Lowering = (seq (splat Result, $op2):$second,
                      (select (is Form, DontCare),
                              (SveCall<intrinsic # ".u"> $pg, $second, (asSecond $op1)),
                              (SveCall<intrinsic # "r"> $pg, (mergedInto $pg, $op1), $second)));
}

class Unary<string stem, list<Term> elements, string intrinsic, string summary>
    : SveFamily<"sv" # stem # "[_{T}]", elements, summary> {
  let Takes = (args Sv<T>:$op);
  let Lowering = (SveCall<intrinsic> $op);
}

// Two vectors, with no _n form.
class VectorBinary<string stem, list<Term> elements, string intrinsic, string summary,
                   Term second = T>
    : SveFamily<"sv" # stem # "[_{T}]", elements, summary> {
  let Takes = (args Sv<T>:$op1, Sv<second>:$op2);
  let Lowering = (SveCall<intrinsic> $op1, $op2);
}

class Binary<string stem, list<Term> elements, string intrinsic, string summary,
             Term first = T, Term second = first>
    : SveFamily<"sv" # stem # "[{Last}_{T}]", elements, summary, [EachLast]> {
  let Takes = (args Sv<first>:$op1, SvOrScalar<second>:$op2);
  let Lowering = (SveCall<intrinsic> $op1, (splat Sv<second>, $op2));
}

// The first operand, of the result's type, is usually an accumulator.
class Ternary<string stem, list<Term> elements, string intrinsic, string summary,
              Term second = T, Term third = second>
    : SveFamily<"sv" # stem # "[{Last}_{T}]", elements, summary, [EachLast]> {
  let Takes = (args Result:$op1, Sv<second>:$op2, SvOrScalar<third>:$op3);
  let Lowering = (SveCall<intrinsic> $op1, $op2, (splat Sv<third>, $op3));
}

class VectorTernary<string stem, list<Term> elements, string intrinsic, string summary,
                    Term second = T, Term third = second>
    : SveFamily<"sv" # stem # "[_{T}]", elements, summary> {
  let Takes = (args Result:$op1, Sv<second>:$op2, Sv<third>:$op3);
  let Lowering = (SveCall<intrinsic> $op1, $op2, $op3);
}

// In the _lane forms an immediate picks the last operand's lane, or its group
// of `size` lanes.
class BinaryLane<string stem, list<Term> elements, string intrinsic, string summary,
                 Term source = T>
    : SveFamily<"sv" # stem # "_lane[_{T}]", elements, summary> {
  let Takes = (args Sv<source>:$op1, Sv<source>:$op2, SvLane<source>:$imm_index);
  let Lowering = (SveCall<intrinsic # ".lane"> $op1, $op2, $imm_index);
}

class TernaryLane<string stem, list<Term> elements, string intrinsic, string summary,
                  Term second = T, Term third = second, int size = 1>
    : SveFamily<"sv" # stem # "_lane[_{T}]", elements, summary> {
  let Takes = (args Result:$op1, Sv<second>:$op2, Sv<third>:$op3, SvLane<third, size>:$imm_index);
  let Lowering = (SveCall<intrinsic # ".lane"> $op1, $op2, $op3, $imm_index);
}

// Instructions that change the size of lanes work on the even narrow lanes (the
// bottom half of each wide one) or on the odd ones. The axis is Side.
def Side : Axis;
def BottomSide : Phrase<"b", "even">;
def TopSide : Phrase<"t", "odd">;
def EachSide : Each<Side, [BottomSide, TopSide]>;

#endif
