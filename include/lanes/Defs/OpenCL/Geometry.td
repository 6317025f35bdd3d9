// Geometric functions. They work in these, which are V and T with halves widened to floats.
def WideV : Axis;
def WideT : Axis;

class Geometric<string name, string summary, list<Term> elements, dag takes, Term returns,
                dag lowering>
    : Elementwise<name, summary, elements, takes, (convert Result, lowering)> {
  let Lanes = [Single, x2, x3, x4];
  let Also = [Let<WideV, Promoted<V>>, Let<WideT, Promoted<T>>];
  let Returns = returns;
}

def promote : Fragment<(args $x), (convert WideV, $x)>;

class SumOfProducts<int lanes> : Fragment<(args $x, $y),
    !foldl((mul (extract $x, 0), (extract $y, 0)), !range(1, lanes), sum, i,
           (mulAdd sum, (extract $x, i), (extract $y, i)))>;
def inner : Fragment<(args $x, $y),
    (select (is N, Single), (SumOfProducts<1> $x, $y),
    (select (is N, x2), (SumOfProducts<2> $x, $y),
    (select (is N, x3), (SumOfProducts<3> $x, $y), (SumOfProducts<4> $x, $y))))>;
def squared : Fragment<(args $x), (inner $x, $x)>;
def scalarRoot : Fragment<(args $x), (within 1, (Call<"sqrt", WideT> $x))>;

def floatOrDouble : Fragment<(args $float, $double),
    (constant WideT, (select (is WideT, f32), $float, $double))>;

// $small if the squares of $x underflow, $large if they overflow, else 1.
def byRange : Fragment<(args $sum, $small, $large),
    (select (lt $sum, (floatOrDouble "0x1p-100", "0x1p-900")), $small,
            (select (eq $sum, (constant WideT, "inf")), $large, 1))>;
def safeScale : Fragment<(args $sum),
    (byRange $sum, (floatOrDouble "0x1p86", "0x1p563"), (floatOrDouble "0x1p-66", "0x1p-514"))>;
def undoScale : Fragment<(args $sum),
    (byRange $sum, (floatOrDouble "0x1p-86", "0x1p-563"), (floatOrDouble "0x1p66", "0x1p514"))>;

def safeLength : Fragment<(args $x), (select (is N, Single), (Call<"fabs", WideV> $x), (seq
    (exactly),
    (squared $x):$sum,
    (mul (scalarRoot (squared (mul $x, (safeScale $sum)))), (undoScale $sum))))>;

def unitVector : Fragment<(args $x), (seq
    (squared $x):$sum,
    (select (eq $sum, 0), $x, (mul $x, (within 1, (div 1, (scalarRoot $sum))))))>;

// Beside an infinite lane, which counts as 1, the finite ones count as 0.
def safeUnitVector : Fragment<(args $x), (seq (exactly),
    (mul $x, (safeScale (squared $x))):$scaled,
    (Call<"copysign", WideV> (convert WideV, (isInfinite $x)), $x):$signs,
    (unitVector (select (eq (squared $scaled), (constant WideT, "inf")), $signs, $scaled)))>;

def : Geometric<"dot", "The dot product", Reals, (args V:$p, V:$q), T,
                (inner (promote $p), (promote $q))>;
def : Geometric<"length", "The length of p", Reals, (args V:$p), T, (safeLength (promote $p))>;
def : Geometric<"distance", "The length of p - q", Reals, (args V:$p, V:$q), T,
                (safeLength (sub (promote $p), (promote $q)))>;
def : Geometric<"normalize", "p scaled to length 1", Reals, (args V:$p), V,
                (safeUnitVector (promote $p))>;
def : Geometric<"fast_length", "The length of p, which may overflow", [f32], (args V:$p), T,
                (scalarRoot (squared $p))>;
def : Geometric<"fast_distance", "The length of p - q, which may overflow", [f32],
                (args V:$p, V:$q), T, (scalarRoot (squared (sub $p, $q)))>;
def : Geometric<"fast_normalize", "p scaled to length 1, which may overflow", [f32],
                (args V:$p), V, (unitVector $p)>;

def minor : Fragment<(args $x, $y, $i, $j),
    (mulSub (mul (extract $x, $i), (extract $y, $j)), (extract $x, $j), (extract $y, $i))>;
let Lanes = [x3, x4] in
def : Geometric<"cross", "The cross product of the first three lanes", Reals,
    (args V:$p, V:$q), V, (seq (promote $p):$x, (promote $q):$y,
    (build WideV, (minor $x, $y, 1, 2), (minor $x, $y, 2, 0), (minor $x, $y, 0, 1),
              (forEach (sub (lanesIn V), 3):$i, 0)))>;
