// Memory accesses through a buffer resource, which checks bounds and may convert formats.

def : Value<"make_buffer_rsrc", "A buffer resource for the memory at `base`", BufferResource,
            (args Ptr<Void>:$base, s16:$stride, s64:$records, Int:$flags)> {
  let Lowering = (Amdgcn<"make_buffer_rsrc"> (onlyIn $base, ReadableVideoMemory), $stride,
                                             $records, $flags);
}

// A raw buffer is addressed by offset alone, and a structured one by a record's index too.
// Bounds checks count `offset`, but not the uniform `soffset`.
def EachAddressing : Each<Form, [Group<"raw", (args)>, Group<"struct", (args Int:$index)>]>;
def Place : Group<"", (args BufferResource:$rsrc, Form:$record, Int:$offset, Int:$soffset)>;

// Loads and stores of each of `types`. `format` is any operand that goes before the policy.
multiclass BufferAccess<string kind, string suffix, string what, list<Term> types,
                        Term format = Nothing> {
  let For = [EachAddressing, Each<T, types>] in {
    def : Builtin<"{Form}_" # kind # "_load" # suffix # "_{T}", "Loads " # what, TypeOf<T>,
                  (args Place:$place, format:$stated, BufferPolicy<Loading>:$cachepolicy),
                  NeedsOf<T>, "{Form}_ptr_" # kind # "_load" # suffix>;
    def : Builtin<"{Form}_" # kind # "_store" # suffix # "_{T}", "Stores " # what, Void,
                  (args TypeOf<T>:$data, Place:$place, format:$stated,
                        BufferPolicy<Storing>:$cachepolicy),
                  NeedsOf<T>, "{Form}_ptr_" # kind # "_store" # suffix>;
  }
}

