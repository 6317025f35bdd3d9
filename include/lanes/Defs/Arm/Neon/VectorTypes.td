// The typedefs of the 64- and 128-bit vectors of `elements`, and of their tuples.

include "lanes/Defs/Arm/Headers.td"

class VectorTypes<list<Term> elements, string attribute> {
  list<Loop> Vectors = [Each<T, elements>, Each<W, [D, Q]>, Let<V, Vec<T, W>>];
  list<Lines> Text = [
    Lines<"typedef __attribute__((" # attribute #
          "({V.Lanes}))) {T.Acle} {V.Spelling};", Vectors>,
    Lines<"typedef struct {U.Spelling} { {V.Spelling} val[{N}]; } {U.Spelling};",
          Vectors # [Each<N, [x2, x3, x4]>, Let<U, Tuple<V, N>>]>];
}
