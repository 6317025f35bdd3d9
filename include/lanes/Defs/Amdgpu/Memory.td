// Loads, stores and cache control through pointers.

def : Value<"is_{Form}", "Whether a flat pointer is to {Form} memory", Bool,
            (args Ptr<Const<Void>, InFlat>:$pointer)> {
  let For = [OneOfNames<Form, ["shared", "private"]>];
}

// Caches.

def : Action<"s_dcache_inv", "Invalidates the scalar cache">;
def : Action<"s_dcache_inv_vol", "Invalidates the scalar cache's volatile lines", (args),
             Until<Gfx7, Gfx10>>;
def : Action<"s_dcache_wb", "Writes the scalar cache back", (args), Until<Gfx8, Gfx1030>>;
def : Action<"s_dcache_wb_vol", "Writes the scalar cache's volatile lines back", (args),
             Until<Gfx8, Gfx10>>;
def HasVectorL1 : NoneOf<[Gfx942, Gfx10]>;
def : Action<"buffer_wbinvl1", "Writes back and invalidates the vector L1 cache", (args),
             HasVectorL1>;
def : Action<"buffer_wbinvl1_vol", "Writes back and invalidates the vector L1's volatile lines",
             (args), AllOf<[Gfx7, HasVectorL1]>>;

def : Action<"s_prefetch_data", "Prefetches into the scalar cache, 128 bytes a unit",
             (args Ptr<Const<Void>>:$pointer, u32:$units), Gfx12>;
foreach space = [InFlat, InGlobal] in
  def : Action<space.Name # "_prefetch", "Prefetches into the vector caches",
               (args Ptr<Const<Void>, space>:$pointer, CachePolicy<Loading>:$cachepolicy),
               Feature<"vmem-pref-insts">>;

// Straight from memory into LDS.

def LoadsToLds : Feature<"vmem-to-lds-load-insts">;
def LdsLoadSize : Imm<u32, (oneOf 1, 2, 4, (onlyIf Gfx950, 12, 16))>;
def GlobalOffset : Encoded<Int, (oneOf (onlyIf Before<Gfx10>, (between -4096, 4095)),
                                       (onlyIf Until<Gfx10, Gfx12>, (between -2048, 2047)),
                                       (onlyIf Gfx12, (between -8388608, 8388607)))>;

class LoadToLds<string name, Term space>
    : Action<name, "Loads `size` bytes a lane into consecutive places in LDS",
             (args Ptr<Void, space>:$from, Ptr<Void, InLds>:$to, LdsLoadSize:$size,
                   GlobalOffset:$offset, CachePolicy<Loading, IsVolatile, t = u32>:$cachepolicy),
             LoadsToLds>;
def : LoadToLds<"global_load_lds", InGlobal>;
def : LoadToLds<"load_to_lds", Default> {
  // Address space 7 holds a buffer resource and an offset.
  let Lowering = (Amdgcn<"load_to_lds"> (onlyIn $from, ReadableVideoMemory, 7), $to, $size,
                                        $offset, $cachepolicy);
}

// gfx1250 names these by the bits that one lane moves.

defvar Words = [Named<"b32", Int>, Named<"b64", Pack<Int, 2>>, Named<"b128", Pack<Int, 4>>];
def Multicasts : AllOf<[Feature<"mcast-load-insts">, Wave32]>;

let For = [Each<T, Words>] in {
  foreach space = [InFlat, InGlobal] in
    def : Builtin<space.Name # "_load_monitor_{T}", "Loads, and watches the address for writes",
                  TypeOf<T>,
                  (args Ptr<TypeOf<T>, space>:$pointer, CachePolicy<Loading>:$cachepolicy),
                  Gfx1250>;
  def : Builtin<"cluster_load_{T}", "Loads for several work-groups of a cluster at once", TypeOf<T>,
                (args Ptr<TypeOf<T>, InGlobal>:$pointer, CachePolicy<Loading>:$cachepolicy,
                      Int:$workgroups), Multicasts>;
}

