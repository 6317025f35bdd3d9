// Prefetches. A level is the cache to fill, or 0 for data that is used once.

def Hint : Group<"", (args Imm<Int, (between 0, 1)>:$rw, Imm<Int, (between 0, 3)>:$level)>;

// LLVM counts the caches from the outside in.
def llvmHint : Fragment<(args $rw, $level), (args $rw, (and (sub 4, $level), 3), 1)>;
// (prefetchIf bool, operands of llvm.prefetch)
def prefetchIf : Native<"spmdPrefetchIf">;
def prefetchLanes : Fragment<(args $base, $index, $hint, $bools), (forEach N:$i,
    (prefetchIf (extract $bools, $i), (advance $base, (extract $index, $i)), (llvmHint $hint)))>;

class Prefetch<Dialect dialect, string what> : Builtin<dialect, "prefetch", "Prefetches " # what> {
  let Returns = Void;
}

def : Prefetch<FixedAccesses, "one address."> {
  let Takes = (args Ptr<Const<Void>>:$p, Hint:$hint);
  let Lowering = (Call<"prefetch"> $p, (llvmHint $hint));
}

let For = [Each<T, FixedAccesses.Elements>, Each<I, WideIndices>] # FixedAccesses.Vectors
          # FixedAccesses.Masks in {
  def : Prefetch<FixedAccesses, "base[index] for each lane."> {
    let Takes = (args Source:$base, Vec<I, N>:$index, Hint:$hint);
    let Lowering = (prefetchLanes $base, $index, $hint, (not (zero Vec<Bool, N>)));
  }
  def : Prefetch<FixedAccesses, "base[index] for each lane that is on."> {
    let Takes = (args Source:$base, Vec<I, N>:$index, M:$mask, Hint:$hint);
    let Lowering = (prefetchLanes $base, $index, $hint, (on $mask));
  }
}

def SizeLetter : Axis;
def Extension : Axis; // How 32-bit indices grow.

// SVE's operand has the store in bit 3, the cache from 0 in bits 1 and 2, and
// "used once" in bit 0.
def sveHint : Fragment<(args $rw, $level),
    (or (shl $rw, 3), (select (eq $level, 0), 1, (shl (sub $level, 1), 1)))>;
def svePrefetch : Fragment<(args $base, $index, $hint, $bools),
    (Call<"aarch64.sve.prf{SizeLetter}.gather.{Extension}index">
        $bools, $base, $index, (sveHint $hint))>;

let Requires = SveDialect.IndexingRequires,
    For = [Each<T, SveDialect.Elements>, Each<I, WideIndices>,
           Let<SizeLetter, If<(eq (bitsIn T), 32), Word<"w">, Field<T, "Size">>>,
           Let<Extension, If<(eq (bitsIn I), 64), Word<"">, Word<"{I.Sign}xtw.">>>] in {
  def : Prefetch<SveDialect, "base[index] for each lane."> {
    let Takes = (args Source:$base, SveOf<I>:$index, Hint:$hint);
    let Lowering = (svePrefetch $base, $index, $hint, (not (zero SvPred<I>)));
  }
  def : Prefetch<SveDialect, "base[index] for each lane that is on."> {
    let Takes = (args Source:$base, SveOf<I>:$index, SveMask<I>:$mask, Hint:$hint);
    let Lowering = (svePrefetch $base, $index, $hint, $mask);
  }
}
