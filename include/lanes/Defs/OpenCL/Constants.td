// The macros of the base header.

class Macros<list<string> definitions>
    : Lines<!interleave(!foreach(definition, definitions, "#define " # definition), "\n")>;

// Consecutive values. An empty name skips one.
class Numbered<string prefix, list<string> names, int first = 0, string suffix = "", int step = 1>
    : Macros<!foreach(i, !filter(i, !range(names), !not(!empty(names[i]))),
                      prefix # names[i] # suffix # " " # !add(first, !mul(i, step)))>;

class Guarded<string condition, list<Lines> body> {
  list<Lines> Text = !listconcat([Lines<"#if " # condition>], body, [Lines<"#endif">]);
}

defvar Since20 = "defined(__OPENCL_CPP_VERSION__) || __OPENCL_C_VERSION__ >= 200";

// `largest` and the other two are given in hexadecimal, without a suffix.
class FloatLimits<string prefix, string suffix, int digits, int precision, int maxDecimal,
                  int minDecimal, int maxExponent, string largest> : Macros<[
    prefix # "_DIG " # digits,
    prefix # "_MANT_DIG " # precision,
    prefix # "_MAX_10_EXP +" # maxDecimal,
    prefix # "_MAX_EXP +" # maxExponent,
    prefix # "_MIN_10_EXP " # minDecimal,
    prefix # "_MIN_EXP " # !sub(3, maxExponent),
    prefix # "_RADIX 2",
    prefix # "_MAX " # largest # "p" # !sub(maxExponent, 1) # suffix,
    prefix # "_MIN 0x1.0p" # !sub(2, maxExponent) # suffix,
    prefix # "_EPSILON 0x1.0p" # !sub(1, precision) # suffix]>;

class Irrational<string name, string digits> : Word<name> { string Digits = digits; }
def Number : Axis;
class Irrationals<string ending, string suffix> : Lines<
    "#define M_{Number}" # ending # " {Number.Digits}" # suffix, [Each<Number, [
      Irrational<"E", "2.7182818284590452353603">, Irrational<"LOG2E", "1.4426950408889634073599">,
      Irrational<"LOG10E", "0.4342944819032518276511">,
      Irrational<"LN2", "0.6931471805599453094172">, Irrational<"LN10", "2.3025850929940456840180">,
      Irrational<"PI", "3.1415926535897932384626">, Irrational<"PI_2", "1.5707963267948966192313">,
      Irrational<"PI_4", "0.7853981633974483096157">,
      Irrational<"1_PI", "0.3183098861837906715378">,
      Irrational<"2_PI", "0.6366197723675813430755">,
      Irrational<"2_SQRTPI", "1.1283791670955125738962">,
      Irrational<"SQRT2", "1.4142135623730950488017">,
      Irrational<"SQRT1_2", "0.7071067811865475244008">]>]>;

defvar NumberMacros = !listconcat([
  Lines<"/* Limits and constants. */">,
  Macros<["CHAR_BIT 8", "SCHAR_MAX 127", "SCHAR_MIN (-128)", "UCHAR_MAX 255", "CHAR_MAX SCHAR_MAX",
          "CHAR_MIN SCHAR_MIN", "SHRT_MAX 32767", "SHRT_MIN (-32768)", "USHRT_MAX 65535",
          "INT_MAX 2147483647", "INT_MIN (-INT_MAX - 1)", "UINT_MAX 0xffffffff",
          "LONG_MAX 0x7fffffffffffffffL", "LONG_MIN (-LONG_MAX - 1)",
          "ULONG_MAX 0xffffffffffffffffUL", "MAXFLOAT FLT_MAX", "INFINITY (__builtin_inff())",
          "HUGE_VALF (__builtin_huge_valf())", "HUGE_VAL (__builtin_huge_val())",
          "NAN as_float(INT_MAX)", "FP_ILOGB0 INT_MIN", "FP_ILOGBNAN INT_MAX"]>,
  FloatLimits<"FLT", "f", 6, 24, 38, -37, 128, "0x1.fffffe">, Irrationals<"_F", "f">,
  FloatLimits<"DBL", "", 15, 53, 308, -307, 1024, "0x1.fffffffffffff">, Irrationals<"", "">],
  Guarded<"defined(cl_khr_fp16)",
          [FloatLimits<"HALF", "h", 3, 11, 4, -4, 16, "0x1.ffc">, Irrationals<"_H", "h">]>.Text);

defvar ImageMacros = !listconcat([
  Lines<"/* Samplers and image formats. */">,
  Numbered<"CLK_ADDRESS_", ["NONE", "CLAMP_TO_EDGE", "CLAMP", "REPEAT", "MIRRORED_REPEAT"],
           step = 2>,
  Numbered<"CLK_NORMALIZED_COORDS_", ["FALSE", "TRUE"]>,
  Numbered<"CLK_FILTER_", ["NEAREST", "LINEAR"], 0x10, step = 0x10>,
  Numbered<"CLK_", ChannelOrders, FirstOrder>,
  Numbered<"CLK_", ChannelTypes, FirstType>],
  Guarded<"__OPENCL_C_VERSION__ >= 200",
          [Numbered<"CLK_", LaterChannelOrders, !add(FirstOrder, !size(ChannelOrders))>]>.Text,
  Guarded<"__OPENCL_C_VERSION__ >= 300", [Numbered<"CLK_", ["UNORM_INT_101010_2"], 0x10e0>]>.Text,
  Guarded<"defined(__opencl_c_ext_image_raw10_raw12)",
          [Numbered<"CLK_UNSIGNED_INT_RAW", ["10", "12"], 0x10e3, "_EXT">]>.Text,
  Guarded<"defined(__opencl_c_ext_image_unorm_int_2_101010)",
          [Numbered<"CLK_", ["UNORM_INT_2_101010"], 0x10e5, "_EXT">]>.Text,
  Guarded<"defined(__opencl_c_ext_image_unsigned_10x6_12x4_14x2)", [
    Numbered<"CLK_UNORM_", ["10X6"], 0x10e1, "_EXT">,
    Numbered<"CLK_UNSIGNED_INT", ["10X6", "12X4", "14X2"], 0x10e6, "_EXT">,
    Numbered<"CLK_UNORM_", ["12X4", "14X2"], 0x10e9, "_EXT">]>.Text);

defvar EnqueueMacros = [
  Lines<"/* Enqueueing from the device. */">,
  Numbered<"CL_", ["COMPLETE", "RUNNING", "SUBMITTED", "QUEUED"]>,
  Numbered<"CLK_ENQUEUE_FLAGS_", ["NO_WAIT", "WAIT_KERNEL", "WAIT_WORK_GROUP"]>,
  Numbered<"CLK_", ["EVENT_ALLOCATION_FAILURE", "ENQUEUE_FAILURE", "INVALID_QUEUE"], -100,
           step = -1>,
  Numbered<"CLK_", ["INVALID_NDRANGE", "DEVICE_QUEUE_FULL"], -160, step = -1>,
  Macros<["CLK_SUCCESS 0", "CLK_OUT_OF_RESOURCES -5", "CLK_INVALID_ARG_SIZE -51",
          "CLK_INVALID_EVENT_WAIT_LIST -57", "CLK_PROFILING_COMMAND_EXEC_TIME 1", "MAX_WORK_DIM 3",
          "CLK_NULL_QUEUE 0", "CLK_NULL_EVENT (__builtin_astype(__SIZE_MAX__, clk_event_t))",
          "CLK_NULL_RESERVE_ID (__builtin_astype((void *)__SIZE_MAX__, reserve_id_t))"]>];

class MotionValues<string prefix, list<string> names, int first = 0, int step = 1>
    : Numbered<"CLK_AVC_ME_" # prefix, names, first, "_INTEL", step>;
class MotionTable<string prefix, list<string> names, list<int> values, string suffix = "">
    : Macros<!foreach(i, !range(names),
                      "CLK_AVC_ME_" # prefix # names[i] # suffix # "_INTEL " # values[i])>;
// The forward, backward and both bits of the blocks that `forward` has a bit for.
class SkipBits<string block, int forward, list<string> ways = ["FORWARD", "BACKWARD", "DUAL"]>
    : Macros<!foreach(i, !range(ways), "CLK_AVC_ME_SKIP_BLOCK_" # block # "_" # ways[i] #
                                       "_ENABLE_INTEL (" # !mul(forward, !add(i, 1)) # " << 24)")>;

def Flow : Axis; // Into a search or out of it.
defvar MotionMacros = !listconcat([
  Lines<"/* Motion estimation. */">,
  MotionValues<"MAJOR_", ["16x16", "16x8", "8x16", "8x8"]>,
  MotionValues<"MINOR_", ["8x8", "8x4", "4x8", "4x4"]>,
  MotionValues<"MAJOR_", ["FORWARD", "BACKWARD", "BIDIRECTIONAL"]>,
  MotionTable<"PARTITION_MASK_", ["ALL", "16x16", "16x8", "8x16", "8x8", "8x4", "4x8", "4x4"],
              [0] # !foreach(i, !range(7), !xor(0x7f, !shl(1, i)))>,
  MotionValues<"SLICE_TYPE_", ["PRED", "BPRED", "INTRA"]>,
  MotionValues<"SEARCH_WINDOW_", ["EXHAUSTIVE", "SMALL", "TINY", "EXTRA_TINY", "DIAMOND",
                                  "LARGE_DIAMOND", "RESERVED0", "RESERVED1", "CUSTOM"]>,
  MotionValues<"SAD_ADJUST_MODE_", ["NONE", "", "HAAR"]>,
  MotionValues<"SUBPIXEL_MODE_", ["INTEGER", "HPEL", "", "QPEL"]>,
  MotionValues<"COST_PRECISION_", ["QPEL", "HPEL", "PEL", "DPEL"]>,
  MotionTable<"BIDIR_WEIGHT_", ["QUARTER", "THIRD", "HALF", "TWO_THIRD", "THREE_QUARTER"],
              [16, 21, 32, 43, 48]>,
  MotionTable<"BORDER_REACHED_", ["LEFT", "RIGHT", "TOP", "BOTTOM"], [0, 2, 4, 8]>,
  MotionValues<"INTRA_", ["16x16", "8x8", "4x4"]>,
  MotionValues<"SKIP_BLOCK_PARTITION_", ["16x16", "8x8"], step = 0x4000>,
  MotionValues<"BLOCK_BASED_SKIP_", ["4x4", "8x8"], step = 0x80>,
  MotionTable<"INTRA_LUMA_PARTITION_MASK_", ["ALL", "16x16", "8x8", "4x4"], [0, 6, 5, 3]>,
  MotionTable<"INTRA_NEIGHBOR_", ["LEFT", "UPPER", "UPPER_RIGHT", "UPPER_LEFT"], [0x60, 16, 8, 4],
              "_MASK_ENABLE">,
  MotionValues<"LUMA_PREDICTOR_MODE_", ["VERTICAL", "HORIZONTAL", "DC", "DIAGONAL_DOWN_LEFT",
      "DIAGONAL_DOWN_RIGHT", "VERTICAL_RIGHT", "HORIZONTAL_DOWN", "VERTICAL_LEFT",
      "HORIZONTAL_UP"]>,
  MotionValues<"LUMA_PREDICTOR_MODE_", ["PLANE"], 4>,
  MotionValues<"CHROMA_PREDICTOR_MODE_", ["DC", "HORIZONTAL", "VERTICAL", "PLANE"]>,
  MotionValues<"FRAME_", ["FORWARD", "BACKWARD", "DUAL"], 1>,
  MotionValues<"INTERLACED_SCAN_", ["TOP_FIELD", "BOTTOM_FIELD"]>,
  MotionValues<"", ["INITIALIZE"]>,
  Lines<"#define CLK_AVC_{Stage}_{Part}_INITIALIZE_INTEL 0",
        [Each<Stage, [Word<"IME">, Word<"REF">, Word<"SIC">]>,
         Each<Part, [Word<"PAYLOAD">, Word<"RESULT">]>]>,
  Lines<"#define CLK_AVC_IME_RESULT_{References}_REFERENCE_STREAM{Flow}_INITIALIZE_INTEL 0",
        [Each<References, [Word<"SINGLE">, Word<"DUAL">]>, Each<Flow, [Word<"IN">, Word<"OUT">]>]>,
  SkipBits<"16x16", 1>, SkipBits<"8x8", 0x55>],
  !foreach(i, !range(4), SkipBits<"8x8_" # i, !shl(1, !mul(i, 2)), ["FORWARD", "BACKWARD"]>));
