// Moves of lanes within and among vectors.

def Moved : Axis;
let Outer = [Each<Moved, [Phrase<"", "lanes">, Phrase<"q", "quadwords">]>] in {
  def : MultiUnary<"zip{Moved}", SveStorage, "zip{Moved}",
                   "Interleave the {Moved.Means} of {N} vectors.">;
  def : MultiUnary<"uzp{Moved}", SveStorage, "uzp{Moved}",
                   "Deal the {Moved.Means} out to {N} vectors.">;
}

def : MultiFamily<"svsel[_{T}_x{N}]", SveStorage, "Take active lanes from zn and others from zm."> {
  let Takes = (args SvCount:$png, Result:$zn, Result:$zm);
  let Lowering = (SveCall<"sel.x{N}"> $png, (spread $zn), (spread $zm));
}

def : PredicatedUnary<"revd", SveStorage, "revd", "Swap the halves of each quadword."> {
  let Requires = Sve2p1OrSme;
}

class ActiveLaneMove<string stem, list<Term> elements, string summary>
    : SveFamily<"sv" # stem # "[_{T}]", elements, summary> {
  let Requires = EitherMode<[HasSve, AnyOf<[Feature<"sve2p2">, Feature<"sme2p2">]>],
                            [Feature<"sme2p2">]>;
  let Takes = (args Governing:$pg, Result:$op);
  let Lowering = (SveCall<stem> $pg, $op);
}

def : ActiveLaneMove<"compact", !listremove(SveStorage, NumbersFrom32),
                     "Move the active lanes to the front.">;
def : ActiveLaneMove<"expand", SveStorage, "Spread the first lanes over the active ones.">;
