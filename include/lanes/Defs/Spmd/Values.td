// Integer arithmetic, and the test for a constant.

// The bits in common and half of the others: no wider type is needed.
def avgDown : Fragment<(args $a, $b), (add (and $a, $b), (shr (xor $a, $b), 1)), "down">;
def avgUp : Fragment<(args $a, $b), (sub (or $a, $b), (shr (xor $a, $b), 1)), "up">;

multiclass ValueBuiltins<Dialect dialect, list<Loop> shapes> {
  let Attributes = ["const"] in {
    def : Builtin<dialect, "avg_{Op}", "The mean of a and b, rounded {Op}, without overflow."> {
      let For = [Each<Op, [avgUp, avgDown]>, Each<T, dialect.Integers>] # shapes;
      let Returns = V;
      let Takes = (args V:$a, V:$b);
      let Lowering = (Op $a, $b);
    }
    foreach end = ["leading", "trailing"] in {
      defvar letter = !substr(end, 0, 1);
      def : Builtin<dialect, "c" # letter # "z", "Counts " # end # " zero bits; all, for 0."> {
        let For = [Each<T, dialect.Integers>] # shapes;
        let Returns = V;
        let Takes = (args V:$x);
        let Lowering = (Call<"ct" # letter # "z"> $x, 0);
      }
    }
    def : Builtin<dialect, "is_constant", "Whether the compiler knows x, after inlining."> {
      let For = [Each<T, dialect.Elements>] # shapes;
      let Returns = Bool;
      let Takes = (args V:$x);
      let Lowering = (Call<"is.constant"> $x);
    }
  }
}

foreach dialect = Dialects in
  defm : ValueBuiltins<dialect, dialect.Vectors>;
foreach dialect = FixedDialects in
  defm : ValueBuiltins<dialect, [Let<V, T>]>;

def : MaskQuery<SveDialect, "is_constant", "Whether the compiler knows the mask, after inlining.",
                Bool, (Call<"is.constant"> $mask)> {
  let For = ByteLanes;
}
