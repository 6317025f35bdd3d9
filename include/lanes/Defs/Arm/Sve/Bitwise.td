// Logic, and operations on the bits within a lane.

let Outer = [Each<Op, [Phrase<"and", "op1 & op2">, Phrase<"orr", "op1 | op2">,
                       Phrase<"eor", "op1 ^ op2">, Phrase<"bic", "op1 & ~op2">]>] in
def : Arithmetic<"{Op}", Ints, "{Op}", "Compute {Op.Means}.">;

def : PredicatedUnary<"not", Ints, "not", "Invert every bit.">;
def : PredicatedUnary<"cnot", Ints, "cnot", "Give 1 for a lane that is zero, and 0 otherwise.">;

def : PredicatedUnary<"cls", SignedInts, "cls", "Count the leading sign bits.", Unsigned<T>>;
def : PredicatedUnary<"clz", Ints, "clz", "Count the leading zeros.", Unsigned<T>>;
def : PredicatedUnary<"cnt", SveData, "cnt", "Count the set bits.", Unsigned<T>>;
def : PredicatedUnary<"rbit", Ints, "rbit", "Reverse the bits of each lane.">;

// These treat a lane as several smaller pieces U.
class OnPieces<string stem, string intrinsic, string summary>
    : PredicatedUnary<stem # "{Letter}", WideInts, intrinsic # "{Letter}", summary> {
  let Outer = [Each<U, [u8, u16, u32]>, Let<Letter, SizeLetter<U>>];
  let Inner = [Where<(lt (bitsIn U), (bitsIn T))>];
}
def : OnPieces<"rev", "rev", "Reverse the {U.Bits}-bit pieces of each lane.">;
def : OnPieces<"ext", "{Sign}xt", "Extend the low {U.Bits} bits of each lane.">;

let Requires = Sve2OrSme in {
  let Outer = [Each<Op, [Phrase<"eor3", "op1 ^ op2 ^ op3">,
                         Phrase<"bcax", "op1 ^ (op2 & ~op3)">,
                         Phrase<"bsl", "(op1 & op3) | (op2 & ~op3)">,
                         Phrase<"bsl1n", "(~op1 & op3) | (op2 & ~op3)">,
                         Phrase<"bsl2n", "(op1 & op3) | (~op2 & ~op3)">,
                         Phrase<"nbsl", "~((op1 & op3) | (op2 & ~op3))">]>] in
  def : Ternary<"{Op}", Ints, "{Op}", "Compute {Op.Means}.">;

  def : Ternary<"eorbt", Ints, "eorbt",
                "Set the even lanes of op1 to those of op2 ^ the odd lanes of op3.">;
  def : Ternary<"eortb", Ints, "eortb",
                "Set the odd lanes of op1 to those of op2 ^ the even lanes of op3.">;
}

let Requires = EitherMode<[HasSve, Feature<"sve-bitperm">], [HasSme, Feature<"ssve-bitperm">]> in {
  def : Binary<"bdep", UnsignedInts, "bdep.x", "Scatter the low bits of op1 to where op2 is set.">;
  def : Binary<"bext", UnsignedInts, "bext.x", "Gather the bits of op1 where op2 is set.">;
  def : Binary<"bgrp", UnsignedInts, "bgrp.x",
               "Group the bits of op1 where op2 is set below the others.">;
}
