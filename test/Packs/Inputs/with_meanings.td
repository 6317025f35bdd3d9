// A pack that brings the meanings of its own instructions.

include "lanes/Meanings.td"

def : Library<"with_meanings"> { let Triples = ["aarch64-linux-gnu", "x86_64-linux-gnu"]; }

class OfWords<string name, dag lowering> : Family<name, "Combine two words."> {
  let Returns = u32;
  let Takes = (args u32:$a, u32:$b);
  let Lowering = lowering;
}

def : OfWords<"checksum", (Call<"aarch64.crc32cw"> $a, $b)> { let Requires = Feature<"crc">; }
def : Meaning<"aarch64.crc32cw"> {
  let Returns = u32;
  let Takes = (args u32:$sum, u32:$word);
  let Lowering = (repeat 32:$bit, (xor $sum, $word):$rest,
                         (xor (shr $rest, 1), (select (eq (and $rest, 1), 0), 0, 0x82f63b78)));
  let Variants = [On<AllOf<[Arch<"x86_64">, Feature<"crc32">]>,
                     (Call<"x86.sse42.crc32.32.32"> $sum, $word)>];
}

def : OfWords<"quotient", (Asm<"udiv ${0:w}, ${1:w}, ${2:w}", "=r,r,r"> $a, $b)>;
def : AsmMeaning<"udiv ${0:w}, ${1:w}, ${2:w}"> {
  let Returns = u32;
  let Takes = (args u32:$a, u32:$b);
  let Lowering = (when (eq $b, 0), $b, (div $a, $b));
}

// Its instruction has a built-in meaning.
def : OfWords<"capped_sum", (Call<"aarch64.neon.uqadd"> $a, $b)>;

def : OfWords<"other_checksum", (Call<"aarch64.crc32w"> $a, $b)>;
def : OfWords<"negated_product", (Asm<"msub ${0:w}, ${1:w}, ${2:w}, wzr", "=r,r,r"> $a, $b)>;
