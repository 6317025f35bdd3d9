// The cache policy of a memory operation. Its bits mean:
//
//   gfx6 to gfx9   1 glc, 2 slc, and 16 scc from gfx90a (sc0, nt and sc1 from gfx942)
//   gfx10, gfx11   1 glc, 2 slc, 4 dlc
//   gfx12          7 temporal hint, 24 scope, and 32 nv from gfx1250

defvar Glc = 1;
defvar Slc = 2;
defvar Dlc = 4;
defvar Scc = 16;
defvar Hint = 7;
defvar Scope = 24;
defvar NonVolatile = 32;
// The rest are for the compiler, and are not encoded.
defvar Swizzle = 8;
defvar SwizzleGfx12 = 64;
defvar IsVolatile = 0x80000000;

// What a kind of access may not set, the masks that its hint may be made of, and the GPUs on
// which LLVM encodes its scc and dlc.
class Access<int forbidden, list<int> hints> {
  int Forbidden = forbidden;
  list<int> Hints = hints;
  Term HasScc = Gfx90a;
  Term HasDlc = Until<Gfx10, Gfx12>;
}
def Loading : Access<0, [3, 5, 6]>; // Hint 7 is reserved.
def Storing : Access<0, [Hint]>;
// The lowest bit says whether the old value is returned, which the compiler decides.
class Update : Access<Glc, [6]>;
def Updating : Update;
let HasDlc = Until<Gfx11, Gfx12> in {
  def UpdatingBuffer : Update;
  def UpdatingBufferFloat : Update { let HasScc = Gfx942; }
}
def ScalarLoading : Access<!or(Slc, Scc), [3]>;

class CachePolicy<Access access, int extra = 0, int extraGfx12 = extra, Term t = Int>
    : Encoded<t, (oneOf)> {
  defvar Permitted = !xor(-1, access.Forbidden);
  defvar Base = !or(Glc, Slc, extra);
  defvar Gfx12Bits = !or(Scope, extraGfx12);
  let Allowed = (oneOf
      (onlyIf NoneOf<[access.HasScc, access.HasDlc, Gfx12]>, (anyBitsOf !and(Permitted, Base))),
      (onlyIf access.HasScc, (anyBitsOf !and(Permitted, !or(Base, Scc)))),
      (onlyIf access.HasDlc, (anyBitsOf !and(Permitted, !or(Base, Dlc)))),
      !foldl((onlyIf Until<Gfx12, Gfx1250>), access.Hints, sets, hint,
             !con(sets, (onlyIf (anyBitsOf !or(hint, Gfx12Bits))))),
      !foldl((onlyIf Gfx1250), access.Hints, sets, hint,
             !con(sets, (onlyIf (anyBitsOf !or(hint, Gfx12Bits, NonVolatile))))));
}

class BufferPolicy<Access access>
    : CachePolicy<access, !or(Swizzle, IsVolatile), !or(SwizzleGfx12, IsVolatile)>;
