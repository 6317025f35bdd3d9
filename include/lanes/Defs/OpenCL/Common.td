// The common functions, with their integer namesakes.

let Also = OrScalar in {
  def : Elementwise<"max", "The greater number", Elements, (args V:$x, VOrScalar:$y), (max $x, $y)>;
  def : Elementwise<"min", "The lesser number", Elements, (args V:$x, VOrScalar:$y), (min $x, $y)>;
  def : Elementwise<"clamp", "The number from low to high that is nearest to x", Elements,
                    (args V:$x, VOrScalar:$low, VOrScalar:$high), (clamped $x, $low, $high)>;
  def : Elementwise<"mix", "x + (y - x) * a", Reals, (args V:$x, V:$y, VOrScalar:$a),
                    (mulAdd $x, (sub $y, $x), $a)>;
  def : Elementwise<"step", "0 below the edge, else 1", Reals, (args VOrScalar:$edge, V:$x),
                    (select (lt $x, $edge), (zero V), 1)>;
  def : Elementwise<"smoothstep", "A Hermite curve from 0 to 1 between the edges", Reals,
      (args VOrScalar:$low, VOrScalar:$high, V:$x),
      (seq (clamped (div (sub $x, $low), (sub $high, $low)), 0, 1):$t,
           (mul (mul $t, $t), (mulSub 3, $t, 2)))>;
}

def : Unary<"degrees", "Radians to degrees", Reals,
            (mul $x, (constant V, "57.295779513082320876798"))>;
def : Unary<"radians", "Degrees to radians", Reals,
            (mul $x, (constant V, "0.017453292519943295769237"))>;
def : Unary<"sign", "1, -1 or a zero, by the sign of x; 0 for a NaN", Reals,
            (select (isNan $x), 0, (withSignOf (select (eq $x, 0), (zero V), 1), $x))>;
