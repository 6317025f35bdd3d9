// Loads, stores and prefetches with an address for each lane.
//
// As in Memory.td, lanes are of T and memory holds elements U.

// A displacement counts bytes or elements U. The axis is Unit.
def Unit : Axis;
class DisplacementUnit<string name, string llvm, string unit>
    : NotedWord<name, "A displacement counts " # unit # "."> {
  string InLLVM = llvm;
}
def InBytes : DisplacementUnit<"offset", "", "bytes">;
def InElements : DisplacementUnit<"index", ".index", "elements">;
def NoDisplacement : Word<"">;
def BytesHaveNoIndex : Where<(or (isNot Unit, InElements), (gt (bitsIn U), 8))>;

// The first way to address: a vector of bases, and perhaps one displacement.
def Displaced : Axis;
defvar EachFromBases = [Each<Unit, [NoDisplacement, InBytes, InElements]>, BytesHaveNoIndex,
                        Let<Displaced, If<(is Unit, NoDisplacement), Unit, Word<"_{Unit}">>>];
def Bases : Sv<Unsigned<T>>;
def Displacement : If<(is Unit, NoDisplacement), Nothing, s64>;
def inBytes : Fragment<(args $displacement),
    (select (is Unit, NoDisplacement), 0,
            (select (is Unit, InBytes), $displacement, (mul $displacement, (div (bitsIn U), 8))))>;
defvar FromBases = "[_u{T.Bits}base]{Displaced}";

// The second: one base, and a vector of displacements, whose elements are Distance.
// In LLVM's names, Extension tells how 32-bit ones grow to 64 bits.
def Distance : Axis;
def Extension : Axis;
defvar EachFromBase = [
    Each<Unit, [InBytes, InElements]>, BytesHaveNoIndex, Each<Distance, [Signed<T>, Unsigned<T>]>,
    Let<Extension, If<(eq (bitsIn T), 32), Word<".{Distance.Sign}xtw">, Word<"">>>];
defvar FromBase = "_[{Distance}]{Unit}";

def NonTemporalLoad : Phrase<"ldnt1", NonTemporal>;
def NonTemporalStore : Phrase<"stnt1", NonTemporal>;
// With 32-bit lanes, the non-temporal instructions take only unsigned offsets.
def IfEncodable : Where<(or (isNot Op, [NonTemporalLoad, NonTemporalStore]),
                            (or (eq (bitsIn T), 64),
                                (and (is Distance, u32), (is Unit, InBytes))))>;

class Gather<string address, list<Loop> loops>
    : SveFamily<"sv{Op}{Stored}_gather" # address, NumbersFrom32,
                "Load scattered {U.Acle} elements{Op.Means}.", EachLoaded # loops> {
  let Outer = [Each<Op, [PlainLoad, FirstFaultingLoad, Only<NonTemporalLoad, HasSve2>]>];
  let Requires = SveOnly;
}

def : Gather<FromBases # "_{T}", EachFromBases> {
  let Takes = (args Governing:$pg, Bases:$bases, Displacement:$displacement);
  let Lowering = (convert Result, (SveCall<"{Op}.gather.scalar.offset", InMemory>
                                       $pg, $bases, (inBytes $displacement)));
}

def : Gather<FromBase # "{LoadSuffix}", EachFromBase # [IfEncodable]> {
  let Takes = (args Governing:$pg, Ptr<Const<U>>:$base, Sv<Distance>:$displacements);
  let Lowering = (convert Result, (SveCall<"{Op}.gather{Extension}{Unit.InLLVM}", InMemory>
                                       $pg, $base, $displacements));
}

class Scatter<string address, list<Loop> loops>
    : SveFamily<"sv{Op}{Stored}_scatter" # address # "[_{T}]", NumbersFrom32,
                "Store scattered {U.Acle} elements{Op.Means}.", EachStored # loops> {
  let Outer = [Each<Op, [Phrase<"st1", "">, Only<NonTemporalStore, HasSve2>]>];
  let Requires = SveOnly;
  let Returns = Void;
}

def : Scatter<FromBases, EachFromBases> {
  let Takes = (args Governing:$pg, Bases:$bases, Displacement:$displacement, Sv<T>:$data);
  let Lowering = (SveCall<"{Op}.scatter.scalar.offset">
                      (convert InMemory, $data), $pg, $bases, (inBytes $displacement));
}

def : Scatter<FromBase, EachFromBase # [IfEncodable]> {
  let Takes = (args Governing:$pg, Ptr<U>:$base, Sv<Distance>:$displacements, Sv<T>:$data);
  let Lowering = (SveCall<"{Op}.scatter{Extension}{Unit.InLLVM}">
                      (convert InMemory, $data), $pg, $base, $displacements);
}

// Here the name gives the size of U, and only bytes are counted as offsets.
class SizedAddresses<string pattern, string summary, list<Loop> loops>
    : SveFamily<pattern, [u32, u64], summary,
                loops # [Where<(or (isNot Unit, InBytes), (is U, u8))>]> {
  let Outer = [Each<U, UnsignedInts>, Let<Letter, SizeLetter<U>>];
  let Requires = SveOnly;
}

class GatherPrefetch<string address, list<Loop> loops>
    : SizedAddresses<"svprf{Letter}_gather" # address, "Prefetch scattered {U.Bits}-bit elements.",
                     loops> {
  let Returns = Void;
}

def : GatherPrefetch<FromBases, EachFromBases> {
  let Takes = (args Governing:$pg, Bases:$bases, Displacement:$displacement, PrefetchKind:$op);
  let Lowering = (SveCall<"prf{Letter}.gather.scalar.offset">
                      $pg, $bases, (inBytes $displacement), $op);
}

def : GatherPrefetch<FromBase, EachFromBase> {
  let Takes = (args Governing:$pg, Ptr<Const<Void>>:$base, Sv<Distance>:$displacements,
                    PrefetchKind:$op);
  let Lowering = (SveCall<"prf{Letter}.gather{Extension}.index"> $pg, $base, $displacements, $op);
}

def : SizedAddresses<!strconcat("svadr{Letter}[_{T}base]", FromBase),
                     "Compute the addresses of {U.Bits}-bit elements.", EachFromBase> {
  let Takes = (args Bases:$bases, Sv<Distance>:$displacements);
  let Lowering = (SveCall<"adr{Letter}"> $bases, $displacements);
}
