// Tests and selections.

// A scalar test gives the int 1, and a vector test a lane of all ones.
class Test<string name, string summary, dag takes, dag holds>
    : Elementwise<name, summary, Reals, takes,
                  (select (is N, Single), (convert Result, holds), (mask Result, holds))> {
  let Returns = If<(is N, Single), s32, Signed<V>>;
}
class Property<string name, string summary, dag holds> : Test<name, summary, (args V:$x), holds>;
class Relation<string name, string summary, dag holds>
    : Test<name, summary, (args V:$x, V:$y), holds>;

def : Relation<"isequal", "x == y", (eq $x, $y)>;
def : Relation<"isnotequal", "x != y", (ne $x, $y)>;
def : Relation<"isgreater", "x > y", (gt $x, $y)>;
def : Relation<"isgreaterequal", "x >= y", (ge $x, $y)>;
def : Relation<"isless", "x < y", (lt $x, $y)>;
def : Relation<"islessequal", "x <= y", (le $x, $y)>;
def : Relation<"islessgreater", "x < y or x > y", (or (lt $x, $y), (gt $x, $y))>;
def : Relation<"isordered", "Whether neither is a NaN", (not (or (isNan $x), (isNan $y)))>;
def : Relation<"isunordered", "Whether either is a NaN", (or (isNan $x), (isNan $y))>;
def : Property<"isfinite", "Whether x is finite", (isFinite $x)>;
def : Property<"isinf", "Whether x is infinite", (isInfinite $x)>;
def : Property<"isnan", "Whether x is a NaN", (isNan $x)>;
def : Property<"isnormal", "Whether x is a normal number", (isNormal $x)>;
def : Property<"signbit", "Whether the sign bit is set", (lt (bitcast Signed<V>, $x), 0)>;

class Quantifier<string name, string reduction>
    : Unary<name, "Whether the top bit is set in " # name # " of the lanes", SignedInts,
            (convert s32, (select (is N, Single), (lt $x, 0),
                                  (Call<"vector.reduce." # reduction, Bool> (lt $x, 0))))> {
  let Returns = s32;
}
def : Quantifier<"any", "or">;
def : Quantifier<"all", "and">;

def : Ternary<"bitselect", "The bits of y where z has ones, else those of x", Elements, (seq
    (bitcast BitPattern, $x):$a,
    (bitcast V, (xor $a, (and (xor $a, (bitcast BitPattern, $y)), (bitcast BitPattern, $z)))))>;

def Selector : Axis;
let Also = [Each<Selector, [Signed<V>, Unsigned<V>]>] in
def : Elementwise<"select", "y where the test holds, else x; a vector tests its top bits",
    Elements, (args V:$x, V:$y, Selector:$test),
    (select (select (is N, Single), (ne $test, 0), (lt (asSigned $test), 0)), $y, $x)>;
