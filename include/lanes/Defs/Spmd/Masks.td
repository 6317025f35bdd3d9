// Questions about a mask, and claims about one.

def allOn : Fragment<(args $mask), (Call<"vector.reduce.and", Bool> (on $mask)), "all">;
def anyOn : Fragment<(args $mask), (Call<"vector.reduce.or", Bool> (on $mask)), "any">;
def noneOn : Fragment<(args $mask), (not (anyOn $mask)), "none">;

def assume : Fragment<(args $holds), (Call<"assume"> $holds), "assume">;
def trapUnless : Fragment<(args $holds), (Native<"spmdTrapUnless"> $holds), "assert">;

class MaskQuery<Dialect dialect, string name, string summary, Term returns, dag lowering>
    : Builtin<dialect, name, summary> {
  let Returns = returns;
  let Takes = (args M:$mask);
  let Lowering = lowering;
  let Attributes = ["const"];
}

defvar WhetherOn = "Whether {Op} of the lanes are on.";
def IfNot : If<(is "{Op}", "assert"), Word<"it traps">, Word<"anything may happen">>;
defvar Claim = "Claims that a condition holds, in every lane. If not, {IfNot}.";
defvar MaskedClaim = "Claims that a condition holds in the lanes that are on. If not, {IfNot}.";

foreach dialect = FixedDialects in {
  defvar masks = [Each<T, dialect.Integers>] # dialect.Vectors # [Let<M, V>];

  let For = [Each<Op, [allOn, anyOn, noneOn]>] # masks in
    def : MaskQuery<dialect, "{Op}", WhetherOn, Bool, (Op $mask)>;
  let For = masks in
    def : MaskQuery<dialect, "movmsk", "Bit i is set if lane i is on.", dialect.UInt64,
                    (convert u64, (bitcast Opaque<"bits", "i{N}">, (on $mask)))>;

  let Returns = Void in {
    def : Builtin<dialect, "{Op}", Claim> {
      let For = [Each<Op, [assume, trapUnless]>, Each<T, dialect.Integers # [Bool]>];
      let Takes = (args T:$condition);
      let Lowering = (Op (on $condition));
    }
    def : Builtin<dialect, "{Op}", Claim> {
      let For = [Each<Op, [assume, trapUnless]>] # masks;
      let Takes = (args M:$condition);
      let Lowering = (Op (allOn $condition));
    }
    def : Builtin<dialect, "{Op}", MaskedClaim> {
      let For = [Each<Op, [assume, trapUnless]>] # masks;
      let Takes = (args M:$condition, M:$mask);
      let Lowering = (Op (allOn (or (on $condition), (not (on $mask)))));
    }
  }
}

// An svbool_t does not say how wide its lanes are. Where that matters a suffix
// does, as in the ACLE, and without one they are bytes.
defvar ByteLanes = [Let<T, u8>, Let<M, SveMask<T>>];
defvar SizedLanes = [Each<T, UnsignedInts>, Let<M, SveMask<T>>];

def : MaskQuery<SveDialect, "{Op}", WhetherOn, Bool, (Op $mask)> {
  let For = [Each<Op, [anyOn, noneOn]>] # ByteLanes;
}

def Positions : Opaque<"positions", "<vscale x {M.Lanes} x i64>">;
def firstBits : Fragment<(args $mask), (seq
    (Call<"stepvector", Positions>):$lane,
    (Call<"vector.reduce.or", u64>
        (select (and $mask, (lt $lane, 64)), (shl 1, (and $lane, 63)), 0)))>;

foreach sized = [false, true] in
  let For = !if(sized, SizedLanes, ByteLanes) in {
    defvar suffix = !if(sized, "_b{T.Bits}", "");
    def : MaskQuery<SveDialect, "all" # suffix, "Whether all of the lanes are on.", Bool,
                    (allOn $mask)>;
    def : MaskQuery<SveDialect, "movmsk" # suffix,
                    "Bit i is set if lane i is on, for the first 64 lanes.", u64,
                    (firstBits $mask)>;
  }

def : Builtin<SveDialect, "{Op}", MaskedClaim> {
  let For = [Each<Op, [assume, trapUnless]>] # ByteLanes;
  let Returns = Void;
  let Takes = (args M:$condition, M:$mask);
  let Lowering = (Op (noneOn (and $mask, (not $condition))));
}
