// AES and SM4.

//===--- Substitution tables, computed from their fields ---===//

class ByteRotation<int byte, int n> { int Value = !and(!or(!shl(byte, n), !srl(byte, !sub(8, n))), 255); }
// The sum of `byte` rotated left by each of `amounts`, and of `offset`.
class Affine<int byte, list<int> amounts, int offset> {
  int Value = !foldl(offset, amounts, sum, n, !xor(sum, ByteRotation<byte, n>.Value));
}

// The inverse of each byte, in the field where `powers` are those of a generator.
class Inverses<list<int> powers> {
  list<int> Value = [0] # !foreach(byte, !range(1, 256),
      powers[!sub(255, !head(!filter(i, !range(255), !eq(powers[i], byte))))]);
}
class TimesX<int byte, int modulus> { int Value = !xor(!shl(byte, 1), !mul(!srl(byte, 7), modulus)); }

// x + 1 generates the field of AES, and x that of SM4.
defvar AesInverses = Inverses<!foldl([1], !range(255), powers, i,
                                     powers # [!xor(powers[i], TimesX<powers[i], 0x11b>.Value)])>.Value;
defvar Sm4Inverses = Inverses<!foldl([1], !range(255), powers, i,
                                     powers # [TimesX<powers[i], 0x1f5>.Value])>.Value;

defvar AesBox = !foreach(byte, AesInverses, Affine<byte, [0, 1, 2, 3, 4], 0x63>.Value);
defvar AesInverseBox = !foreach(byte, !range(256), AesInverses[Affine<byte, [1, 3, 6], 0x05>.Value]);

class Sm4Affine<int byte> : Affine<byte, [0, 1, 3, 6, 7], 0xd3>;
defvar Sm4Box = !foreach(byte, !range(256), Sm4Affine<Sm4Inverses[Sm4Affine<byte>.Value]>.Value);

//===--- AES: each four bytes are a column ---===//

// Row r moves by r times $y columns.
def shiftRows : Of2<(seq (places $x):$i, (shuffle $x, (and (add $i, (mul (and $i, 3), (mul $y, 4))), 15)))>;
def rotateColumns : Of2<(seq (places $x):$i, (shuffle $x, (or (and $i, -4), (and (add $i, $y), 3))))>;
def timesTwo : Of1<(xor (shl $x, 1), (and (mask $x, (lt (asSigned $x), 0)), 0x1b))>;

def mixColumns : Of1<
    (seq (rotateColumns $x, 1):$next, (xor $x, $next):$pair,
         (xor (xor (timesTwo $pair), $next), (rotateColumns $pair, 2)))>;
// The inverse matrix is the forward one times a much simpler one.
def unmixColumns : Of1<(mixColumns (xor $x, (timesTwo (timesTwo (xor $x, (rotateColumns $x, 2))))))>;

// x86 adds its key last, so it gets none.
class X86Round<string name> : Of1<
    (seq Vec<u64, Q>:$state, (bitcast $x, (call "x86.aesni." # name, $state, (bitcast $state, $x), (zero $state))))>;
class Aes<string name, dag operands, dag generic, dag x86> : Crypto<name, u8, operands, generic> {
  let Variants = [On<X86With<"aes">, x86>];
}

def : Aes<"aese", (args V:$data, V:$key), (lookUp u8, (shiftRows (xor $data, $key), 1), AesBox),
          (X86Round<"aesenclast"> (xor $data, $key))>;
def : Aes<"aesd", (args V:$data, V:$key), (lookUp u8, (shiftRows (xor $data, $key), -1), AesInverseBox),
          (X86Round<"aesdeclast"> (xor $data, $key))>;
def : Aes<"aesmc", (args V:$data), (mixColumns $data),
          (X86Round<"aesenc"> (X86Round<"aesdeclast"> $data))>;
def : Aes<"aesimc", (args V:$data), (unmixColumns $data),
          (X86Round<"aesdec"> (X86Round<"aesenclast"> $data))>;

//===--- SM4 ---===//

// The lanes of $x from the second, then the number $y.
def shiftIn : Of2<(shuffle $x, (splat $x, $y), (add (places $x), 1))>;
// The sum of $x rotated left by each of `amounts`.
class Rotations<list<int> amounts> : Of1<
    (seq !foldl((rotateLeft $x, !head(amounts)), !tail(amounts), sum, n, (xor sum, (rotateLeft $x, n))))>;

class Sm4Rounds<string name, list<int> diffusion> : Crypto<name, u32, (args V:$words, V:$keys),
    (repeat 4:$round, (same $words):$x,
            (seq (xor (xor (extract $x, 1), (extract $x, 2)), (xor (extract $x, 3), (extract $keys, $round))):$mixed,
                 (bitcast u32, (lookUp u8, (viewAs u8, $mixed), Sm4Box)):$substituted,
                 (shiftIn $x, (xor (extract $x, 0), (Rotations<diffusion> $substituted)))))>;
def : Sm4Rounds<"sm4e", [0, 2, 10, 18, 24]>;
def : Sm4Rounds<"sm4ekey", [0, 13, 23]>;
