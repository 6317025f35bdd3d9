// Atomic functions on an object of type T in the address space Space.

// The three verbs are LLVM's, for signed, unsigned and floating-point objects.
class Update<string name, string summary, string signed = name, string unsigned = signed,
             string real = signed> : Word<name> {
  string Summary = summary;
  dag Verb = (select (isFloat), real, (select (isSigned), signed, unsigned));
}
def Add : Update<"add", "Adds", "add", "add", "fadd">;
def Sub : Update<"sub", "Subtracts", "sub", "sub", "fsub">;
def Min : Update<"min", "Keeps the lesser", "min", "umin", "fmin">;
def Max : Update<"max", "Keeps the greater", "max", "umax", "fmax">;
def And : Update<"and", "Ands">;
def Or : Update<"or", "Ors">;
def Xor : Update<"xor", "Xors">;
def Exchange : Update<"xchg", "Replaces">;

// Tells amdgcn what -fatomic-remote-memory and its like allow, so that it need not make a loop.
def asOptionsAllow : Native<"amdgpu.asOptionsAllow">;
def update : Fragment<(args Rest:$operands), (asOptionsAllow (atomicUpdate $operands))>;
def swapIf : Fragment<(args Rest:$operands), (asOptionsAllow (atomicSwapIf $operands))>;

// OpenCL 1.1's atomic_ functions and the atom_ extensions before them. They are relaxed.

def oldScope : Fragment<(args),
    (knownScope (select (is Space, Local), WorkGroupScope, DeviceScope))>;
def oldUpdate : Fragment<(args $verb, $p, $x), (update $verb, $p, $x, Relaxed, (oldScope))>;

class OldAtomic<string name, string summary, list<Loop> loops, dag takes, dag lowering>
    : Portable<name, summary # " atomically, and gives the old value"> {
  let For = loops;
  let Returns = T;
  let Takes = !con((args Ptr<Volatile<T>, Space>:$p), takes);
  let Lowering = lowering;
}

