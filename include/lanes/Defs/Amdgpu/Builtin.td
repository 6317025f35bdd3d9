// The types and shapes that the families share.

def Half : As<f16, "__fp16">; // OpenCL's `half`, where f16 is _Float16.
// Clang 22 has __fp16 in some vectors where programs, and later Clangs, have _Float16. An operand
// takes either, and a result that follows no operand has the later type. OpenCL has one for both.
def OutsideOpenCL : NoneOf<[Language<"opencl">]>;
defvar EitherHalf = [Half, DeclaredIf<f16, OutsideOpenCL>];
defvar LaterHalf = [DeclaredIf<Half, Language<"opencl">>, DeclaredIf<f16, OutsideOpenCL>];
def Char : As<s8, "char">;
def Long : As<s64, "long">;
def ULong : As<u64, "unsigned long">;
def BufferResource : Opaque<"__amdgpu_buffer_rsrc_t", "ptr addrspace(8)">;
def Texture : Opaque<"__amdgpu_texture_t", "ptr">;

// `n` elements in consecutive registers: a scalar, or a vector_size vector.
class Pack<Term t, int n> : Vec<t, !if(!eq(n, 1), Single, GnuCount<n>)>;

// A pointer that states none of these is to wherever its argument is.
def InFlat : AddressSpace<0, "flat">;
def InGlobal : AddressSpace<1, "global">;
def InLds : AddressSpace<3, "ds">;
def InConstant : AddressSpace<4, "constant">;

// (onlyIn pointer, spaces...) refuses a pointer to any other address space.
def onlyIn : Native<"amdgpu.onlyIn">;
defvar Flat = InFlat.Number;
defvar VideoMemory = (args Flat, InGlobal.Number);
defvar ReadableVideoMemory = (args VideoMemory, InConstant.Number);

def Flag : Imm<Bool, (anyValue)>;
// LLVM encodes the low bits of whatever it is given for one of these.
class Encoded<Term t, dag allowed> : Imm<t, allowed> { let Tolerant = true; }
class BitField<int width, Term t = Int> : Encoded<t, (below !shl(1, width))>;
// One that fails to compile with any more bits.
class StrictField<int width> : Imm<Int, (below !shl(1, width))>;
// A bit for each of `width` things. A complement, such as ~8, is negative.
class Mask<int width> : Encoded<Int, (oneOf (below !shl(1, width)), (between !shl(-1, width), -1))>;
// The 16-bit operand of a scalar instruction, which may be written signed.
class Simm16<Term t = Int> : Encoded<t, (between -32768, 65535)>;

// LLVM's intrinsic of this name, which it writes with dots.
class Amdgcn<string name, Term returns = Result>
    : Call<"amdgcn." # !subst("_", ".", name), returns>;

// For a scalar operand that LLVM fails to move out of a vector register by itself.
def uniform : Fragment<(args $x), (Amdgcn<"readfirstlane", u32> $x)>;

// Unless a family says otherwise, it passes $all its operands to `intrinsic`.
class Builtin<string name, string summary, Term returns, dag takes = (args),
              Term needs = Always, string intrinsic = name>
    : Family<"__builtin_amdgcn_" # name, summary> {
  let Returns = returns;
  let Takes = (args Group<"", takes>:$all);
  let Requires = needs;
  let Lowering = (Amdgcn<intrinsic> $all);
}

// Mixed into a family whose result depends on its operands alone.
class NoEffects { list<string> Attributes = ["const"]; }

class Value<string name, string summary, Term returns, dag takes = (args),
            Term needs = Always, string intrinsic = name>
    : Builtin<name, summary, returns, takes, needs, intrinsic>, NoEffects;

class Action<string name, string summary, dag takes = (args), Term needs = Always>
    : Builtin<name, summary, Void, takes, needs>;

// A type with the name that builtins give it, where that is not its own.
class Named<string name, Term t, Term needs = Always> : Term<name> {
  Term Of = t;
  Term Needs = needs;
}
class TypeOf<Term named> : Field<named, "Of">;
class NeedsOf<Term named> : Field<named, "Needs">;

class OneOfNames<Axis axis, list<string> names> : Each<axis, !foreach(n, names, Word<n>)>;

// Each pair is a piece of a name and its note.
class OneOfNoted<Axis axis, list<list<string>> pairs>
    : Each<axis, !foreach(pair, pairs, NotedWord<pair[0], pair[1]>)>;

// The 8-bit floats of two operands.
def AFormat : Axis;
def BFormat : Axis;
defvar EachFloat8Pair = [OneOfNames<AFormat, ["fp8", "bf8"]>, OneOfNames<BFormat, ["fp8", "bf8"]>,
                         Note<"a holds {AFormat} and b holds {BFormat}.">];

// The two results of an intrinsic, as one vector.
def pairOf : Fragment<(args $both),
    (build Result, (convert ElementOf<Result>, (extract $both, 0)),
                   (convert ElementOf<Result>, (extract $both, 1)))>;
