// Complex numbers: real parts in even lanes, imaginary parts in odd ones.

def QuarterTurn : SvImm<(oneOf 90, 270)>;
def AnyTurn : SvImm<(oneOf 0, 90, 180, 270)>;

def : SveFamily<"svcadd[_{T}]{Form}", Floats, "Add op2, rotated.", [EachPredication]> {
  let Takes = (args Governing:$pg, Result:$op1, Result:$op2, QuarterTurn:$imm_rotation);
  let Lowering = (SveCall<"fcadd"> $pg, (mergedInto $pg, $op1), $op2, $imm_rotation);
}

defvar ComplexProduct = "Add half of the rotated product of op2 and op3";

def : SveFamily<"svcmla[_{T}]{Form}", Floats, ComplexProduct # ".", [EachPredication]> {
  let Takes = (args Governing:$pg, Result:$op1, Result:$op2, Result:$op3, AnyTurn:$imm_rotation);
  let Lowering = (SveCall<"fcmla"> $pg, (mergedInto $pg, $op1), $op2, $op3, $imm_rotation);
}

class ComplexAdd<string stem, list<Term> elements, string intrinsic, string summary>
    : SveFamily<"sv" # stem # "[_{T}]", elements, summary> {
  let Takes = (args Result:$op1, Result:$op2, QuarterTurn:$imm_rotation);
  let Lowering = (SveCall<intrinsic> $op1, $op2, $imm_rotation);
}

class ComplexTernary<string stem, list<Term> elements, string intrinsic, string summary,
                     Term source = T>
    : SveFamily<"sv" # stem # "[_{T}]", elements, summary> {
  let Takes = (args Result:$op1, Sv<source>:$op2, Sv<source>:$op3, AnyTurn:$imm_rotation);
  let Lowering = (SveCall<intrinsic> $op1, $op2, $op3, $imm_rotation);
}

class ComplexLane<string stem, list<Term> elements, string intrinsic, string summary,
                  Term source = T, int size = 2>
    : SveFamily<"sv" # stem # "_lane[_{T}]", elements, summary> {
  let Takes = (args Result:$op1, Sv<source>:$op2, Sv<source>:$op3,
                    SvLane<source, size>:$imm_index, AnyTurn:$imm_rotation);
  let Lowering = (SveCall<intrinsic> $op1, $op2, $op3, $imm_index, $imm_rotation);
}

def : ComplexLane<"cmla", [f16, f32], "fcmla.lane", ComplexProduct # "'s chosen number.">;

let Requires = Sve2OrSme in {
  def : ComplexAdd<"cadd", Ints, "cadd.x", "Add op2, rotated.">;
  def : ComplexAdd<"qcadd", SignedInts, "sqcadd.x", "Add op2, rotated, with saturation.">;

  def : ComplexTernary<"cmla", Ints, "cmla.x", ComplexProduct # ".">;
  def : ComplexLane<"cmla", [s16, s32, u16, u32], "cmla.lane.x",
                    ComplexProduct # "'s chosen number.">;
  def : ComplexTernary<"qrdcmlah", SignedInts, "sqrdcmlah.x",
                       ComplexProduct # ", as rounded fractions.">;
  def : ComplexLane<"qrdcmlah", [s16, s32], "sqrdcmlah.lane.x",
                    ComplexProduct # "'s chosen number, as rounded fractions.">;

  def : ComplexTernary<"cdot", [s32, s64], "cdot",
                       "Add the dot product of pairs of numbers, rotated.", Quarter>;
  def : ComplexLane<"cdot", [s32, s64], "cdot.lane",
                    "Add the dot product with op3's chosen pair of numbers, rotated.", Quarter, 4>;
}
