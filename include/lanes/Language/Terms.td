// Terms, and the axes that range over them.
//
// Every string that the back end reads is a pattern: {T} is the Name of axis
// T's value, and {T.Sign} another of its fields. A brace that no capital letter
// follows is plain text.

// Anything an axis can stand for: a type, an operation, a number, a condition
// or a record of your own.
class Term<string name = ""> { string Name = name; }

// A term that is only its name.
class Word<string name> : Term<name>;

// A number, usable wherever an integer is.
class Count<int n, string name = !cast<string>(n)> : Term<name> { int Value = n; }
foreach n = [1, 2, 3, 4, 8, 16, 32, 64] in
  def x # n : Count<n>;

// The value of a dag, where only a term may stand: Eval<(mul N, 2)>.
class Eval<dag expression> : Term { dag Expression = expression; }

// A field of an axis's value, which may be a term, a dag, a number or a string.
class Field<Term of, string which> : Term {
  Term Of = of;
  string FieldName = which;
}

// One of two terms, chosen while expanding: If<(is T, [f16]), Wide<T>, T>.
class If<dag test, Term ifTrue, Term ifFalse> : Term {
  dag Test = test;
  Term Then = ifTrue;
  Term Else = ifFalse;
}

// Questions that the back end answers while expanding. It also folds add, sub,
// mul, div, rem, neg, and, or, xor, shl, shr, min, max and the comparisons when
// every operand is known, and reads only the chosen side of a known select.
class Query : Term;
def is : Query;      // (is x, y) or (is x, [y, z]); strings are patterns
def isNot : Query;
def bitsIn : Query;  // (bitsIn Type): of one element
def lanesIn : Query; // (lanesIn Type): 1 for a scalar; per 128 bits if scalable
def partsIn : Query; // (partsIn Type): 1 unless it is a tuple

class Axis : Term;
def T : Axis;
def U : Axis;
def V : Axis;
def W : Axis;
def N : Axis;
def Op : Axis;
def Form : Axis;

// A family is the product of its loops. Later ones may mention earlier axes.
class Loop;
class Each<Axis axis, list<Term> values> : Loop {
  Axis Var = axis;
  list<Term> Values = values;
}
class Let<Axis axis, Term value> : Each<axis, [value]>;
class Where<dag test> : Loop { dag Test = test; }

// Heads a dag that is only a list of operands.
def args : Term;
