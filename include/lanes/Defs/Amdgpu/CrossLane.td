// Operations across the lanes of a wave.

// Masks of lanes.

// In wave32 the high half of a 64-bit mask is zero.
def : Value<"ballot_{T}", "The mask of the active lanes in which `test` holds", TypeOf<T>,
            (args Bool:$test), NeedsOf<T>, "ballot"> {
  let For = [Each<T, [Named<"w32", u32, Wave32>, Named<"w64", u64>]>];
}
def : Value<"inverse_ballot_{T}", "This lane's bit of a uniform mask", Bool,
            (args TypeOf<T>:$mask), NeedsOf<T>, "inverse_ballot"> {
  let For = [Each<T, [Named<"w32", u32, Wave32>, Named<"w64", u64, Wave64>]>];
}

def activeLanes : Fragment<(args), (Amdgcn<"ballot", u64> 1)>;
def : Value<"read_exec", "The mask of the active lanes", u64> { let Lowering = (activeLanes); }
def : Value<"read_exec_lo", "The mask of the active lanes below 32", u32> {
  let Lowering = (Amdgcn<"ballot"> 1);
}
def : Value<"read_exec_hi", "The mask of the active lanes from 32 up", u32> {
  let Lowering = (convert u32, (shr (activeLanes), 32));
}

def : Value<"mbcnt_{Form}", "Adds the bits of half a mask that are below this lane to `sum`", u32,
            (args u32:$mask, u32:$sum)> {
  let For = [OneOfNoted<Form, [["lo", "The half is of lanes 0 to 31."],
                               ["hi", "The half is of lanes 32 to 63."]]>];
}

// The predicates are numbered as in LLVM's icmp and fcmp, less fcmp's `false` and `true`.
class Compare<string pattern, list<Term> types, Term predicate, string intrinsic>
    : Value<pattern, "The mask of the active lanes in which a comparison holds", u64,
            (args TypeOf<T>:$a, TypeOf<T>:$b, predicate:$predicate), Always, intrinsic> {
  let For = [Each<T, types>];
}
def IntegerPredicate : Encoded<Int, (between 32, 41)>;
def : Compare<"uicmp{T}", [Named<"", u32>, Named<"l", u64>], IntegerPredicate, "icmp">;
def : Compare<"sicmp{T}", [Named<"", Int>, Named<"l", s64>], IntegerPredicate, "icmp">;
def : Compare<"fcmp{T}", [Double, Single32], Imm<Int, (between 1, 14)>, "fcmp">;

class OnUniformMask<string name, string summary>
    : Value<name # "_b{T.Bits}", summary, T, (args T:$mask), Always, name> {
  let For = [Each<T, [u32, u64]>];
}
def : OnUniformMask<"s_quadmask", "One bit for each four of a uniform mask, set if any of them is">;
def : OnUniformMask<"s_wqm", "Sets each four bits of a uniform mask if any of them is set">;
def : Value<"s_bitreplicate", "Doubles each bit of a uniform mask", u64, (args u32:$mask), Gfx9>;

// Reductions.

// 0 leaves the choice to the compiler, 1 asks for a loop and 2 for DPP.
def Strategy : Encoded<Int, (below 3)>;
class Reduce<list<string> operations, list<Term> types, string intrinsic = "{Op}">
    : Value<"wave_reduce_{Op}_{T}", "The {Op} of x over the active lanes", TypeOf<T>,
            (args TypeOf<T>:$x, Strategy:$strategy), Gfx8, "wave_reduce_" # intrinsic> {
  let For = [OneOfNames<Op, operations>, Each<T, types>];
}
def I64 : Named<"i64", s64>;
def U64 : Named<"u64", u64>;
def : Reduce<["add", "sub"], [U32, U64]>;
def : Reduce<["min", "max"], [I32, I64]>;
def : Reduce<["min", "max"], [U32, U64], "u{Op}">;
def : Reduce<["and", "or", "xor"], [Named<"b32", Int>, Named<"b64", s64>]>;
def : Reduce<["fadd", "fsub", "fmin", "fmax"], [Named<"f32", f32>]>;

// Moving values between lanes.

def : Value<"readfirstlane", "x of the first active lane", Int, (args Int:$x)>;
def : Value<"readlane", "x of one lane", Int, (args Int:$x, Int:$lane)>;
def : Value<"writelane", "The uniform x in one lane, and `old` in the others", Int,
            (args Int:$x, Int:$lane, Int:$old)>;
def : Value<"wave_shuffle", "x of the lane that each lane names", Int, (args Int:$x, Int:$lane),
            Gfx7> {
  // gfx7 has no ds_bpermute, and gfx10's reaches only 32 lanes.
  let Variants = [On<AnyOf<[Until<Gfx7, Gfx8>, AllOf<[Until<Gfx10, Gfx11>, Wave64]>]>,
                     (Native<"amdgpu.askEachLane"> $x, (and $lane, 63), (constant Int, 64))>];
}

def : Value<"ds_swizzle", "x of the lane that a fixed pattern names", Int,
            (args Int:$x, BitField<16>:$pattern)>;
