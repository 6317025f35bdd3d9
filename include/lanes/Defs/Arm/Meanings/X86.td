// Instructions of x86, for where generic operations make poor code.

class X86With<string feature> : AllOf<[AnyOf<[Arch<"x86_64">, Arch<"i386">]>, Feature<feature>]>;
def x86Has : Of1<(hostHas "x86", $x)>;
// Whether there is the feature $x, and $y has lanes of $z bits.
def x86HasFor : Of3<(and (x86Has $x), (and (isVector $y), (eq (bitsOf $y), $z)))>;

// Applied to the type of the result and the operands, which may have any length.
class X86<string short, string long> : Fragment<(args $result, Rest:$operands),
    (when (and (x86Has "avx2"), (ge (sizeOf $result), 256)),
          (piecewise "x86." # long, 256, $result, $operands),
          (piecewise "x86." # short, 128, $result, $operands))>;

def pmaddwd : X86<"sse2.pmadd.wd", "avx2.pmadd.wd">;
def pmaddubsw : X86<"ssse3.pmadd.ub.sw.128", "avx2.pmadd.ub.sw">;
def pmulhrsw : X86<"ssse3.pmul.hr.sw.128", "avx2.pmul.hr.sw">;
def psadbw : X86<"sse2.psad.bw", "avx2.psad.bw">;
def pshufb : X86<"ssse3.pshuf.b.128", "avx2.pshuf.b">;
def vpdpbusd : X86<"avx512.vpdpbusd.128", "avx512.vpdpbusd.256">;
def rcpps : X86<"sse.rcp.ps", "avx.rcp.ps.256">;
def rsqrtps : X86<"sse.rsqrt.ps", "avx.rsqrt.ps.256">;
def cvtps2dq : X86<"sse2.cvtps2dq", "avx.cvt.ps2dq.256">;
def cvttps2dq : X86<"sse2.cvttps2dq", "avx.cvtt.ps2dq.256">;

def x86HasByteDot
    : Fragment<(args), (or (x86Has "avxvnni"), (and (x86Has "avx512vnni"), (x86Has "avx512vl")))>;
