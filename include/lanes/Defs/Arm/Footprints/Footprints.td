// The bytes that Arm's loads and stores touch, for the sanitizers.

include "lanes/Meanings.td"

def : Library<"arm_footprints"> {
  let Scalars = "{Self.Acle}";
  let ClosedFragments = true;
}

// (touches direction, address, mask, size, fields, part, period): each active lane has `fields`
// elements of `size` bytes. Lanes follow one another from `address`, unless it is a vector. The
// fields belong to consecutive vectors of the result or the operands, from number `part` on.
// A result with a `period` repeats its first so many bytes.
def touches : Native<"touches">;
def Reads : Count<0>;
def Writes : Count<1>;
// In place of a part: ZA and ZT0, for which MSan has no shadow, and the instructions that it knows.
def HiddenState : Count<-1>;
def KnownToMSan : Count<-2>;

def touchesBytes : Fragment<(args $direction, $address, $size, $part),
    (touches $direction, $address, (zero Bool), $size, 1, $part, 0)>;

// It is chosen by its name and its IR signature, as a meaning is, and integers stand for floats.
class Footprint<string name, list<Loop> loops, Term returns, dag operands, dag touched>
    : MeaningOfName<"footprint llvm.aarch64." # name> {
  let For = loops;
  let Returns = returns;
  let Takes = operands;
  let Lowering = !if(!eq(returns, Void), touched, (seq touched, (undef Result)));
}

class BytesIn<Term element> : Eval<(div (bitsIn element), 8)>;
def Address : Ptr<u8>;
def Vectors : If<(eq N, 2), Group<"", (args V:$v0, V:$v1)>,
                 If<(eq N, 3), Group<"", (args V:$v0, V:$v1, V:$v2)>,
                    Group<"", (args V:$v0, V:$v1, V:$v2, V:$v3)>>>;

include "lanes/Defs/Arm/Footprints/Neon.td"
include "lanes/Defs/Arm/Footprints/Sve.td"
include "lanes/Defs/Arm/Footprints/Sme.td"