defvar LaneAddress = (args Int:$address, Int:$x);
def : Value<"ds_permute", "Sends x to lane address / 4", Int, LaneAddress, Gfx8>;
def : Value<"ds_bpermute", "x of lane address / 4", Int, LaneAddress, Gfx8>;
def : Value<"ds_bpermute_fi_b32", "x of lane address / 4, active or not", Int, LaneAddress, Gfx12>;

def InactiveLanes : Group<"", (args Flag:$fetch_inactive, Flag:$bound_ctrl)>;
let For = [Each<Form, [Named<"", Word<"its own">>, Named<"x", Word<"the other">>]>] in {
  def : Value<"permlane{Form}16", "x of any lane in {Form.Of} row of 16", u32,
              (args u32:$old, u32:$x, u32:$select_low, u32:$select_high, InactiveLanes:$inactive),
              Gfx10>;
  def : Value<"permlane{Form}16_var", "x of the lane that each lane names in {Form.Of} row of 16",
              u32, (args u32:$old, u32:$x, u32:$select, InactiveLanes:$inactive), Gfx12>;
}
def : Value<"permlane64", "x of the lane 32 away", u32, (args u32:$x), Gfx11>;
def : Value<"permlane{N}_swap", "Swaps the odd rows of {N} in a with the even rows in b",
            Pack<u32, 2>, (args u32:$a, u32:$b, InactiveLanes:$inactive),
            Feature<"permlane{N}-swap">> {
  let For = [Each<N, [x16, x32]>];
  let Lowering = (pairOf (Amdgcn<"permlane{N}_swap", Struct<[u32, u32]>> $all));
}
let Requires = AllOf<[Gfx1250, Wave32]> in {
  def : Value<"permlane_{Op}", "x of another lane in the same group of `width`", Int,
              (args Int:$x, Int:$lane, Int:$width)> {
    let For = [OneOfNoted<Op, [["bcast", "That is the one numbered `lane`."],
                               ["up", "That is `lane` below this one."],
                               ["down", "That is `lane` above this one."],
                               ["xor", "That is this one's number ^ `lane`."]]>];
  }
  def : Value<"permlane_idx_gen", "A lane's address in a group of `width`, for ds_bpermute", Int,
              (args Int:$lane, Int:$width)>;
}

// Data-parallel primitives: moves by a fixed pattern.

def DppControl : Imm<Int, (oneOf
    (below 0x100),                                             // quad_perm
    (between 0x101, 0x10f),                                    // row_shl
    (between 0x111, 0x11f),                                    // row_shr
    (between 0x121, 0x12f),                                    // row_ror
    (onlyIf Before<Gfx10>, (multiplesOf 4, 0x130, 0x13c)),     // wave_shl, rol, shr and ror
    (between 0x140, 0x141),                                    // row_mirror, row_half_mirror
    (onlyIf Before<Gfx10>, (between 0x142, 0x143)),            // row_bcast
    (onlyIf AnyOf<[Gfx90a, Gfx10]>, (between 0x150, 0x15f)),   // row_newbcast, later row_share
    (onlyIf Gfx10, (between 0x160, 0x16f)))>;                  // row_xmask
def DppPattern : Group<"", (args DppControl:$control, Mask<4>:$row_mask,
                                 Mask<4>:$bank_mask, Flag:$bound_ctrl)>;

// These take any arithmetic type, and move its bits in whole registers.
defvar SignPairs = [[s8, u8], [s16, u16], [Int, u32], [Long, ULong],
                    [DeclaredIf<As<s64, "long long">, OutsideOpenCL>,
                     DeclaredIf<As<u64, "unsigned long long">, OutsideOpenCL>]];
defvar Arithmetic = !listflatten(SignPairs) # [Char, Half, f16, bf16, f32, f64];

def Registers : Promoted<Unsigned<T>>;
def toRegisters : Fragment<(args $x), (convert Registers, (bitcast Unsigned<T>, $x))>;
def fromRegisters : Fragment<(args $x), (bitcast T, (convert Unsigned<T>, $x))>;
def moveOver : Fragment<(args $old, $x, $pattern),
    (fromRegisters (Amdgcn<"update_dpp", Registers> $old, (toRegisters $x), $pattern))>;

class UpdateDpp<list<Loop> types>
    : Value<"update_dpp", "x of the lane that a pattern names, or else `old`", T,
            (args T:$old, U:$x, DppPattern:$pattern), Feature<"dpp">> {
  let For = types;
  let Lowering = (moveOver (toRegisters $old), $x, $pattern);
}
def : UpdateDpp<[Each<T, Arithmetic>, Let<U, T>]>;
// The two operands may differ in sign.
foreach pair = SignPairs in
  def : UpdateDpp<[Each<T, pair>, Each<U, pair>, Where<(isNot T, U)>]>;

let For = [Each<T, Arithmetic>] in {
  def : Value<"mov_dpp", "x of the lane that a pattern names", T, (args T:$x, DppPattern:$pattern),
              Feature<"dpp">> {
    let Lowering = (moveOver (poison Registers), $x, $pattern);
  }
  def : Value<"mov_dpp8", "x of any lane in the same group of eight", T,
              (args T:$x, BitField<24, u32>:$selectors), Gfx10> {
    let Lowering = (fromRegisters (Amdgcn<"mov_dpp8", Registers> (toRegisters $x), $selectors));
  }
}
