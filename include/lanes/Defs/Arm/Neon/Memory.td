// Loads and stores.

defvar Source = Ptr<Const<T>>;
defvar AnySource = AnyPtr<Const<T>>;

class Load<string pattern, dag operands, dag lowering, string summary, list<Loop> more = []>
    : Neon<pattern, Storable, Vectors, summary, more> {
  let Takes = operands;
  let Lowering = lowering;
}
let Returns = Void in
class Store<string pattern, dag operands, dag lowering, string summary, list<Loop> more = []>
    : Load<pattern, operands, lowering, summary, more>;

//===--- One vector ---===//

def : Load<"vld1{S}_{T}", (args Source:$ptr), (load V, $ptr), "Load a vector.">;
def : Load<"vld1{S}_dup_{T}", (args AnySource:$ptr), (splat V, (load T, $ptr)),
           "Load one element into every lane.">;
def : Load<"vld1{S}_lane_{T}", (args AnySource:$ptr, V:$v, LaneOf<V>:$lane),
           (insert $v, (load T, $ptr), $lane), "Load one lane.">;
def : Store<"vst1{S}_{T}", (args Ptr<T>:$ptr, V:$v), (store $v, $ptr), "Store a vector.">;
def : Store<"vst1{S}_lane_{T}", (args AnyPtr<T>:$ptr, V:$v, LaneOf<V>:$lane),
            (store (extract $v, $lane), $ptr), "Store one lane.">;

//===--- Several vectors ---===//

defvar EachTuple = [Each<N, [x2, x3, x4]>, Let<U, Tuple<V, N>>];

let Returns = U in {
  def : Load<"vld1{S}_{T}_x{N}", (args Source:$ptr), (Insn<"ld1x{N}"> $ptr),
             "Load {N} consecutive vectors.", EachTuple>;
  def : Load<"vld{N}{S}_{T}", (args Source:$ptr), (Insn<"ld{N}"> $ptr),
             "Load structures of {N} elements, each member into its own vector.", EachTuple>;
  def : Load<"vld{N}{S}_dup_{T}", (args Source:$ptr), (Insn<"ld{N}r"> $ptr),
             "Load one structure into every lane of {N} vectors.", EachTuple>;
  def : Load<"vld{N}{S}_lane_{T}", (args Source:$ptr, U:$v, LaneOf<V>:$lane),
             (Insn<"ld{N}lane"> (spread $v), $lane, $ptr),
             "Load one structure into one lane of {N} vectors.", EachTuple>;
}

def : Store<"vst1{S}_{T}_x{N}", (args Ptr<T>:$ptr, U:$v), (Insn<"st1x{N}"> (spread $v), $ptr),
            "Store {N} consecutive vectors.", EachTuple>;
def : Store<"vst{N}{S}_{T}", (args Ptr<T>:$ptr, U:$v), (Insn<"st{N}"> (spread $v), $ptr),
            "Interleave {N} vectors and store them.", EachTuple>;
def : Store<"vst{N}{S}_lane_{T}", (args Ptr<T>:$ptr, U:$v, LaneOf<V>:$lane),
            (Insn<"st{N}lane"> (spread $v), $lane, $ptr),
            "Store one lane of {N} vectors as a structure.", EachTuple>;

//===--- A whole register as one polynomial ---===//

def : Neon<"vldrq_{T}", [p128], [Single], "Load 128 bits."> {
  let Takes = (args AnySource:$ptr);
  let Lowering = (load T, $ptr);
}

def : Neon<"vstrq_{T}", [p128], [Single], "Store 128 bits."> {
  let Returns = Void;
  let Takes = (args AnyPtr<T>:$ptr, T:$value);
  let Lowering = (store $value, $ptr);
}

//===--- Ordered ---===//

defvar AcquireOrder = 2;
defvar ReleaseOrder = 3;

let Requires = Feature<"rcpc3"> in {
  def : Neon<"vldap1{S}_lane_{T}", [s64, u64, f64, p64], Vectors, "Load-acquire one lane."> {
    let Takes = (args AnySource:$ptr, V:$v, LaneOf<V>:$lane);
    let Lowering = (insert $v, (atomicLoad T, $ptr, AcquireOrder, ""), $lane);
  }
  def : Neon<"vstl1{S}_lane_{T}", [s64, u64, f64, p64], Vectors, "Store-release one lane."> {
    let Returns = Void;
    let Takes = (args AnyPtr<T>:$ptr, V:$v, LaneOf<V>:$lane);
    let Lowering = (atomicStore (extract $v, $lane), $ptr, ReleaseOrder, "");
  }
}
