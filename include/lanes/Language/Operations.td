// The operations of a lowering.
//
// Values keep their signedness, so one operation serves s, u and f. A literal
// or an immediate takes the type that its place asks for, or else is an i32. A
// scalar beside a vector is broadcast. Where a Type is expected, a value stands
// for its own type.
//
// Among themselves, literals and immediates are signed 64-bit integers.

// An entry in the evaluator's table of operations.
class Operation<string key = NAME> : Term<key> { string Key = key; }

def add : Operation;
def sub : Operation;
def mul : Operation;
def div : Operation;
def rem : Operation;
def neg : Operation;
def and : Operation;
def or : Operation;
def xor : Operation;
def not : Operation;
def shl : Operation;
def shr : Operation; // Arithmetic if the first operand is signed.
def min : Operation; // For floats, a NaN loses to a number.
def max : Operation;
def mulAdd : Operation; // (mulAdd a, b, c): a + b * c, fused if -ffp-contract allows
def mulSub : Operation; // (mulSub a, b, c): a - b * c, likewise

// Comparisons give Bool lanes. As in C, only `ne` holds for a NaN.
def eq : Operation;
def ne : Operation;
def lt : Operation;
def le : Operation;
def gt : Operation;
def ge : Operation;
def select : Operation; // (select test, ifSet, ifClear)

def convert : Operation;    // (convert Type, x): extend, truncate or round by value
def bitcast : Operation;    // (bitcast Type, x)
def mask : Operation;       // (mask Type, bools): all ones where set
def asSigned : Operation;   // (asSigned x): the same bits
def asUnsigned : Operation;
def zero : Operation;       // (zero Type)
def poison : Operation;     // (poison Type)
def undef : Operation;      // (undef Type)
def freeze : Operation;     // (freeze x)
def constant : Operation;   // (constant Type, 3) or (constant Type, "0x1p-3")

def splat : Operation;   // (splat Type, scalar)
def build : Operation;   // (build Type, lanesOrParts...)
def extract : Operation; // (extract vectorOrTuple, index)
def insert : Operation;  // (insert vectorOrTuple, x, index)
def spread : Operation;  // (spread x): its parts or lanes as separate operands
def indices : Operation; // (indices n): the constant vector 0, 1, ... n - 1
// (shuffle a, picks) or (shuffle a, b, picks). Compute the constant picks from
// `indices` and immediates; a negative one gives a poison lane.
def shuffle : Operation;

def advance : Operation; // (advance pointer, elements)
// (load Type, pointer) and (store x, pointer) are aligned as the pointee, or as
// an optional last operand says.
def load : Operation;
def store : Operation;

// An order is a constant __ATOMIC_* value, a scope is LLVM's name for it.
def atomicLoad : Operation;   // (atomicLoad Type, pointer, order, scope)
def atomicStore : Operation;  // (atomicStore x, pointer, order, scope)
def atomicUpdate : Operation; // (atomicUpdate "umax", pointer, x, order, scope)
// (atomicSwapIf pointer, expected, x, order, failureOrder, scope): {old, swapped}
def atomicSwapIf : Operation;
def fence : Operation; // (fence order, scope)

// Calls llvm.<pattern>. The overloaded types follow from the operands and
// `returns`, so no record lists them.
class Call<string pattern, Term returns = Result> : Operation<"call"> {
  dag Leading = (args pattern, returns);
}

// Inline assembly in LLVM's syntax. The compiler may drop, merge or move Asm,
// but not VolatileAsm, nor Asm that gives no result.
//
// If it or its intrinsic takes a pointer, it may read and write any memory,
// unless it says what it `reads` or `writes`: "nothing", "operands" (what its
// pointers point into) or "anything". Beside one, the other is "nothing".
class Asm<string text, string constraints, Term returns = Result, string reads = "",
          string writes = ""> : Operation<"asm"> {
  dag Leading = !con((args text, constraints, returns),
                     !if(!empty(reads # writes), (args), (args reads, writes)));
}
class VolatileAsm<string text, string constraints, Term returns = Result, string reads = "",
                  string writes = ""> : Asm<text, constraints, returns, reads, writes> {
  let Key = "volatileAsm";
}

// A C++ function of the compiler. Only built-in libraries may call one.
class Native<string hook> : Operation<hook>;

// The rest is done by the back end and leaves no trace in the tables.
class Structure : Term;
// (seq a:$x, b, c) runs its operands in order and gives the last one. Those
// that have a name can be used by the ones that follow.
def seq : Structure;
// (forEach n:$i, x) is the operands x for $i = 0 to n - 1.
def forEach : Structure;
// (nth operands, index) picks one member of a Group or an `args` list.
def nth : Structure;

// A named piece of lowering, inlined where it is applied. It sees the family's
// axes and, unless the library has ClosedFragments, its caller's $names. A last
// parameter marked `Rest` takes all that remain.
class Fragment<dag params, dag body, string name = ""> : Term<name> {
  dag Params = params;
  dag Body = body;
}
def Rest : Term;
def same : Fragment<(args $x), (seq $x)>;

// As a whole lowering: leave the call, under its C name, to the linker.
def library : Structure;
