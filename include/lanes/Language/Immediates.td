// Parameters that must be constants. The check, its message and the manual all
// come from `allowed`. In a lowering an immediate acts as an integer literal.

class Imm<Term t, dag allowed> : Term {
  Term Of = t;
  dag Allowed = allowed;
  // What an example passes, where that is allowed. Zero leaves it open.
  int Typical = 0;
  // Whether any value compiles. -Wno-error=argument-outside-range then applies.
  bit Tolerant = false;
}

class ValueSet : Term;
def between : ValueSet;     // (between low, high), both included
def below : ValueSet;       // (below n): 0 to n - 1
def multiplesOf : ValueSet; // (multiplesOf step, low, high)
def anyBitsOf : ValueSet;   // (anyBitsOf mask)
def oneOf : ValueSet;       // (oneOf a, b, ...): numbers, strings or other sets
def anyValue : ValueSet;    // Whatever fits the type, read as signed or not.
def onlyIf : ValueSet;      // (onlyIf Condition, set, ...)

class LaneOf<Term vector, Term t = Int> : Imm<t, (below (lanesIn vector))>;
class LeftShift<Term of, Term t = Int> : Imm<t, (below (bitsIn of))>;
class RightShift<Term of, Term t = Int> : Imm<t, (between 1, (bitsIn of))>;
