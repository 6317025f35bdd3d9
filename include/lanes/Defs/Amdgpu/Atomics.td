// Fences and atomic operations on pointers.

// The values of __ATOMIC_*.
defvar Relaxed = 0;
defvar Acquire = 2;
defvar Release = 3;
defvar SeqCst = 5;
class AnyOrder<Term t> : Imm<t, (between Relaxed, SeqCst)>;

// The empty name is the whole system. A "one-as" scope orders one address space only.
defvar NarrowScopes = ["agent", "cluster", "workgroup", "wavefront", "singlethread"];
def ScopeName : Imm<StringLiteral, (oneOf "", NarrowScopes, "one-as",
                                          !foreach(scope, NarrowScopes, scope # "-one-as"))>;

def : Action<"fence", "Orders memory accesses, in all address spaces or in those named",
             (args Imm<u32, (between Acquire, SeqCst)>:$order, ScopeName:$scope,
                   Repeated<Imm<StringLiteral, (oneOf "global", "local")>>:$spaces)> {
  let Lowering = (seq (fence $order, $scope), (Native<"amdgpu.limitFence"> $spaces));
}

// An atomic that is sure to become the hardware's instruction, not a loop.
def hardwareAtomic : Fragment<(args $operation, $pointer, $x, $order, $scope, $volatile),
    (Native<"amdgpu.hardwareAtomic"> (atomicUpdate $operation, $pointer, $x, $order, $scope),
                                     $pointer, $volatile)>;

def : Builtin<"atomic_{Op}{T.Bits}", "Counts by one, wrapping between zero and `limit`", T,
              (args Ptr<Volatile<T>>:$counter, T:$limit, AnyOrder<u32>:$order, ScopeName:$scope)> {
  let For = [OneOfNoted<Op, [["inc", "It counts up."], ["dec", "It counts down."]]>,
             Each<T, [u32, u64]>];
  let Lowering = (hardwareAtomic "u{Op}_wrap",
      (onlyIn $counter, VideoMemory, InLds.Number, 5), $limit, $order, $scope, 0);
}

// The scope is a __MEMORY_SCOPE_* value.
def : Builtin<"ds_{Op}f", "An atomic {Op} in LDS", f32,
              (args Ptr<f32, InLds>:$pointer, f32:$x, AnyOrder<Int>:$order,
                    Encoded<Int, (below 6)>:$scope, Flag:$is_volatile)> {
  let For = [OneOfNames<Op, ["fadd", "fmin", "fmax"]>];
  let Lowering = (hardwareAtomic "{Op}", $pointer, $x, $order,
                                 (Native<"amdgpu.scopeName"> $scope), $is_volatile);
}

// `Of` is the type in C, and `Computed` that of the arithmetic.
class AtomicFloat<string name, Term t, Term computed = t> : Named<name, t> {
  Term Computed = computed;
}
def AtomicF32 : AtomicFloat<"f32", f32>;
def AtomicF64 : AtomicFloat<"f64", f64>;
def AtomicHalves : AtomicFloat<"v2f16", Pack<f16, 2>>;
def AtomicBrains : AtomicFloat<"v2bf16", Pack<s16, 2>, Pack<bf16, 2>>;

class FloatAtomic<AddressSpace space, list<string> operations, list<Term> types>
    : Builtin<space.Name # "_atomic_{Op}_{T}", "A relaxed atomic {Op} at device scope", TypeOf<T>,
              (args Ptr<TypeOf<T>, space>:$pointer, TypeOf<T>:$x)> {
  let For = [OneOfNames<Op, operations>, Each<T, types>];
  let Lowering = (bitcast Result, (hardwareAtomic "{Op}", $pointer,
      (bitcast Field<T, "Computed">, $x), Relaxed, "agent", 0));
}

def AddsFloats : Feature<"atomic-fadd-rtn-insts">;
def AddsHalves : Feature<"atomic-buffer-global-pk-add-f16-insts">;
def FlatAddsPairs : Feature<"atomic-flat-pk-add-16-insts">;
def LdsAddsPairs : Feature<"atomic-ds-pk-add-16-insts">;

def : FloatAtomic<InGlobal, ["fadd"],
                  [Only<AtomicF32, AddsFloats>, Only<AtomicHalves, AddsHalves>,
                   Only<AtomicBrains, Feature<"atomic-global-pk-add-bf16-inst">>]>;
def : FloatAtomic<InFlat, ["fadd"], [Only<AtomicF32, Gfx942>, Only<AtomicHalves, FlatAddsPairs>,
                                     Only<AtomicBrains, FlatAddsPairs>]>;
def : FloatAtomic<InLds, ["fadd"],
                  [Only<AtomicF32, Gfx8>, Only<AtomicF64, Gfx90a>,
                   Only<AtomicHalves, LdsAddsPairs>, Only<AtomicBrains, LdsAddsPairs>]>;
foreach space = [InGlobal, InFlat] in
  def : FloatAtomic<space, ["fadd", "fmin", "fmax"], [Only<AtomicF64, Gfx90a>]>;

def : Builtin<"global_atomic_ordered_add_b64", "An atomic add that waves perform in turn", u64,
              (args Ptr<u64, InGlobal>:$pointer, u64:$x), Until<Gfx12, Gfx1250>>;

def : Builtin<"ds_{Op}", "Steps a counter in LDS by the number of active lanes", Int,
              (args Ptr<Int, InLds>:$counter)> {
  let For = [OneOfNoted<Op, [["append", "It counts up."], ["consume", "It counts down."]]>];
  let Lowering = (Amdgcn<"ds_{Op}"> $counter, 0);
}

let Requires = Gfx1250 in {
  def : Action<"ds_atomic_async_barrier_arrive_b64",
               "Arrives at a barrier in LDS once earlier asynchronous loads are done",
               (args Ptr<Long, InLds>:$barrier)>;
  def : Builtin<"ds_atomic_barrier_arrive_rtn_b64", "Arrives at a barrier in LDS", Long,
                (args Ptr<Long, InLds>:$barrier, Long:$count)>;
}

// Lanes that together access 128 bytes in one atomic step.
class Cooperative<string verb, int words, Term returns, dag data, dag orders>
    : Builtin<"cooperative_atomic_" # verb # "_" # !div(32, words) # "x" # !mul(4, words) # "B",
              "An atomic " # verb # " of 128 bytes, shared between lanes", returns,
              (args Ptr<T>:$pointer, Group<"", data>:$data, Imm<Int, orders>:$order,
                    ScopeName:$scope), Gfx1250Wave32> {
  let For = [Let<T, Pack<Int, words>>];
  let Lowering = (Amdgcn<!subst("__builtin_amdgcn_", "", Pattern)>
      (onlyIn $pointer, VideoMemory), $data, $order, (Native<"amdgpu.metadata"> $scope));
}
foreach words = [1, 2, 4] in {
  def : Cooperative<"load", words, T, (args), (oneOf (between Relaxed, Acquire), SeqCst)>;
  def : Cooperative<"store", words, Void, (args T:$x), (oneOf Relaxed, Release, SeqCst)>;
}
