// The shapes of families that work on several vectors at once.

include "lanes/Defs/Arm/Sve/Multi/Operands.td"

// A predicate-as-counter: it holds a number of active lanes, not a bit for each.
def SvCount : Opaque<"svcount_t", "target(\"aarch64.svcount\")">;

// A streaming family that gives N vectors of T.
class MultiFamily<string pattern, list<Term> elements, string summary, list<Loop> loops = []>
    : SveFamily<pattern, elements, summary, [EachGroupSize] # loops> {
  let Requires = Sme2Only;
  let Returns = Vectors<T>;
}

class MultiUnary<string stem, list<Term> elements, string intrinsic, string summary>
    : MultiFamily<"sv" # stem # "[_{T}_x{N}]", elements, summary> {
  let Takes = (args Result:$zn);
  let Lowering = (SveCall<intrinsic # ".x{N}"> (spread $zn));
}

// Here `intrinsic` is a whole name under llvm.aarch64, and `group` goes before N.
class MultiBinary<string stem, list<Term> elements, string intrinsic, string verb,
                  Term second = T, string group = "x">
    : MultiFamily<"sv" # stem # "[{Pairing}_{T}_x{N}]", elements,
                  verb # ", given {N} vectors and {Pairing.Means}.", [EachPartner]> {
  let Takes = (args Result:$zdn, Partners<second>:$zm);
  let Lowering = (Call<"aarch64." # intrinsic # "{Pairing.InLLVM}." # group # "{N}">
                      (spread $zdn), (spread $zm));
}

// A family for each size of lane, which its name gives as in _b16 or _c16.
class BySize<string pattern, string summary, list<Loop> loops = []>
    : SveFamily<pattern, UnsignedInts, summary, loops # [OfLanesT]>;