multiclass OldAtomics<string name, string summary, string extension, dag takes, dag lowering,
                      list<Term> types = [s32, u32]> {
  def : OldAtomic<"atomic_" # name, summary,
      [Each<Space, [Global, Local, DeclaredIf<Default, Language<"c++">>]>, Each<T, types>],
      takes, lowering>;
  def : OldAtomic<"atom_" # name, summary,
      [Each<Space, [Global, Local]>,
       Each<T, [DeclaredIf<Eval<(args s32, u32)>, Khr<"{Space}_int32_" # extension # "_atomics">>,
                DeclaredIf<Eval<(args s64, u64)>, Khr<"int64_" # extension # "_atomics">>]>],
      takes, lowering>;
}

foreach op = [Add, Sub, Min, Max, And, Or, Xor] in
  defm : OldAtomics<op.Name, op.Summary, !if(!or(!eq(op, Add), !eq(op, Sub)), "base", "extended"),
                    (args T:$x), (oldUpdate op.Verb, $p, $x)>;
defm : OldAtomics<"xchg", "Replaces", "base", (args T:$x), (oldUpdate "xchg", $p, $x),
                  [s32, u32, f32]>;
defm : OldAtomics<"inc", "Adds 1", "base", (args), (oldUpdate "add", $p, (constant T, 1))>;
defm : OldAtomics<"dec", "Subtracts 1", "base", (args), (oldUpdate "sub", $p, (constant T, 1))>;
defm : OldAtomics<"cmpxchg", "Replaces what equals `expected`", "base", (args T:$expected, T:$x),
    (extract (swapIf $p, $expected, $x, Relaxed, Relaxed, (oldScope)), 0)>;

// The functions of OpenCL 2.0.

// Which of order and scope a call states.
def Stated : Axis;
// Where a compare-and-swap keeps the value that it expects.
def ExpectedSpace : Axis;

class Stating<string suffix, dag parameters, dag order, dag scope, Term needs>
    : Group<suffix, parameters> {
  dag Order = order;
  dag Scope = scope;
  Term Needs = needs;
}
class Forms<dag orders, dag unstated, dag stated> {
  list<Term> All = [
    Stating<"", (args), unstated, (knownScope DeviceScope),
            AllOf<[Optional<"atomic_order_seq_cst">, Optional<"atomic_scope_device">]>>,
    Stating<"_explicit", orders, stated, (knownScope DeviceScope), Optional<"atomic_scope_device">>,
    Stating<"_explicit", !con(orders, (args MemoryScope:$scope)), stated, (knownScope $scope),
            Always>];
}
defvar OneOrder = Forms<(args MemoryOrder:$order), (args Sequential), (knownOrder $order)>.All;
defvar TwoOrders = Forms<(args MemoryOrder:$success, MemoryOrder:$failure),
                         (args Sequential, Sequential),
                         (args (knownOrder $success), (knownOrder $failure))>.All;
defvar OrderAndScope = (args Field<Stated, "Order">, Field<Stated, "Scope">);

def WideAtomics : AllOf<[Khr<"int64_base_atomics">, Khr<"int64_extended_atomics">]>;
def AtomicDouble : DeclaredIf<Double, WideAtomics>;
defvar AtomicInts = [s32, u32, DeclaredIf<s64, WideAtomics>, DeclaredIf<u64, WideAtomics>];
defvar AtomicTypes = !listconcat(AtomicInts, [f32, AtomicDouble]);
defvar NamedAtomicSpaces = [DeclaredIf<Global, OpenCL30>, DeclaredIf<Local, OpenCL30>];
defvar AtomicSpaces = [DeclaredIf<Default, GenericSpace>] # NamedAtomicSpaces;

class Atomic<string name, string summary, list<Loop> loops, Term returns, dag takes, dag lowering>
    : Portable<"atomic_" # name # "{Stated}", summary> {
  list<Term> Orderings = OneOrder;
  string Object = "atomic_{T.Spelling}";
  let For = [Each<Stated, Orderings>] # loops;
  let Declared = AllOf<[OpenCL20, Field<Stated, "Needs">]>;
  let Returns = returns;
  let Takes = !con((args Ptr<Volatile<As<T, Object>>, Space>:$p), takes, (args Stated:$stated));
  let Lowering = lowering;
}

class Objects<list<Term> types, list<Term> spaces = AtomicSpaces> {
  list<Loop> Loops = [Each<Space, spaces>, Each<T, types>];
}

// cl_ext_float_atomics has a feature for each width, space and kind of operation.
class FloatObjects<list<Term> types, string kind> {
  Term InGlobal = Optional<"ext_fp{T.Bits}_global_atomic_" # kind>;
  Term InLocal = Optional<"ext_fp{T.Bits}_local_atomic_" # kind>;
  list<Loop> Loops = [
    Each<T, !foreach(type, types, DeclaredIf<type, Defined<"cl_ext_float_atomics">>)>,
    Each<Space, [DeclaredIf<Global, InGlobal>, DeclaredIf<Local, InLocal>,
             DeclaredIf<Default, AllOf<[InGlobal, InLocal]>>]>];
}

foreach objects = [Objects<AtomicTypes>.Loops, FloatObjects<[f16], "load_store">.Loops] in {
  def : Atomic<"load", "Loads atomically", objects, T, (args), (atomicLoad T, $p, OrderAndScope)>;
  def : Atomic<"store", "Stores atomically", objects, Void, (args T:$x),
               (atomicStore $x, $p, OrderAndScope)>;
  def : Atomic<"exchange", "Replaces atomically, and gives the old value", objects, T, (args T:$x),
               (update "xchg", $p, $x, OrderAndScope)>;
}

class Fetch<Update op, list<Loop> objects, Term operand = T>
    : Atomic<"fetch_" # op.Name, op.Summary # " atomically, and gives the old value", objects, T,
             (args operand:$x), (update op.Verb, $p, $x, OrderAndScope)>;

def UIntPtr : As<SizeT, "uintptr_t">;
def IntPtr : As<PtrDiffT, "intptr_t">;
class Addresses<Term type, list<Term> spaces> : Objects<[DeclaredIf<type, WideAtomics>], spaces>;

foreach op = [Add, Sub, Min, Max, And, Or, Xor] in
  def : Fetch<op, Objects<AtomicInts>.Loops>;
foreach op = [Add, Sub] in {
  def : Fetch<op, Addresses<UIntPtr, AtomicSpaces>.Loops, PtrDiffT>;
  def : Fetch<op, FloatObjects<[f16, f32, AtomicDouble], "add">.Loops>;
}
foreach op = [Min, Max] in
  def : Fetch<op, FloatObjects<[f16, f32, AtomicDouble], "min_max">.Loops>;
foreach op = [Min, And, Or, Xor] in {
  def : Fetch<op, Addresses<UIntPtr, NamedAtomicSpaces>.Loops, IntPtr>;
  def : Fetch<op, Addresses<IntPtr, NamedAtomicSpaces>.Loops, UIntPtr>;
}

// Another work-item may own *expected once the swap has succeeded, so only a failure stores to it.
let Orderings = TwoOrders in
foreach strength = ["strong", "weak"] in
  def : Atomic<"compare_exchange_" # strength,
      "Replaces what equals *expected, or else copies it to *expected" #
          !if(!eq(strength, "weak"), ". It may fail even so.", ""),
      Objects<AtomicTypes>.Loops #
          [Each<ExpectedSpace,
                [Eval<(select (is Space, Default), Default, (args Global, Local, Private))>]>],
      Bool, (args Ptr<T, ExpectedSpace>:$expected, T:$x), (seq
      (swapIf $p, (load Unsigned<T>, $expected), (bitcast Unsigned<T>, $x), OrderAndScope):$outcome,
      (storeIf (not (extract $outcome, 1)), (extract $outcome, 0), $expected),
      (extract $outcome, 1))>;

let Object = "atomic_flag" in {
  def : Atomic<"flag_test_and_set", "Sets a flag, and tells whether it was set",
               Objects<[s32]>.Loops, Bool, (args),
               (ne (update "xchg", $p, (constant T, 1), OrderAndScope), 0)>;
  def : Atomic<"flag_clear", "Clears a flag", Objects<[s32]>.Loops, Void, (args),
               (atomicStore (zero T), $p, OrderAndScope)>;
}

let Orderings = [Stating<"", (args), (args), (args), Always>] in
def : Atomic<"init", "Gives an object its first value, not atomically", Objects<AtomicTypes>.Loops,
             Void, (args T:$x), (store $x, $p)>;
