// The typedefs of the 64- and 128-bit vectors of `elements`, and of their tuples.

include "lanes/Defs/Arm/Headers.td"

class VectorsOf<list<Term> elements> {
  list<Loop> Loops = [Each<T, elements>, Each<W, [D, Q]>, Let<V, Vec<T, W>>];
}

class VectorTypedefs<list<Term> elements, string attribute, string element = "{T.Acle}">
    : Lines<"typedef __attribute__((" # attribute # ")) " # element # " {V.Spelling};",
            VectorsOf<elements>.Loops>;

// On another processor Clang's attributes take only some elements, and it cannot mangle
// all that they take. `elsewhere` has the typedefs that serve there.
class VectorTypes<list<Term> elements, string attribute, list<Lines> elsewhere> {
  list<Loop> Vectors = VectorsOf<elements>.Loops;
  list<Lines> Text = [Lines<"#if defined __LANES_NATIVE__ && !defined __ARM_PCS_AAPCS64">] #
    elsewhere # [
    Lines<"#else">,
    VectorTypedefs<elements, attribute # "({V.Lanes})">,
    Lines<"#endif">,
    Lines<"typedef struct {U.Spelling} { {V.Spelling} val[{N}]; } {U.Spelling};",
          Vectors # [Each<N, [x2, x3, x4]>, Let<U, Tuple<V, N>>]>];
}
