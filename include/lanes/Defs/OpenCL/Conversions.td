// convert_<type>[_sat][_<rounding>], from V to W.

// `toInteger` is the LLVM intrinsic that rounds this way.
class Rounding<string suffix, string toInteger> : Term<suffix> { string ToInteger = toInteger; }
def Unstated : Rounding<"", "trunc">; // To nearest, where the result is a float.
def ToNearest : Rounding<"_rte", "rint">;
def TowardZero : Rounding<"_rtz", "trunc">;
def Upward : Rounding<"_rtp", "ceil">;
def Downward : Rounding<"_rtn", "floor">;
defvar Roundings = [Unstated, ToNearest, TowardZero, Upward, Downward];

// Moves $nearest, a W, to its neighbour if it lies on the wrong side of the exact value.
def redirect : Fragment<(args $nearest, $tooHigh, $tooLow), (seq
    (bitcast Signed<W>, $nearest):$bits,
    (lt $bits, 0):$negative,
    (or (shr $bits, (sub (bitsIn W), 1)), 1):$up,
    (bitcast W,
      (select (is Form, Upward), (select $tooLow, (add $bits, $up), $bits),
      (select (is Form, Downward), (select $tooHigh, (sub $bits, $up), $bits),
              (select (select $negative, $tooLow, $tooHigh), (sub $bits, 1), $bits)))))>;

def narrowFloat : Fragment<(args $x), (seq (exactly),
    (convert W, $x):$nearest,
    (convert V, $nearest):$back,
    (redirect $nearest, (gt $back, $x), (lt $back, $x)))>;

// The way back saturates, so it cannot tell the ends of the range from what lies beyond them.
def roundInteger : Fragment<(args $x), (seq (exactly),
    (convert W, $x):$nearest,
    (Call<"fpto{T.Sign}i.sat", V> $nearest):$back,
    (constant W, (select (isSigned), "0x0.8p{T.Bits}", "0x1p{T.Bits}")):$beyond,
    (redirect $nearest, (or (gt $back, $x), (ge $nearest, $beyond)),
                        (or (lt $back, $x), (eq $nearest, (constant W, "-inf")))))>;

// Any type of at most half the width fits exactly, and so does a float of the same width.
def toFloat : Fragment<(args $x),
    (select (or (is Form, [Unstated, ToNearest]), (or (lt (bitsIn V), (bitsIn W)), (is V, W))),
            (convert W, $x),
            (select (isFloat), (narrowFloat $x), (roundInteger $x)))>;

def Saturating : Word<"_sat">;
def Wrapping : Word<"">;

def floatToInteger : Fragment<(args $x), (seq (exactly),
    (select (is "{Form.ToInteger}", "trunc"), $x, (Same<"{Form.ToInteger}"> $x)):$whole,
    (select (is Op, Saturating), (Call<"fpto{U.Sign}i.sat"> $whole),
                                 (freeze (convert W, $whole))))>;

def saturateInteger : Fragment<(args $x), (seq
    (is "{U.Sign}", "s"):$toSigned,
    (select (and (isSigned), (or (not $toSigned), (lt (bitsIn U), (bitsIn T)))),
            (max $x, (lowest (bitsIn U), $toSigned)), $x):$raised,
    (select (lt (sub (bitsIn U), $toSigned), (sub (bitsIn T), (isSigned))),
            (min $raised, (highest (bitsIn U), $toSigned)), $raised))>;

class Conversion<string summary, list<Term> to, list<Term> overflow, dag lowering>
    : Portable<"convert_{U.OpenCL}{N}{Op}{Form}", summary> {
  let For = [Each<U, to>, Each<N, Widths>, Let<W, Vec<U, N>>, Each<Op, overflow>,
             Each<Form, Roundings>, Each<T, Elements>, Let<V, Vec<T, N>>];
  let Traits = ["const"];
  let Returns = W;
  let Takes = (args V:$x);
  let Lowering = lowering;
}

def : Conversion<"Converts each lane to an integer", Ints, [Wrapping, Saturating],
    (select (isFloat), (floatToInteger $x),
            (convert W, (select (is Op, Saturating), (saturateInteger $x), $x)))>;
def : Conversion<"Converts each lane to floating point", Reals, [Wrapping], (toFloat $x)>;
