// Logic, bit counts and polynomial addition.

def : Binary<"vand{S}_{T}", Ints, Vectors, and, "Compute a & b.">;
def : Binary<"vorr{S}_{T}", Ints, Vectors, or, "Compute a | b.">;
def : Binary<"veor{S}_{T}", Ints, Vectors, xor, "Compute a ^ b.">;
def : Binary<"vbic{S}_{T}", Ints, Vectors, Of2<(and $x, (not $y))>, "Compute a & ~b.">;
def : Binary<"vorn{S}_{T}", Ints, Vectors, Of2<(or $x, (not $y))>, "Compute a | ~b.">;
def : Unary<"vmvn{S}_{T}", Ints8To32 # [p8], Vectors, not, "Compute ~a.">;

def : Neon<"vbsl{S}_{T}", Movable, Vectors,
           "Take the bits of b where those of a are set, and elsewhere the bits of c."> {
  let Takes = (args Unsigned<V>:$a, V:$b, V:$c);
  let Lowering = (bitcast V, (blend $a, (bitcast $a, $b), (bitcast $a, $c)));
}

def : Unary<"vclz{S}_{T}", Ints8To32, Vectors, Of1<(Call<"ctlz"> $x, 0)>, "Count leading zeros.">;
let Returns = Signed<V> in
def : Unary<"vcls{S}_{T}", Ints8To32, Vectors, Insn<"cls">,
            "Count the bits after the sign that equal it.">;
def : Unary<"vcnt{S}_{T}", [s8, u8, p8], Vectors, Call<"ctpop">, "Count the bits that are set.">;
def : Unary<"vrbit{S}_{T}", [s8, u8, p8], Vectors, Call<"bitreverse">,
            "Reverse the bits of each byte.">;

def : Binary<"vadd{S}_{T}", Polys, Vectors, xor, "Add polynomials.">;
def : Binary<"vaddq_{T}", [p128], [Single],
             Of2<(bitcast T, (xor (bitcast Vec<u8, Q>, $x), (bitcast Vec<u8, Q>, $y)))>,
             "Add polynomials.">;
