// Operations on 8-bit floats. Their last parameter is the mode that gives the formats.

// Sets the mode register to $fpm, then calls an instruction.
class InMode<string name> : Fragment<(args $fpm, Rest:$operands),
    (seq (Call<"aarch64.set.fpmr", Void> $fpm), (Insn<name> $operands))>;

class Fp8<string pattern, list<Term> elements, list<Term> shapes, dag operands, dag lowering,
          string summary, list<Loop> more = []>
    : Neon<pattern # "_fpm", elements, shapes, summary, more> {
  let Takes = !con(operands, (args As<u64, "fpm_t">:$fpm));
  let Lowering = lowering;
}

defvar Eight = Vec<mf8, D>;
defvar Sixteen = Vec<mf8, Q>;
def toSixteen : Of1<(Call<"vector.insert", Sixteen> (poison Sixteen), $x, 0)>;

let Requires = Feature<"fp8"> in {
  foreach source = ["1", "2"] in {
    defvar op = InMode<"fp8.cvtl" # source>;
    defvar how = " lanes, in the format and scale of source " # source # ".";
    def : Fp8<"vcvt" # source # "_{T}_mf8", [f16, bf16], [Q], (args Eight:$a), (op $fpm, $a),
              "Widen the" # how>;
    def : Fp8<"vcvt" # source # "_low_{T}_mf8", [f16, bf16], [Q], (args Sixteen:$a),
              (op $fpm, (Call<"vector.extract", Eight> $a, 0)), "Widen the lower" # how>;
    def : Fp8<"vcvt" # source # "_high_{T}_mf8", [f16, bf16], [Q], (args Sixteen:$a),
              (op $fpm, $a), "Widen the upper" # how>;
  }

  def : Fp8<"vcvt{S}_{T}_f16", [mf8], Vectors, (args Vec<f16, W>:$a, Vec<f16, W>:$b),
            (InMode<"fp8.fcvtn"> $fpm, $a, $b), "Narrow the lanes of a, then of b.">;
  def : Fp8<"vcvt_{T}_f32", [mf8], [D], (args Vec<f32, Q>:$a, Vec<f32, Q>:$b),
            (InMode<"fp8.fcvtn"> $fpm, $a, $b), "Narrow the lanes of a, then of b.">;
  def : Fp8<"vcvt_high_{T}_f32", [mf8], [Q], (args Eight:$r, Vec<f32, Q>:$a, Vec<f32, Q>:$b),
            (InMode<"fp8.fcvtn2"> $fpm, (toSixteen $r), $a, $b),
            "Narrow the lanes of a, then of b, and put them above r.">;

  def : Binary<"vscale{S}_{T}", Floats, SeveralLanes, Insn<"fp8.fscale">, "Compute a * 2^b.",
               Signed<V>>;
}

// A product that accumulates in r, and its forms that take one `group` of lanes from v.
multiclass Fp8Product<string name, string llvm, Term element, list<Term> shapes, Term group,
                      string summary> {
  def : Fp8<name # "{S}_{T}_mf8", [element], shapes, (args V:$r, Vec<mf8, W>:$a, Vec<mf8, W>:$b),
            (InMode<"fp8." # llvm> $fpm, $r, $a, $b), summary>;
  def : Fp8<name # "{S}_lane{Indexed}_{T}_mf8", [element], shapes,
            (args V:$r, Vec<mf8, W>:$a, Vec<mf8, Indexed>:$v, GroupOf<group>:$lane),
            (InMode<"fp8." # llvm # ".lane"> $fpm, $r, $a,
                (select (is Indexed, D), (toSixteen $v), $v), $lane),
            summary, [EachIndexed, ForB]>;
}

let Requires = Feature<"fp8dot2"> in
defm : Fp8Product<"vdot", "fdot2", f16, Vectors, f16,
                  "Add to each lane of r the products of two lanes of a and b.">;
let Requires = Feature<"fp8dot4"> in
defm : Fp8Product<"vdot", "fdot4", f32, Vectors, f32,
                  "Add to each lane of r the products of four lanes of a and b.">;

let Requires = Feature<"fp8fma"> in {
  foreach part = [["b", "even"], ["t", "odd"]] in
    defm : Fp8Product<"vmlal" # part[0], "fmlal" # part[0], f16, [Q], mf8,
                      "Add to r the products of the " # part[1] # " lanes of a and b.">;
  foreach part = [["bb", "first"], ["bt", "second"], ["tb", "third"], ["tt", "last"]] in
    defm : Fp8Product<"vmlall" # part[0], "fmlall" # part[0], f32, [Q], mf8,
                      "Add to r the products of the " # part[1] # " of every four lanes.">;
}

def : Fp8<"vmmlaq_{T}_mf8", [Only<f16, Feature<"f8f16mm">>, Only<f32, Feature<"f8f32mm">>], [Q],
          (args V:$r, Sixteen:$a, Sixteen:$b), (InMode<"fmmla"> $fpm, $r, $a, $b),
          "Add to r the product of the matrices a and b. {Layout}">;
