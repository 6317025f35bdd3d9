// Making vectors, and moving single lanes and halves.

def : Neon<"vcreate_{T}", Storable, [D], "View 64 bits as a vector."> {
  let Takes = (args u64:$a);
  let Lowering = (bitcast V, $a);
  let Attributes = ["macro"];
}

class Splat<string name, list<Term> elements>
    : Neon<name # "{S}_n_{T}", elements, Vectors, "Put one value in every lane."> {
  let Takes = (args T:$value);
  let Lowering = (splat V, $value);
}
def : Splat<"vdup", Storable>;
def : Splat<"vmov", Movable>;

def : Neon<"vdup{S}{Form}_{T}", Storable, [D, Q, Provided<(isNot T, p64), [Single]>],
           "Put one lane of v in every lane of the result.", [Let<U, V>, Each<Form, ByLane>]> {
  let Takes = (args Form);
  let Lowering = (same Factor);
}

def : Neon<"vget{S}_lane_{T}", Storable, Vectors, "Read one lane."> {
  let Returns = T;
  let Takes = (args V:$v, LaneOf<V>:$lane);
  let Lowering = (extract $v, $lane);
}

def : Neon<"vset{S}_lane_{T}", Storable, Vectors, "Replace one lane."> {
  let Takes = (args T:$value, V:$v, LaneOf<V>:$lane);
  let Lowering = (insert $v, $value, $lane);
}

def : Neon<"vcopy{S}_lane{Indexed}_{T}", !listremove(Storable, [f16]), Vectors,
           "Replace one lane of a with one of b.", [EachIndexed]> {
  let Takes = (args V:$a, LaneOf<V>:$to, Vec<T, Indexed>:$b, GroupOf<T>:$from);
  let Lowering = (insert $a, (extract $b, $from), $to);
}

def : Neon<"vcombine_{T}", Storable, [Q], "Join two halves."> {
  let Takes = (args Half:$low, Half:$high);
  let Lowering = (Concat<V> $low, $high);
}

let Returns = Half in {
  def : Unary<"vget_low_{T}", Storable, [Q], lowHalf, "Take the lower half.">;
  def : Unary<"vget_high_{T}", Storable, [Q], highHalf, "Take the upper half.">;
}
