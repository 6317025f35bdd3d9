// The AES, SHA and SM extensions.

class CryptoInsn<string name> : Call<"aarch64.crypto." # name>;

// The intrinsic hands its operands to the instruction of its name.
class Crypto<string name, Term element, dag operands, string summary>
    : Neon<"v" # name # "q_{T}", [element], [Q], summary> {
  let Takes = (args Group<"", operands>:$operands);
  let Lowering = (CryptoInsn<name> $operands);
}

defvar TwoVectors = (args V:$a, V:$b);
defvar ThreeVectors = (args V:$a, V:$b, V:$c);

let Requires = Feature<"aes"> in {
  def : Crypto<"aese", u8, (args V:$data, V:$key), "Do a round of AES encryption.">;
  def : Crypto<"aesd", u8, (args V:$data, V:$key), "Do a round of AES decryption.">;
  def : Crypto<"aesmc", u8, (args V:$data), "Mix the columns of an AES state.">;
  def : Crypto<"aesimc", u8, (args V:$data), "Unmix the columns of an AES state.">;

  def : Family<"vmull_p64", "Multiply polynomials, without carries."> {
    let Returns = p128;
    let Takes = (args p64:$a, p64:$b);
    let Lowering = (bitcast p128, (Insn<"pmull64", Vec<u8, Q>> $a, $b));
  }
  def : Neon<"vmull_high_{T}", [p64], [Q], "Multiply the upper polynomials, without carries."> {
    let Returns = p128;
    let Takes = TwoVectors;
    let Lowering = (bitcast p128, (Insn<"pmull64", Vec<u8, Q>> (extract $a, 1), (extract $b, 1)));
  }
}

let Requires = Feature<"sha2"> in {
  foreach f = [["c", "choice"], ["p", "parity"], ["m", "majority"]] in
    def : Crypto<"sha1" # f[0], u32, (args V:$abcd, u32:$e, V:$wk),
                 "Do four rounds of SHA-1 with the " # f[1] # " function.">;
  def : Unary<"vsha1h_{T}", [u32], [Single], CryptoInsn<"sha1h">, "Rotate SHA-1's word e.">;
  def : Crypto<"sha1su0", u32, ThreeVectors, "Begin to update a SHA-1 schedule.">;
  def : Crypto<"sha1su1", u32, TwoVectors, "Finish updating a SHA-1 schedule.">;
  def : Crypto<"sha256h", u32, ThreeVectors, "Update the first half of a SHA-256 hash.">;
  def : Crypto<"sha256h2", u32, ThreeVectors, "Update the second half of a SHA-256 hash.">;
  def : Crypto<"sha256su0", u32, TwoVectors, "Begin to update a SHA-256 schedule.">;
  def : Crypto<"sha256su1", u32, ThreeVectors, "Finish updating a SHA-256 schedule.">;
}

let Requires = Feature<"sha3"> in {
  def : Crypto<"sha512h", u64, ThreeVectors, "Do the first part of a SHA-512 hash update.">;
  def : Crypto<"sha512h2", u64, ThreeVectors, "Do the second part of a SHA-512 hash update.">;
  def : Crypto<"sha512su0", u64, TwoVectors, "Begin to update a SHA-512 schedule.">;
  def : Crypto<"sha512su1", u64, ThreeVectors, "Finish updating a SHA-512 schedule.">;
  def : Crypto<"rax1", u64, TwoVectors, "Rotate b left by one bit, and xor it with a.">;
  def : Crypto<"xar", u64, (args V:$a, V:$b, LeftShift<u64>:$n), "Rotate a ^ b right by n bits.">;
  def : Ternary<"veor3q_{T}", Ints, [Q], CryptoInsn<"eor3{T.Sign}">, "Compute a ^ b ^ c.">;
  def : Ternary<"vbcaxq_{T}", Ints, [Q], CryptoInsn<"bcax{T.Sign}">, "Compute a ^ (b & ~c).">;
}

let Requires = Feature<"sm4"> in {
  def : Crypto<"sm3ss1", u32, ThreeVectors, "Compute SM3's SS1.">;
  foreach step = ["1a", "1b", "2a", "2b"] in
    def : Crypto<"sm3tt" # step, u32, !con(ThreeVectors, (args LaneOf<V>:$lane)),
                 "Do SM3's step TT" # !toupper(step) # ".">;
  def : Crypto<"sm3partw1", u32, ThreeVectors, "Begin to expand an SM3 message.">;
  def : Crypto<"sm3partw2", u32, ThreeVectors, "Finish expanding an SM3 message.">;
  def : Crypto<"sm4e", u32, TwoVectors, "Do four rounds of SM4.">;
  def : Crypto<"sm4ekey", u32, TwoVectors, "Derive four SM4 round keys.">;
}