class AsyncCopy<string name, string summary, Access access, Term needs, dag more = (args)>
    : Action<name # "_{T}", summary,
             !con((args Ptr<TypeOf<T>, InGlobal>:$global, Ptr<TypeOf<T>, InLds>:$lds,
                        GlobalOffset:$offset, CachePolicy<access>:$cachepolicy), more), needs> {
  let For = [Each<T, [Named<"b8", Char>] # Words>];
}
def : AsyncCopy<"global_load_async_to_lds", "Starts a copy into LDS", Loading, Gfx1250>;
def : AsyncCopy<"global_store_async_from_lds", "Starts a copy out of LDS", Storing, Gfx1250>;
def : AsyncCopy<"cluster_load_async_to_lds", "Starts a copy into the LDS of several work-groups",
                Loading, Multicasts, (args Int:$workgroups)>;

// A tensor of more than two dimensions needs two more groups in its descriptor.
multiclass TensorCopy<string name, string summary, Access access> {
  defvar first = (args Pack<Int, 4>:$group0, Pack<Int, 8>:$group1);
  defvar rest = (args Pack<Int, 4>:$group2, Pack<Int, 4>:$group3);
  defvar policy = (args CachePolicy<access>:$cachepolicy);
  def : Action<name, summary, !con(first, rest, policy), Gfx1250>;
  def : Action<name # "_d2", summary, !con(first, policy), Gfx1250>;
}
defm : TensorCopy<"tensor_load_to_lds", "Starts a copy of a tile into LDS", Loading>;
defm : TensorCopy<"tensor_store_from_lds", "Starts a copy of a tile out of LDS", Storing>;

// Loads that transpose a matrix across the lanes. The digits after `tr` are an element's bits.

class Transposing<string name, AddressSpace space, list<Term> types, Term needs,
                  string intrinsic = name>
    : Builtin<name # "_{T.Mangled}", "Loads a matrix and transposes it across the lanes", T,
              (args Ptr<T, space>:$pointer), needs, intrinsic> {
  let For = [Each<T, types>];
}

// An overload gets none of a builtin's conversions of pointers, so those are overloads too.
def Space : Axis;
def InC : NoneOf<[Language<"opencl">, Language<"c++">]>;
multiclass TransposingShorts<string name, AddressSpace space, int n, Term needs,
                             string intrinsic = name> {
  def : Transposing<name, space, [Pack<s16, n>, Pack<bf16, n>], needs, intrinsic>;
  def : Transposing<name, space, [], needs, intrinsic> {
    let For = [Each<U, EitherHalf>, Let<T, Pack<U, n>>,
               Each<Space, [space, DeclaredIf<Default, Language<"cuda">>]>];
    let Takes = (args Ptr<T, Space>:$pointer);
    let Lowering = (Amdgcn<intrinsic> (convert Ptr<T, space>, $pointer));
  }
  def : Transposing<name, space, [Pack<Half, n>], needs, intrinsic> {
    let Declared = InC;
    let Takes = (args Ptr<Void, space>:$pointer);
    let Lowering = (Amdgcn<intrinsic> $pointer);
  }
}
defvar TwoWords = [Pack<Int, 2>];
defvar ThreeWords = [Pack<Int, 3>];

def : Transposing<"ds_read_tr4_b64", InLds, TwoWords, Gfx950>;
def : Transposing<"ds_read_tr6_b96", InLds, ThreeWords, Gfx950>;
def : Transposing<"ds_read_tr8_b64", InLds, TwoWords, Gfx950>;
defm : TransposingShorts<"ds_read_tr16_b64", InLds, 4, Gfx950>;

foreach lanes = [32, 64] in {
  defvar needs = AllOf<[Gfx12, WaveSize<lanes>]>;
  def : Transposing<"global_load_tr_b64", InGlobal, [Pack<Int, !div(64, lanes)>], needs>;
  defm : TransposingShorts<"global_load_tr_b128", InGlobal, !div(256, lanes), needs>;
}

foreach space = [InGlobal, InLds] in {
  defvar stem = space.Name # "_load_tr";
  defvar narrow = AllOf<[Feature<"transpose-load-f4f6-insts">, Wave32]>;
  // The global ones are gfx12's under new names.
  defvar isNew = !eq(space, InLds);
  def : Transposing<stem # "4_b64", space, TwoWords, narrow>;
  def : Transposing<stem # "6_b96", space, ThreeWords, narrow>;
  def : Transposing<stem # "8_b64", space, TwoWords, Gfx1250Wave32,
                    stem # !if(isNew, "8", "") # "_b64">;
  defm : TransposingShorts<stem # "16_b128", space, 8, Gfx1250Wave32,
                           stem # !if(isNew, "16", "") # "_b128">;
}
