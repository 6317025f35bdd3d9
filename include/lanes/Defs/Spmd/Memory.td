// Masked accesses. Each becomes an llvm.masked.* call, marked for the pass that
// picks a cheaper access after inlining.

def IndexIsNarrow : Axis;

// `where` is one pointer to consecutive elements, or a vector of pointers or of
// addresses. Only indices that the caller gave in 32 bits are taken not to wrap.
def read : Native<"spmdRead">;   // (read where, bools, passthru, isNarrow)
def write : Native<"spmdWrite">; // (write where, value, bools, isNarrow, mayBlend)
// (lanesFor V, x): as many lanes as V has, from a vector or the parts of a tuple.
def lanesFor : Native<"spmdLanesFor">;

class Access<AccessDialect dialect, string name, string summary, list<Loop> loops>
    : Builtin<dialect, name, summary> {
  let For = [Each<T, dialect.Elements>] # dialect.Vectors # dialect.Masks # loops;
}

class Reader<AccessDialect dialect, string name, string summary, list<Loop> loops, dag from,
             dag where, dag isNarrow = (same 0)>
    : Access<dialect, name, summary, loops> {
  let Returns = V;
  let Takes = !con(from, (args M:$mask, V:$passthru));
  let Lowering = (read where, (on $mask), $passthru, isNarrow);
}

class Writer<AccessDialect dialect, string name, string summary, list<Loop> loops, dag to,
             dag where, dag isNarrow = (same 0), bit mayBlend = false> : Access<dialect, name, summary, loops> {
  let Returns = Void;
  let Takes = !con(to, (args V:$value, M:$mask));
  let Lowering = (write where, $value, (on $mask), isNarrow, mayBlend);
}

defvar Source = Ptr<Const<T>>;
defvar Target = Ptr<T>;
defvar Indexed = (advance $base, (lanesFor V, $index));
defvar IsNarrow = (same IndexIsNarrow);

foreach dialect = [FixedAccesses, SveDialect] in {
  defvar indices = [Each<I, dialect.Indices>, Let<IndexIsNarrow, Eval<(eq (bitsIn I), 32)>>]
                   # dialect.IndexVectors;
  defvar addresses = [Let<I, u64>] # dialect.IndexVectors;

  def : Reader<dialect, "load", "Loads p[i] in each lane i that is on.",
               [], (args Source:$p), (same $p)>;
  def : Writer<dialect, "store", "Stores to p[i] from each lane i that is on.",
               [], (args Target:$p), (same $p)>;
  def : Writer<dialect, "store_blend",
               "As lanes_store, but may read and write back the lanes that are off.",
               [], (args Target:$p), (same $p), mayBlend = true>;

  let Requires = dialect.IndexingRequires in {
    def : Reader<dialect, "gather", "Loads base[index] in each lane that is on.",
                 indices, (args Source:$base, I:$index), Indexed, IsNarrow>;
    def : Reader<dialect, "gather", "Loads from the address in each lane that is on.",
                 addresses, (args I:$addresses), (lanesFor V, $addresses)>;
    def : Writer<dialect, "scatter",
                 "Stores to base[index] from each lane that is on; the highest lane wins.",
                 indices, (args Target:$base, I:$index), Indexed, IsNarrow>;
    def : Writer<dialect, "scatter",
                 "Stores to the address in each lane that is on; the highest lane wins.",
                 addresses, (args I:$addresses), (lanesFor V, $addresses)>;
  }
}