defvar Untyped = [Named<"b8", u8>, Named<"b16", u16>] #
                 !foreach(n, [1, 2, 3, 4], Named<"b" # !mul(n, 32), Pack<u32, n>>);
// A vector under LLVM's name for it.
class Mangled<Term t, string name, int n, Term needs = Always>
    : Named<!if(!eq(n, 1), "", "v" # n) # name, Pack<t, n>, needs>;
def ConvertsFormats : Before<Gfx1250>;
defvar Channels = !foreach(n, [1, 2, 3, 4], Mangled<f32, "f32", n, ConvertsFormats>) #
                  !foreach(n, [1, 2, 3, 4],
                           Mangled<f16, "f16", n, AllOf<[Halves, ConvertsFormats]>>);

defm : BufferAccess<"buffer", "", "bytes of a buffer", Untyped>;
defm : BufferAccess<"buffer", "_format", "channels in the format that the resource states",
                    Channels>;
defm : BufferAccess<"tbuffer", "", "channels in the format that the call states", Channels,
                    Group<"", (args BitField<7>:$format)>>;

def : Builtin<"{Form}_atomic_buffer_load_{T}", "A load that is neither merged nor hoisted",
              TypeOf<T>, (args Place:$place, BufferPolicy<Loading>:$cachepolicy), Always,
              "{Form}_ptr_atomic_buffer_load"> {
  let For = [EachAddressing, Each<T, Untyped>];
}

def : Action<"{Form}_ptr_buffer_load_lds", "Loads `size` bytes a lane into LDS",
             (args BufferResource:$rsrc, Ptr<Void, InLds>:$to, LdsLoadSize:$size, Form:$record,
                   Int:$voffset, Int:$soffset, BitField<12>:$offset,
                   BufferPolicy<Loading>:$cachepolicy), LoadsToLds> {
  let For = [EachAddressing];
}

// Atomics. Images have most of these too.

defvar IntegerAtomics = ["swap", "add", "sub", "smin", "smax", "umin", "umax", "and", "or", "xor",
                         "inc", "dec"];
def OneOperand : Group<"", (args TypeOf<T>:$data)>;
def SwapOperands : Group<"", (args TypeOf<T>:$data, TypeOf<T>:$expected)>;

multiclass BufferAtomics<list<string> operations, list<Term> types, Term data = OneOperand> {
  foreach operation = operations in {
    defvar access = !if(!eq(!substr(operation, 0, 1), "f"), UpdatingBufferFloat, UpdatingBuffer);
    defvar stem = "{Form}_ptr_buffer_atomic_" # operation;
    def : Builtin<stem # !if(!eq(!find(operation, "_u32"), -1), "_{T}", ""),
                  "An atomic " # operation # " in a buffer", TypeOf<T>,
                  (args data:$operands, Place:$place, BufferPolicy<access>:$cachepolicy),
                  NeedsOf<T>, stem> {
      let For = [EachAddressing, Each<T, types>];
    }
  }
}
defm : BufferAtomics<IntegerAtomics, [I32, I64]>;
defm : BufferAtomics<["cmpswap"], [I32, I64], SwapOperands>;
defm : BufferAtomics<["cond_sub_u32"], [Named<"", u32, Gfx12>]>;
defm : BufferAtomics<["sub_clamp_u32"], [Named<"", u32, Gfx1030>]>;
defm : BufferAtomics<["fadd"],
    [Named<"f32", f32, AddsFloats>, Named<"f64", f64, Feature<"flat-buffer-global-fadd-f64-inst">>,
     Mangled<f16, "f16", 2, AddsHalves>,
     Mangled<bf16, "bf16", 2, Feature<"atomic-buffer-pk-add-bf16-inst">>]>;
defm : BufferAtomics<["fmin", "fmax"],
    !foreach(t, [f32, f64], Named<t.Name, t, Feature<"atomic-fmin-fmax-global-" # t.Name>>)>;

// Through the scalar cache.

// A divergent offset makes it a vector load. LLVM 22 loads whole words or, from gfx12, a narrower
// integer; any other type travels as `carrier`.
class ScalarLoad<list<Term> types, Term carrier = TypeOf<T>>
    : Builtin<"s_buffer_load_{T}", "Loads uniform, unchanging data from a buffer", TypeOf<T>,
              (args BufferResource:$rsrc, Int:$offset, CachePolicy<ScalarLoading>:$cachepolicy),
              NeedsOf<T>> {
  let For = [Each<T, types>];
  dag Loaded = (Amdgcn<"s_buffer_load", carrier> (bitcast Pack<Int, 4>, (convert u128, $rsrc)),
                                                 $offset, $cachepolicy);
  let Lowering = (bitcast Result, Loaded);
}
foreach n = [1, 2, 3, 4, 8, 16] in
  def : ScalarLoad<[Mangled<Int, "i32", n>, Mangled<f32, "f32", n>]>;
def : ScalarLoad<[Named<"i8", Char, Gfx12>, Named<"u8", u8, Gfx12>]>;
def : ScalarLoad<[Named<"i16", s16, Gfx12>, Named<"u16", u16, Gfx12>, Named<"f16", f16, Gfx12>,
                  Mangled<Char, "i8", 2, Gfx12>], u16>;
def : ScalarLoad<[Mangled<Char, "i8", 4>, Mangled<f16, "f16", 2>], u32>;
def : ScalarLoad<[Mangled<f16, "f16", 4>], Pack<u32, 2>>;
foreach element = [Named<"i8", Char>, Named<"f16", f16>] in
  def : ScalarLoad<[Mangled<element.Of, element.Name, 3>],
                   Pack<u32, !if(!eq(element.Name, "i8"), 1, 2)>> {
    let Lowering = (shuffle (bitcast Pack<element.Of, 4>, Loaded), (indices 3));
  }
def : Action<"s_buffer_prefetch_data", "Prefetches into the scalar cache, 128 bytes a unit",
             (args BufferResource:$rsrc, StrictField<23>:$offset, u32:$units), Gfx12>;
