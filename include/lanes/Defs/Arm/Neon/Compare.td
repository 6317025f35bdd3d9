// Comparisons of integers. Those of floats are in FloatCommon.td.

defvar Equatable = Ints # [p8, p64];
def : Comparison<"ceq", Equatable, VectorsAndScalar64, Test<eq>, "a == b">;
def : ZeroComparison<"ceq", Equatable, VectorsAndScalar64, eq, "==">;

foreach r = Orderings in {
  def : Comparison<r.Name, Ints, VectorsAndScalar64, Test<r.Holds>, "a " # r.Sign # " b">;
  def : ZeroComparison<r.Name, SignedInts, VectorsAndScalar64, r.Holds, r.Sign>;
}

def : Comparison<"tst", Ints # Polys, VectorsAndScalar64, Of2<(Test<ne> (and $x, $y), 0)>,
                 "a & b is not zero">;
