// Table look-ups.

def Row : Vec<u8, Q>;
class Rows<int count> : Group<!cast<string>(count), !dag(args, !listsplat(Row, count), !foreach(i, !range(count), "row" # i))> {
  int Count = count;
}
def wholeTable : Of1<(when (eq Field<Form, "Count">, 1), (nth $x, 0), (concatenate $x, Field<Form, "Count">))>;
defvar EachTable = [Each<Form, [Rows<1>, Rows<2>, Rows<3>, Rows<4>]>];

def : Instruction<"tbl{Form}", [u8], Vectors, EachTable> {
  let Takes = (args Form:$rows, V:$picks);
  let Lowering = (lookUpOrZero (wholeTable $rows), $picks);
}

def : Instruction<"tbx{Form}", [u8], Vectors, EachTable> {
  let Takes = (args V:$kept, Form:$rows, V:$picks);
  let Lowering = (lookUpOrKeep $kept, (wholeTable $rows), $picks);
}

//===--- Packed indices ---===//

class PackedLookUp<string name, list<Term> elements, list<Term> shapes, int width, dag tables, dag table>
    : Instruction<name, elements, shapes, [Each<Form, Vectors>]> {
  let Returns = Vec<T, Q>;
  let Takes = !con(tables,
                   (args Vec<u8, Form>:$packed,
                         Imm<Int, (below (div Field<Form, "Bits">, (mul width, (lanesIn Result))))>:$segment));
  let Lowering = (lookUpOrZero (cycle table, 16), (unpackIndices Result, $packed, width, $segment));
}
def : PackedLookUp<"vluti2.lane{Form}", [u8, u16], Vectors, 2, (args V:$a), (same $a)>;
def : PackedLookUp<"vluti4q.lane{Form}", [u8], [Q], 4, (args V:$a), (same $a)>;
def : PackedLookUp<"vluti4q.lane{Form}.x2", [u16], [Q], 4, (args V:$a, V:$b), (join $a, $b)>;
