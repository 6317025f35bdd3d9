// AES, SHA-3, SM4 and the polynomial products that go with them.

def SveAes : EitherMode<[HasSve, Feature<"sve-aes">], [HasSme, Feature<"ssve-aes">]>;

let Requires = SveAes in {
  def : VectorBinary<"aese", [u8], "aese", "Run one round of AES encryption.">;
  def : VectorBinary<"aesd", [u8], "aesd", "Run one round of AES decryption.">;
  def : Unary<"aesmc", [u8], "aesmc", "Mix the columns of an AES state.">;
  def : Unary<"aesimc", [u8], "aesimc", "Undo the mixing of an AES state's columns.">;
}

def HasSveSha3 : Feature<"sve-sha3">;
let Requires = EitherMode<[HasSve, HasSveSha3], [Feature<"sme2p1">, HasSveSha3]> in
def : VectorBinary<"rax1", [s64, u64], "rax1", "Compute op1 ^ (op2 rotated left by one bit).">;

let Requires = OutsideStreaming<[HasSve, Feature<"sve-sm4">]> in {
  def : VectorBinary<"sm4e", [u32], "sm4e", "Run four rounds of SM4.">;
  def : VectorBinary<"sm4ekey", [u32], "sm4ekey", "Make the next four round keys of SM4.">;
}

let Requires = Sve2OrSme in {
  def : Binary<"pmul", [u8], "pmul", "Multiply as polynomials, and keep the low half.">;

  defvar PolynomialProduct = "Multiply the {Side.Means} lanes as polynomials, into ";
  let Outer = [EachSide] in {
    def : Binary<"pmull{Side}_pair", [u8, u32, u64], "pmull{Side}.pair",
                 PolynomialProduct # "pairs of lanes."> {
      let Requires = If<(is T, u64), SveAes, Sve2OrSme>;
    }
    def : Binary<"pmull{Side}", [u16, u64], "", PolynomialProduct # "wide lanes.", Narrow<T>> {
      let Lowering = (bitcast Result, (SveCall<"pmull{Side}.pair", Sv<Narrow<T>>>
                                           $op1, (splat $op1, $op2)));
    }
  }
}
