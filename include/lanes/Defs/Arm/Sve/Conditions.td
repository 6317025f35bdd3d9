// What SVE intrinsics need of their caller.

#ifndef LANES_SVE_CONDITIONS_TD
#define LANES_SVE_CONDITIONS_TD

include "lanes/Lanes.td"
include "lanes/Language/Notes.td"

def HasSve : Feature<"sve">;
def HasSve2 : Feature<"sve2">;
def HasSme : Feature<"sme">;
def HasSme2 : Feature<"sme2">;

// An instruction that exists in one mode only.
class OutsideStreaming<list<Term> features> : AllOf<features # [NotStreaming]>;
class WhileStreaming<list<Term> features> : AllOf<features # [Streaming]>;

// An instruction that needs `normal` outside streaming mode and `streaming` in
// it. A streaming-compatible caller may run in either, so it needs both.
class EitherMode<list<Term> normal, list<Term> streaming>
    : AnyOf<[AllOf<normal # [AnyOf<[NotStreaming, AllOf<streaming>]>]>,
             WhileStreaming<streaming>]>;

// An extension that serves both modes.
class SveWith<Term feature> : EitherMode<[HasSve, feature], [HasSme, feature]>;

def SveOrSme : EitherMode<[HasSve], [HasSme]>;
def Sve2OrSme : EitherMode<[HasSve, AnyOf<[HasSve2, HasSme]>], [HasSme]>;
def SveOnly : OutsideStreaming<[HasSve]>;
def Sve2Only : OutsideStreaming<[HasSve2]>;

// An extension of SVE2 that streaming mode has from SME2 on.
class Sve2OrSme2With<Term feature>
    : EitherMode<[HasSve, AnyOf<[HasSve2, HasSme2]>, feature], [HasSme2, feature]>;

def SveBFloat16 : SveWith<Feature<"bf16">>;
def HasB16B16 : Feature<"sve-b16b16">;
def BFloatArithmetic : EitherMode<[HasSve, HasB16B16], [HasSme2, HasB16B16]>;

#endif
