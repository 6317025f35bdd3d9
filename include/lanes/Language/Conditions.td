// What must hold for an intrinsic to be declared, called or lowered one way.

class Condition : Term;

// `advice`, where given, is what an error says is needed.
class Junction<list<Term> parts, string advice> : Condition {
  list<Term> Parts = parts;
  string Advice = advice;
}
class AllOf<list<Term> parts, string advice = ""> : Junction<parts, advice>;
class AnyOf<list<Term> parts, string advice = ""> : Junction<parts, advice>;
class NoneOf<list<Term> parts, string advice = ""> : Junction<parts, advice>;
def Always : AllOf<[]>;
class Never<string advice> : AnyOf<[], advice>;

class Fact<string kind, string value, string advice = ""> : Condition {
  string Kind = kind;
  string Value = value;
  string Advice = advice;
}

// A subtarget feature of the caller, as LLVM names it. `flag` is its name in
// -march, where that differs.
class Feature<string name, string flag = name> : Fact<"feature", name, flag>;
class Cpu<string name> : Fact<"cpu", name>;
class Arch<string name> : Fact<"arch", name>; // As in a normalised triple.

// The caller's SME state. A streaming-compatible caller is in neither mode.
class State<string name, string advice> : Fact<"state", name, advice>;
def Streaming : State<"streaming", "a caller marked '__arm_streaming'">;
def NotStreaming : State<"non-streaming",
    "a caller that is neither '__arm_streaming' nor '__arm_streaming_compatible'">;
def HasZA : State<"za",
    "a caller with ZA state, such as '__arm_inout(\"za\")' or '__arm_new(\"za\")'">;
def HasZT0 : State<"zt0",
    "a caller with ZT0 state, such as '__arm_inout(\"zt0\")' or '__arm_new(\"zt0\")'">;

// These two are known only while declaring: use them in `Declared`.
class Defined<string macro> : Fact<"defined", macro>;
// "c++", "cuda" (HIP too), "opencl", or "opencl200" for that version or later.
class Language<string name> : Fact<"language", name>;

// An axis value whose instances require more than the rest of the family.
class Only<Term value, Term when> : Term {
  Term Value = value;
  Term When = when;
}

// An axis value whose instances do not exist unless `when` holds.
class DeclaredIf<Term value, Term when> : Term {
  Term Value = value;
  Term When = when;
}
