// What an instruction computes, in operations that any target has.

// Where code is built for another target, a meaning takes the place of each call that has its name
// and its IR signature. The meaning's own types give the signedness. An integer also stands for a
// float of its size, unless another instance takes that float.
//
// `Lowering` is the generic meaning. `Variants` and `hostHas` ask about the processor that will run
// the code. Scalable types have a fixed length here.
class MeaningOfName<string pattern> : Family<pattern, "A meaning.">;

// Of Call<pattern>. A meaning may call other instructions, and what it replaces.
class Meaning<string pattern> : MeaningOfName<"llvm." # pattern>;
// Of Asm<text, ...> and VolatileAsm<text, ...>.
class AsmMeaning<string text> : MeaningOfName<"asm " # text>;
// Of the whole lowering of the intrinsic that has this name in C.
class IntrinsicMeaning<string pattern> : MeaningOfName<pattern>;

// (when test, a, b) evaluates one side. If the test is known by then, the other side is not even
// built, and need not fit the types; if not, the code branches.
def when : Structure;
// (repeat count:$i, first:$x, next) is `next` for each $i from 0, where $x is `first` and then the
// value of the turn before. The count must be known on evaluation.
def repeat : Structure;

// Questions that are answered on evaluation, of a type or of any value.
def lanesOf : Operation;    // 1 for a scalar
def bitsOf : Operation;     // Of one lane.
def isSigned : Operation;
def isFloat : Operation;
def isVector : Operation;
def hasElement : Operation; // (hasElement x, Element), whatever its sign
def isKnown : Operation;    // Whether a value is a constant.
def hostHas : Operation;    // (hostHas "x86", "avx2")

// These give types.
def withLanes : Operation;   // (withLanes x, n)
def withElement : Operation; // (withElement x, Element)
def withBits : Operation;    // (withBits x, n): integers or floats, as x has

def call : Operation; // (call "intrinsic", ResultType, operands...)
// (piecewise "intrinsic", bits, ResultType, operands...) calls it for each piece of that many bits
// of the result, with the same share of each vector operand. A short result is padded.
def piecewise : Operation;
// (lookUp Element, indices, entries...) reads a constant table of 2^n integers in each lane.
def lookUp : Operation;
// (merge test, active, inactive) is `select`, but an `undef` for the inactive lanes costs nothing,
// and is uninitialised memory to MSan.
def merge : Operation;
// (threadLocal Type, "name") points to a variable of each thread, which starts as zero.
def threadLocal : Operation;

// For loads that read past an object on purpose.
def isReadable : Operation; // (isReadable pointer) asks Linux. Elsewhere it is false.
def underValgrind : Operation; // (underValgrind), which judges every access.
def conceal : Operation;    // (conceal pointers): the optimiser forgets what they point into.
def unchecked : Operation;  // (unchecked access): sanitizers pass over it.
