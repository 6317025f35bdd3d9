// What the later additions to SVE need of their caller.

// An instruction that either feature brings to both modes.
class SveWithEither<string first, string second>
    : SveWith<AnyOf<[Feature<first>, Feature<second>]>>;

def HasSve2p1 : Feature<"sve2p1">;
def Sve2p1Only : OutsideStreaming<[HasSve2p1]>;
def Sve2p1OrSme : EitherMode<[HasSve, AnyOf<[HasSve2p1, HasSme]>], [HasSme]>;
def Sve2p1OrSme2 : SveWithEither<"sve2p1", "sme2">;
def Sve2p1OrSme2p1 : SveWithEither<"sve2p1", "sme2p1">;
def Sve2p2OrSme2p2 : SveWithEither<"sve2p2", "sme2p2">;
def Sme2Only : WhileStreaming<[HasSme2]>;

// Unlike the rest of SME2, counters are not available outside streaming mode.
def SveCounters : EitherMode<[HasSve2p1], [HasSme, AnyOf<[HasSve2p1, HasSme2]>]>;

def HasFp8 : Feature<"fp8">;
def HasBFScale : Feature<"sve-bfscale">;
