// Conversions and products of 8-bit floats.

def SveFp8 : Sve2OrSme2With<HasFp8>;
def Sme2Fp8 : WhileStreaming<[HasSme2, HasFp8]>;

// Adds the mode to `parameters`, and passes `operands` to the instruction.
class Fp8Family<string pattern, list<Term> elements, dag parameters, string intrinsic,
                dag operands, string summary>
    : SveFamily<pattern # "_fpm", elements, summary> {
  let Takes = !con(parameters, (args Fp8Mode:$fpm));
  let Lowering = (seq (setFp8Mode $fpm), (SveCall<"fp8." # intrinsic> operands));
}

// The mode describes two sources, and Source says which of them this is.
def Source : Axis;
def EachFp8Source : Each<Source, [Phrase<"1", "first">, Phrase<"2", "second">]>;

class FromFp8<string suffix, string llvm>
    : Fp8Family<"svcvt{Op}{Source}_{T}[_mf8]" # suffix, [f16, bf16], (args Sv<mf8>:$zn),
                "cvt{Op}{Source}" # llvm, (args $zn),
                "Widen {Op.Means}, in the mode's {Source.Means} format.">;

def : FromFp8<"", ""> {
  let Outer = [Each<Op, [Phrase<"", "the even lanes">, Phrase<"lt", "the odd lanes">]>,
               EachFp8Source];
  let Requires = SveFp8;
}

def : FromFp8<"_x2", ".x2"> {
  let Outer = [Each<Op, [Phrase<"", "the low and the high half">,
                         Phrase<"l", "the even and the odd lanes">]>, EachFp8Source];
  let Requires = Sme2Fp8;
  let Returns = Vectors<T, x2>;
}

class ToFp8<string stem, list<Term> sources, Term count, string intrinsic, string how,
            Term kept = Nothing>
    : Fp8Family<"sv" # stem # "_mf8[_{T}_x{N}]", sources, (args kept:$zd, Vectors<T>:$zn),
                intrinsic, (args $zd, (spread $zn)), "Narrow {N} vectors, " # how # "."> {
  let Inner = [Let<N, count>];
  let Returns = Sv<mf8>;
}

let Requires = Sme2Fp8 in {
  def : ToFp8<"cvt", [f16, bf16, f32], Eval<(div (bitsIn T), 8)>, "cvt.x{N}",
              "one after the other">;
  def : ToFp8<"cvtn", [f32], x4, "cvtn.x4", "interleaving them">;
}

let Requires = SveFp8 in {
  def : ToFp8<"cvtn", [f16, bf16], x2, "cvtn", "interleaving them">;
  def : ToFp8<"cvtnb", [f32], x2, "cvtnb", "interleaving them in the even lanes">;
  def : ToFp8<"cvtnt", [f32], x2, "cvtnt", "interleaving them in the odd lanes", Result>;
}

// Op sums products into elements `Into`. An immediate picks one of `Choices`
// lanes or groups in each 128-bit segment.
class Fp8Product<string name, Term into, int choices, string feature, string means>
    : Phrase<name, means> {
  Term Into = into;
  int Choices = choices;
  Term Needs = EitherMode<[HasSve2, Feature<feature>], [Feature<"ssve-" # feature>]>;
}
class Fp8HalfProduct<string side, string lanes>
    : Fp8Product<"mlal" # side, f16, 16, "fp8fma", "the products of the " # lanes # " lanes">;
class Fp8QuarterProduct<string sides, int lane>
    : Fp8Product<"mlall" # sides, f32, 8, "fp8fma", "the products of lane " # lane # " of each 4">;

let Outer = [Each<Op, [Fp8Product<"dot", f16, 8, "fp8dot2", "the dot products of 2 lanes">,
                       Fp8Product<"dot", f32, 4, "fp8dot4", "the dot products of 4 lanes">,
                       Fp8HalfProduct<"b", "even">, Fp8HalfProduct<"t", "odd">,
                       Fp8QuarterProduct<"bb", 0>, Fp8QuarterProduct<"bt", 1>,
                       Fp8QuarterProduct<"tb", 2>, Fp8QuarterProduct<"tt", 3>]>],
    Requires = Field<Op, "Needs"> in {
  def : Fp8Family<"sv{Op}[{Last}_{T}_mf8]", [Field<Op, "Into">],
                  (args Result:$zda, Sv<mf8>:$zn, SvOrScalar<mf8>:$zm),
                  "f{Op}", (args $zda, $zn, (splat Sv<mf8>, $zm)), "Add {Op.Means}."> {
    let Inner = [EachLast];
  }

  def : Fp8Family<"sv{Op}_lane[_{T}_mf8]", [Field<Op, "Into">],
                  (args Result:$zda, Sv<mf8>:$zn, Sv<mf8>:$zm,
                        SvImm<(below Field<Op, "Choices">)>:$imm_index),
                  "f{Op}.lane", (args $zda, $zn, $zm, $imm_index),
                  "Add {Op.Means}, with one part of each segment of zm.">;
}

def : Fp8Family<"svmmla[_{T}_mf8]", [f16, f32], (args Result:$zda, Sv<mf8>:$zn, Sv<mf8>:$zm),
                "fmmla", (args $zda, $zn, $zm), "Add the product of two matrices."> {
  let Requires = OutsideStreaming<[HasSve2, Feature<"f8{T}mm">]>;
}
