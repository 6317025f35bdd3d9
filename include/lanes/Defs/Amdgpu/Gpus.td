// The generations of GPU. Each name holds for that generation and later ones.

def Gfx7 : Feature<"ci-insts">;
def Gfx8 : Feature<"gfx8-insts">;
def Gfx9 : Feature<"gfx9-insts">;
def Gfx10 : Feature<"gfx10-insts">;
def Gfx1030 : Feature<"gfx10-3-insts">;
def Gfx11 : Feature<"gfx11-insts">;
def Gfx12 : Feature<"gfx12-insts">;
def Gfx1250 : Feature<"gfx1250-insts">;

// The data-centre line branches off gfx9: gfx10 has none of these.
def Gfx908 : Feature<"mai-insts">;
def Gfx90a : Feature<"gfx90a-insts">;
def Gfx942 : Feature<"gfx940-insts">;
def Gfx950 : Feature<"gfx950-insts">;

class Before<Term generation> : NoneOf<[generation]>;
class Until<Term since, Term removed> : AllOf<[since, Before<removed>]>;

def Halves : Feature<"16-bit-insts">;
def Graphics : NoneOf<[Gfx90a, Gfx1250]>;

class WaveSize<int lanes> : Feature<"wavefrontsize" # lanes> { let Name = "w" # lanes; }
def Wave32 : WaveSize<32>;
def Wave64 : WaveSize<64>;
