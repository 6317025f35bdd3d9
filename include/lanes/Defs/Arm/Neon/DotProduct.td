// Products of narrow lanes that accumulate in 32-bit lanes.

// Adds to r what `op` makes of vectors of `first` and `second` elements.
class Accumulate<string name, Term element, list<Term> shapes, Term first, Term second, Term op,
                 string summary> : Neon<name # "{S}_{T}", [element], shapes, summary> {
  let Takes = (args V:$r, Vec<first, W>:$a, Vec<second, W>:$b);
  let Lowering = (op $r, $a, $b);
}

// The same, where one `group` of v's lanes stands for every group of the second vector.
class AccumulateByLane<string name, Term element, list<Term> shapes, Term first, Term second,
                       Term op, string summary, Term group = element>
    : Neon<name # "{S}_lane{Indexed}_{T}", [element], shapes, summary, [EachIndexed, ForB]> {
  let Takes = (args V:$r, Vec<first, W>:$a, Vec<second, Indexed>:$v, GroupOf<group>:$lane);
  let Lowering = (op $r, $a, (BroadcastGroup<Vec<second, W>, group> $v, $lane));
}

defvar SumsOfFour = "Add to each lane of r the products of four bytes of a and b.";
defvar SumsOfTwo = "Add to each lane of r the products of two lanes of a and b.";
defvar ByteMatrices = "Add to the 2x2 matrix r the product of a 2x8 and an 8x2 matrix. {Layout}";
defvar HalfMatrices = "Add to the 2x2 matrix r the product of a 2x4 and a 4x2 matrix. {Layout}";

foreach pair = [[s32, s8], [u32, u8]] in {
  let Requires = Feature<"dotprod"> in {
    def : Accumulate<"vdot", pair[0], Vectors, pair[1], pair[1], Insn<"{T.Sign}dot">, SumsOfFour>;
    def : AccumulateByLane<"vdot", pair[0], Vectors, pair[1], pair[1], Insn<"{T.Sign}dot">,
                           SumsOfFour>;
  }
  let Requires = Feature<"i8mm"> in
  def : Accumulate<"vmmla", pair[0], [Q], pair[1], pair[1], Insn<"{T.Sign}mmla">, ByteMatrices>;
}

let Requires = Feature<"i8mm"> in {
  def : Accumulate<"vusdot", s32, Vectors, u8, s8, Insn<"usdot">, SumsOfFour>;
  def : AccumulateByLane<"vusdot", s32, Vectors, u8, s8, Insn<"usdot">, SumsOfFour>;
  def : AccumulateByLane<"vsudot", s32, Vectors, s8, u8, Of3<(Insn<"usdot"> $x, $z, $y)>,
                         SumsOfFour>;
  def : Accumulate<"vusmmla", s32, [Q], u8, s8, Insn<"usmmla">, ByteMatrices>;
}

let Requires = HasBf16 in {
  def : Accumulate<"vbfdot", f32, Vectors, bf16, bf16, Insn<"bfdot">, SumsOfTwo>;
  def : AccumulateByLane<"vbfdot", f32, Vectors, bf16, bf16, Insn<"bfdot">, SumsOfTwo>;
  def : Accumulate<"vbfmmla", f32, [Q], bf16, bf16, Insn<"bfmmla">, HalfMatrices>;
  foreach part = [["b", "even"], ["t", "odd"]] in {
    defvar op = Insn<"bfmlal" # part[0]>;
    defvar summary = "Add to r the products of the " # part[1] # " lanes of a and b.";
    def : Accumulate<"vbfmlal" # part[0], f32, [Q], bf16, bf16, op, summary>;
    def : AccumulateByLane<"vbfmlal" # part[0], f32, [Q], bf16, bf16, op, summary, bf16>;
  }
}

let Requires = Feature<"fp16fml"> in
foreach op = [["fmlal", "Add to"], ["fmlsl", "Subtract from"]] in
  foreach part = [["low", ""], ["high", "2"]] in
    def : Neon<"v" # op[0] # "{S}{Form}_" # part[0] # "_{T}", [f16], Vectors,
               op[1] # " r the widened products of the " # part[0] # " half of a.",
               [Let<U, V>, Each<Form, [ByVector] # ByLane>]> {
      let Returns = Vec<f32, W>;
      let Takes = (args Result:$r, V:$a, Form);
      let Lowering = (Insn<op[0] # part[1]> $r, $a, Factor);
    }

//===--- Products of halves, which LLVM can only assemble ---===//

// Its text has r as $0, a as $1 and b as $2, and then any `lane` as $3.
class AccumulateHalves<string mnemonic, string second, string lane = "">
    : Fragment<(args $r, Rest:$factors),
        (Asm<mnemonic # " $0.{V.Lanes}{T.Size}, $1.{Halves.Lanes}h, $2." # second,
             "=w,w,w," # lane # "0"> $factors, $r)>;
def Halves : Vec<f16, W>;

class HalfProduct<string pattern, Term sum, list<Term> shapes, string mnemonic, string feature,
                  string summary> : Neon<pattern, [sum], shapes, summary>, Recent {
  let Requires = Feature<feature>;
  let Takes = (args V:$r, Halves:$a, Halves:$b);
  let Lowering = (AccumulateHalves<mnemonic, "{Halves.Lanes}h"> $r, $a, $b);
}

def : HalfProduct<"vdot{S}_f32_f16", f32, Vectors, "fdot", "f16f32dot", SumsOfTwo>;
def : HalfProduct<"vmmlaq_f32_f16", f32, [Q], "fmmla", "f16f32mm", HalfMatrices>;
def : HalfProduct<"vmmlaq_f16", f16, [Q], "fmmla", "f16mm",
                  "Add to r the products of the 2x2 matrices in a and b. {Layout}">;

def : Neon<"vdot{S}_lane{Indexed}_{T}_f16", [f32], Vectors, SumsOfTwo, [EachIndexed, ForB]>,
      Recent {
  let Requires = Feature<"f16f32dot">;
  let Takes = (args V:$r, Halves:$a, Vec<f16, Indexed>:$v, GroupOf<T>:$lane);
  let Lowering = (AccumulateHalves<"fdot", "2h[$3]", "i,"> $r, $a, $v, $lane);
}
