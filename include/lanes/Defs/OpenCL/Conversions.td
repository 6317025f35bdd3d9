// convert_<type>[_sat][_<rounding>], from the type V to the type To.

def To : Axis;
def ToElement : Axis;
def OnOverflow : Axis;
def Direction : Axis; // A Rounding.

// `toInteger` is the LLVM intrinsic that rounds this way.
class Rounding<string suffix, string toInteger, string way>
    : NotedWord<suffix, "It rounds " # way # "."> {
  string ToInteger = toInteger;
}
def Unstated : Rounding<"", "trunc", "toward zero for an integer, and to nearest for a float">;
def ToNearest : Rounding<"_rte", "rint", "to nearest, with ties to even">;
def TowardZero : Rounding<"_rtz", "trunc", "toward zero">;
def Upward : Rounding<"_rtp", "ceil", "up">;
def Downward : Rounding<"_rtn", "floor", "down">;
defvar Roundings = [Unstated, ToNearest, TowardZero, Upward, Downward];

// Rounds to nearest, and moves to the neighbour if that lies on the wrong side of $x.
def narrowFloat : Fragment<(args $x), (seq (exactly),
    (convert To, $x):$nearest,
    (convert V, $nearest):$back,
    (bitcast Signed<To>, $nearest):$bits,
    (or (shr $bits, (sub (bitsIn To), 1)), 1):$up,
    (bitcast To,
      (select (is Direction, Upward), (select (lt $back, $x), (add $bits, $up), $bits),
      (select (is Direction, Downward), (select (gt $back, $x), (sub $bits, $up), $bits),
              (select (gt (magnitude $back), (magnitude $x)), (sub $bits, 1), $bits)))))>;

// Converts exactly the leading bits that fit, and steps outward if the direction asks for that.
def roundInteger : Fragment<(args $x), (seq
    (lt $x, 0):$isNegative,
    (asUnsigned (select (isSigned), (Same<"abs"> $x, 0), $x)):$size,
    (select (eq (bitsIn To), 16), 11, (select (eq (bitsIn To), 32), 24, 53)):$precision,
    (shr (constant Unsigned<V>, (highest (sub (bitsIn V), $precision), 0)),
         (Same<"ctlz"> (or $size, 1), 1)):$beyond,
    (and $size, (not $beyond)):$leading,
    (select (eq (bitsIn To), 16), (min $leading, 65504), $leading):$kept,
    (bitcast Unsigned<To>, (convert To, $kept)):$bits,
    (bitcast To, (select (is Direction, TowardZero), $bits,
        (select (and (ne $kept, $size),
                     (select (is Direction, Upward), (not $isNegative), $isNegative)),
                (add $bits, 1), $bits))):$rounded,
    (select $isNegative, (neg $rounded), $rounded))>;

// Any type of at most half the width fits exactly, and so does a float of the same width.
def toFloat : Fragment<(args $x),
    (select (or (is Direction, [Unstated, ToNearest]),
                (or (lt (bitsIn V), (bitsIn To)), (is V, To))),
            (convert To, $x),
            (select (isFloat), (narrowFloat $x), (roundInteger $x)))>;

def Saturating : NotedWord<"_sat", "It saturates, and a NaN gives 0.">;
def Wrapping : NotedWord<"", "Out of range, an integer wraps and a float gives anything.">;

// A wider float holds the limits of an unsigned type exactly, and its maximum turns a NaN into 0.
def saturateFloat : Fragment<(args $x),
    (select (and (is "{ToElement.Sign}", "u"), (lt (bitsIn ToElement), (bitsIn T))),
            (convert To, (clamped $x, 0, (highest (bitsIn ToElement), 0))),
            (Call<"fpto{ToElement.Sign}i.sat"> $x))>;

def floatToInteger : Fragment<(args $x), (seq (exactly),
    (select (is "{Direction.ToInteger}", "trunc"), $x, (Same<"{Direction.ToInteger}"> $x)):$whole,
    (select (is OnOverflow, Saturating), (saturateFloat $whole), (freeze (convert To, $whole))))>;

def saturateInteger : Fragment<(args $x), (seq
    (is "{ToElement.Sign}", "s"):$toSigned,
    (select (and (isSigned), (or (not $toSigned), (lt (bitsIn ToElement), (bitsIn T)))),
            (max $x, (lowest (bitsIn ToElement), $toSigned)), $x):$raised,
    (select (lt (sub (bitsIn ToElement), $toSigned), (sub (bitsIn T), (isSigned))),
            (min $raised, (highest (bitsIn ToElement), $toSigned)), $raised))>;

class Conversion<string summary, list<Term> to, list<Term> overflow, dag lowering>
    : Portable<"convert_{ToElement.OpenCL}{N}{OnOverflow}{Direction}", summary> {
  let For = [Each<ToElement, to>, Each<N, Widths>, Let<To, Vec<ToElement, N>>,
             Each<OnOverflow, overflow>, Each<Direction, Roundings>, Each<T, Elements>,
             Let<V, Vec<T, N>>];
  let Traits = ["const"];
  let Returns = To;
  let Takes = (args V:$x);
  let Lowering = lowering;
}

def : Conversion<"Converts each lane to an integer", Ints, [Wrapping, Saturating],
    (select (isFloat), (floatToInteger $x),
            (convert To, (select (is OnOverflow, Saturating), (saturateInteger $x), $x)))>;
def : Conversion<"Converts each lane to floating point", Reals, [Word<"">], (toFloat $x)>;
