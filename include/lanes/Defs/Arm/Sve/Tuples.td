// Tuples, undefined values and reinterpretation: none needs an instruction.

class TupleFamily<string pattern, string summary>
    : SveFamily<pattern, SveStorage, summary, [Each<N, [x2, x3, x4]>]> {
  let Returns = Tuple<Sv<T>, N>;
}

def : TupleFamily<"svcreate{N}[_{T}]", "Make a tuple of {N} vectors."> {
  let Inner = Numbered<Sv<T>, N>.Loops;
  let Takes = (args Members:$parts);
  let Lowering = (build Result, $parts);
}

def : TupleFamily<"svget{N}[_{T}]", "Take one vector of a tuple."> {
  let Returns = Sv<T>;
  let Takes = (args Tuple<Sv<T>, N>:$tuple, SvImm<(below N)>:$imm_index);
  let Lowering = (extract $tuple, $imm_index);
}

def : TupleFamily<"svset{N}[_{T}]", "Replace one vector of a tuple."> {
  let Takes = (args Result:$tuple, SvImm<(below N)>:$imm_index, Sv<T>:$x);
  let Lowering = (insert $tuple, $x, $imm_index);
}

def : SveFamily<"svundef{N}_{T}", SveStorage, "Give an unspecified value.",
                [Each<N, [Count<1, "">, x2, x3, x4]>]> {
  let Returns = Tuple<Sv<T>, N>;
  let Takes = (args);
  let Lowering = (undef Result);
}

def : SveFamily<"svreinterpret_{T}[_{U}{N}]", SveStorage, "Read the same bits as another type.",
                [Each<U, SveStorage>,
                 Each<N, [Count<1, "">, Count<2, "_x2">, Count<3, "_x3">, Count<4, "_x4">]>]> {
  let Requires = AnyOf<[HasSve, HasSme]>;
  let Returns = Tuple<Sv<T>, N>;
  let Takes = (args Tuple<Sv<U>, N>:$op);
  let Lowering = (select (eq N, 1), (bitcast Result, $op),
                         (build Result, (forEach N:$i, (bitcast Sv<T>, (extract $op, $i)))));
}
