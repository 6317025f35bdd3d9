// Table look-ups.

defvar EachTableSize = [Each<N, [x1, x2, x3, x4]>];
defvar OrZero = "Look up each index in a table of {N} vectors; one past it gives zero.";
defvar OrKeep = "Look up each index in a table of {N} vectors; one past it keeps the lane of a.";

//===--- Tables of Q registers ---===//

def QTable : Tuple<Vec<T, Q>, N>;
def registers : Fragment<(args $table), (select (eq N, 1), $table, (spread $table))>;

def : Neon<"vqtbl{N}{S}_{T}", Bytes, Vectors, OrZero, EachTableSize> {
  let Takes = (args QTable:$table, Unsigned<V>:$index);
  let Lowering = (Insn<"tbl{N}"> (registers $table), $index);
}

def : Neon<"vqtbx{N}{S}_{T}", Bytes, Vectors, OrKeep, EachTableSize> {
  let Takes = (args V:$a, QTable:$table, Unsigned<V>:$index);
  let Lowering = (Insn<"tbx{N}"> $a, (registers $table), $index);
}

//===--- Tables of D registers, which are paired up and padded with zeros ---===//

def Pairs : Eval<(div (add N, 1), 2)>;
def DIndex : If<(is T, s8), V, Unsigned<V>>;
def rowOrZero : Fragment<(args $table, $row),
    (select (ge $row, N), (zero V), (select (eq N, 1), $table, (extract $table, $row)))>;
def pairedRegisters : Fragment<(args $table),
    (forEach Pairs:$pair, (Concat<Vec<T, Q>> (rowOrZero $table, (mul $pair, 2)),
                                             (rowOrZero $table, (add (mul $pair, 2), 1))))>;
def lookUp : Fragment<(args $table, $index), (Insn<"tbl{Pairs}"> (pairedRegisters $table), $index)>;
def pastTable : Fragment<(args $index), (mask V, (ge (asUnsigned $index), (mul N, 8)))>;

def : Neon<"vtbl{N}_{T}", Bytes, [D], OrZero, EachTableSize> {
  let Takes = (args Tuple<V, N>:$table, DIndex:$index);
  let Lowering = (lookUp $table, $index);
}

// The padding counts as part of the table, so an odd size needs a test of its own.
def : Neon<"vtbx{N}_{T}", Bytes, [D], OrKeep, EachTableSize> {
  let Takes = (args V:$a, Tuple<V, N>:$table, DIndex:$index);
  let Lowering = (select (rem N, 2),
      (seq (lookUp $table, $index):$found, (blend (pastTable $index), $a, $found)),
      (Insn<"tbx{Pairs}"> $a, (pairedRegisters $table), $index));
}

//===--- Packed 2- and 4-bit indices ---===//

// `segment` picks as many of the indices as the result has lanes.
class PackedLookup<string pattern, list<Term> elements, list<Term> shapes, int width, Term table,
                   dag lowering>
    : Neon<pattern, elements, shapes,
           "Look up one segment of packed " # width # "-bit indices in a table.", [EachIndexed]> {
  let Requires = Feature<"lut">;
  let Returns = Vec<T, Q>;
  let Takes = (args table:$table, Vec<u8, Indexed>:$index,
                    Imm<Int, (below (div Field<Indexed, "Bits">, (mul width, (lanesIn Result))))>
                        :$segment);
  let Lowering = lowering;
}

defvar Halfwords = [s16, u16, p16, f16, BF16];
def : PackedLookup<"vluti2{S}_lane{Indexed}_{T}", Bytes # Halfwords, Vectors, 2, V,
                   (Insn<"vluti2.lane{Indexed}"> $table, $index, $segment)>;
def : PackedLookup<"vluti4q_lane{Indexed}_{T}", Bytes, [Q], 4, V,
                   (Insn<"vluti4q.lane{Indexed}"> $table, $index, $segment)>;
def : PackedLookup<"vluti4q_lane{Indexed}_{T}_x2", Halfwords, [Q], 4, Tuple<V, x2>,
                   (Insn<"vluti4q.lane{Indexed}.x2"> (spread $table), $index, $segment)>;
