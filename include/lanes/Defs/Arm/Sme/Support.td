// The text of arm_sme.h, and questions about the processor's state.

// The functions declared here belong to the run-time library.
def : ArmHeader<"arm_sme.h", "__ARM_SME_H", [
  Lines<[{
#include <arm_sve.h>
#include <stddef.h>
#ifdef __cplusplus
extern "C" {
#endif
void __arm_za_disable(void) __arm_streaming_compatible;
}]>,
  Lines<"void *__arm_sc_{Op}(void *, const void *, size_t) __arm_streaming_compatible;",
        [Each<Op, [Word<"memcpy">, Word<"memmove">]>]>,
  Lines<"void *__arm_sc_{Op}(void *, int, size_t) __arm_streaming_compatible;",
        [Each<Op, [Word<"memset">, Word<"memchr">]>]>,
  Lines<[{
#ifdef __cplusplus
}
#endif
}]>,
  Marker]>;

// The number of elements of so many bytes in a streaming vector.
def streamingLanes : Fragment<(args $bytes),
    (Native<"mulInRange"> (Call<"aarch64.sme.cntsd", u64>), (div 8, $bytes))>;

let Takes = (args) in {
  def : Family<"__arm_has_sme", "Ask at run time whether this thread may use SME."> {
    let Returns = Bool;
    let Lowering = (lt (Native<"smeState">), 0);
  }

  def : Family<"__arm_in_streaming_mode", "Ask whether the processor is in streaming mode."> {
    let Requires = HasSme;
    let Returns = Bool;
    let Lowering = (SmeCall<"in.streaming.mode">);
  }

  def : Family<"svcnts{Letter}", "Count the {T.Bits}-bit lanes of a vector in streaming mode."> {
    let For = [Each<T, UnsignedInts>, Let<Letter, SizeLetter<T>>];
    let Requires = HasSme;
    let Returns = u64;
    let Lowering = (streamingLanes (div (bitsIn T), 8));
  }
}
