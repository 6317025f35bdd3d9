// Conversions of elements U to elements T. Where they differ in size, each narrow value lies in
// one half of a wide lane.

def WideLanes : Sv<Unsigned<If<(gt (bitsIn U), (bitsIn T)), U, T>>>;

// The lanes of $x at the bottom of each lane of $y, and those at the top.
def atBottomOf : Of2<(everyNth $x, (div (lanesOf $x), (lanesOf $y)), 0)>;
def atTopOf : Of2<(oddLanes $x)>;

// `op` takes the element to make, and the lanes. A signed integer fills its wide lane with its sign.
class Conversion<string name, list<Term> elements, list<Term> sources, Term op,
                 Term read = atBottomOf> : Instruction<name # "{Form}", elements> {
  let Inner = [Each<U, sources>, Where<(isNot U, T)>,
               Let<Form, If<(eq (bitsIn T), (bitsIn U)), Word<"">,
                            If<(is T, bf16), Word<".bf16f32.v2">, Word<".{T.Mangled}{U.Mangled}">>>>];
  let Takes = (args V:$inactive, LanesOf<Bool, WideLanes>:$pg, Sv<U>:$a);
  let Lowering = (seq (op T, (read $a, WideLanes)):$made,
                      (convert WideLanes, (when (isFloat $made), (asBits $made), $made)):$lanes,
                      (bitcast V, (merge $pg, $lanes, (bitcast WideLanes, $inactive))));
}

// The even lanes of the result stay as they are.
class ConversionToOdd<string name, list<Term> elements, Term op>
    : Conversion<name, elements, [Wide<T>], op> {
  let Lowering = (bitcast V, (interleave (evenLanes (asBits $inactive)),
                                         (select $pg, (asBits (op T, $a)), (oddLanes (asBits $inactive)))));
}

def fromInteger : Of2<(fromFixedPoint $x, $y, 0)>;
def roundToOdd : Of2<(narrowToOdd $y)>;

def : Conversion<"fcvt", Floats, Floats, convertFloat>;
def : Conversion<"fcvt", [bf16], [f32], convertFloat>;
def : Conversion<"fcvtx", [f32], [f64], roundToOdd>;
def : Conversion<"fcvtlt", [f32, f64], [Narrow<T>], convertFloat, atTopOf>;
def : ConversionToOdd<"fcvtnt", [f16, bf16, f32], convertFloat>;
def : ConversionToOdd<"fcvtxnt", [f32], roundToOdd>;

def : Conversion<"fcvtz{T.Sign}", IntsFrom32, Floats, toInteger>;
def : Conversion<"fcvtz{T.Sign}", [s16, u16], [f16], toInteger>;
def : Conversion<"{U.Sign}cvtf", Floats, IntsFrom32, fromInteger>;
def : Conversion<"{U.Sign}cvtf", [f16], [s16, u16], fromInteger>;
