// cl_intel_device_side_avc_motion_estimation.

def MotionEstimation : IntelWith<"device_side_avc_motion_estimation">;

// Integer estimation (ime), refinement (ref), skip and intra check (sic), or what they have in
// common (mce).
def Stage : Axis;
def Mce : Word<"mce">;
def Ime : Word<"ime">;
def Ref : Word<"ref">;
def Sic : Word<"sic">;

def References : Axis; // One frame or two.
class MotionType<string name> : Opaque<"intel_sub_group_avc_" # name # "_t", "ptr">;
def Payload : MotionType<"{Stage}_payload">;
def Findings : MotionType<"{Stage}_result">;
def StreamIn : MotionType<"ime_{References}_reference_streamin">;
def StreamOut : MotionType<"ime_result_{References}_reference_streamout">;
def Frame : Opaque<"__read_only image2d_t", "ptr">;
def Pixel : Vec<u16, x2>;
def Shift : Vec<s16, x2>;

class Motion<list<Term> stages, string name, string summary, Term returns, dag takes>
    : External<"intel_sub_group_avc_{Stage}_" # name, summary> {
  list<Loop> Also = [];
  let For = [Each<Stage, stages>] # Also;
  let Declared = MotionEstimation;
  let Returns = returns;
  let Takes = takes;
}

class DefaultCost<string name, Term returns, dag takes = (args u8:$sliceType, u8:$quantizer)>
    : Motion<[Mce], "get_default_" # name, "The default " # !subst("_", " ", name), returns, takes>;
def : DefaultCost<"inter_base_multi_reference_penalty", u8>;
def : DefaultCost<"inter_shape_penalty", u64>;
def : DefaultCost<"inter_direction_penalty", u8>;
def : DefaultCost<"inter_motion_vector_cost_table", Vec<u32, x2>>;
def : DefaultCost<"intra_luma_shape_penalty", u32>;
def : DefaultCost<"intra_luma_mode_penalty", u8>;
def : DefaultCost<"non_dc_luma_intra_penalty", u32, (args)>;
def : DefaultCost<"intra_chroma_mode_base_penalty", u8, (args)>;
foreach level = ["high", "medium", "low"] in
  def : DefaultCost<level # "_penalty_cost_table", Vec<u32, x2>, (args)>;

def : Motion<[Ime], "initialize", "A payload for a search", Payload,
             (args Pixel:$source, u8:$partitions, u8:$adjustment)>;
def : Motion<[Sic], "initialize", "A payload for a check", Payload, (args Pixel:$source)>;
class Refinement<string stage, string summary, dag weight>
    : Motion<[Word<stage>], "initialize", summary, MotionType<"ref_payload">,
             !con((args Pixel:$source, u64:$vectors, u8:$majorShapes, u8:$minorShapes,
                        u8:$directions, u8:$resolution), weight, (args u8:$adjustment))>;
def : Refinement<"fme", "A payload for fractional refinement", (args)>;
def : Refinement<"bme", "A payload for bidirectional refinement", (args u8:$weight)>;

class Setting<list<Term> stages, string name, dag takes = (args), string verb = "set">
    : Motion<stages, verb # "_" # name, "Sets the " # !subst("_", " ", name), Payload,
             !con(takes, (args Payload:$payload))>;

defvar Stages = [Mce, Ime, Ref, Sic];
def : Setting<Stages, "inter_base_multi_reference_penalty", (args u8:$penalty)>;
def : Setting<Stages, "inter_shape_penalty", (args u64:$penalties)>;
def : Setting<Stages, "inter_direction_penalty", (args u8:$penalty)>;
def : Setting<Stages, "motion_vector_cost_function",
              (args u64:$centre, Vec<u32, x2>:$costs, u8:$precision)>;
def : Setting<Stages, "ac_only_haar">;
def : Setting<Stages, "source_interlaced_field_polarity", (args u8:$polarity)>;
def : Setting<Stages, "single_reference_interlaced_field_polarity", (args u8:$polarity)>;
def : Setting<Stages, "dual_reference_interlaced_field_polarities",
              (args u8:$forward, u8:$backward)>;
def : Setting<[Ime], "single_reference", (args Shift:$offset, u8:$window)>;
def : Setting<[Ime], "dual_reference", (args Shift:$forward, Shift:$backward, u8:$window)>;
def : Setting<[Ime], "max_motion_vector_count", (args u8:$count)>;
def : Setting<[Ime], "unidirectional_mix_disable">;
def : Setting<[Ime], "early_search_termination_threshold", (args u8:$threshold)>;
def : Setting<[Ime], "weighted_sad", (args u32:$weights)>;
def : Setting<[Ref], "bidirectional_mix_disable">;
def : Setting<[Ref], "bilinear_filter_enable">;
def : Setting<[Sic], "intra_luma_shape_penalty", (args u32:$penalties)>;
def : Setting<[Sic], "intra_luma_mode_cost_function",
              (args u8:$penalty, u32:$neighbourModes, u32:$nonDcPenalties)>;
def : Setting<[Sic], "intra_chroma_mode_cost_function", (args u8:$penalty)>;
def : Setting<[Sic], "skc_bilinear_filter_enable">;
def : Setting<[Sic], "skc_forward_transform_enable", (args u64:$coefficients)>;
def : Setting<[Sic], "block_based_raw_skip_sad", (args u8:$blockType)>;
def : Setting<[Sic], "skc", (args u32:$partition, u32:$vectorMask, u64:$vectors, u8:$weight,
                                  u8:$adjustment), "configure">;
foreach chroma = [(args), (args u16:$leftChroma, u16:$cornerChroma, u16:$upperChroma)] in
  def : Setting<[Sic], "ipe", !con((args u8:$partitions, u8:$neighbours, u8:$left, u8:$corner,
                                         u8:$upper, u8:$upperRight), chroma, (args u8:$adjustment)),
                "configure">;

def : Motion<[Ime], "ref_window_size", "The size of the search window", Pixel,
             (args u8:$window, s8:$isDual)>;
def : Prototype<"intel_sub_group_ime_ref_window_size",
                "use intel_sub_group_avc_ime_ref_window_size", Pixel,
                (args u8:$window, s8:$isDual)> {
  let Traits = ["deprecated"];
  let Declared = MotionEstimation;
}
def : Motion<[Ime], "adjust_ref_offset", "Keeps the search window inside the frame", Shift,
             (args Shift:$offset, Pixel:$source, Pixel:$windowSize, Pixel:$frameSize)>;
def : Motion<[Sic], "get_motion_vector_mask", "The vectors that a partition uses", u32,
             (args u32:$partition, u8:$direction)>;

def OneReference : Group<"single", (args Frame:$reference)>;
def TwoReferences : Group<"dual", (args Frame:$forward, Frame:$backward)>;
defvar EachReferences = [Each<References, [OneReference, TwoReferences]>];

class Evaluation<list<Term> stages, string name, Term returns, dag references, dag stream = (args)>
    : Motion<stages, "evaluate_" # name, "Runs the stage", returns,
             !con((args Frame:$source), references, (args Sampler:$sampler, Payload:$payload),
                  stream)> {
  let Declared = AllOf<[MotionEstimation, Optional<"images">]>;
}
def : Evaluation<[Sic], "ipe", Findings, (args)>;
foreach polarities = [(args), (args u8:$polarities)] in
  def : Evaluation<[Ref, Sic], "with_multi_reference", Findings,
                   !con((args u32:$references), polarities)>;

let Also = EachReferences in {
  defvar frames = (args References:$frames);
  def : Evaluation<[Ime, Ref, Sic], "with_{References}_reference", Findings, frames>;
  def : Evaluation<[Ime], "with_{References}_reference_streamout", StreamOut, frames>;
  def : Evaluation<[Ime], "with_{References}_reference_streamin", Findings, frames,
                   (args StreamIn:$in)>;
  def : Evaluation<[Ime], "with_{References}_reference_streaminout", StreamOut, frames,
                   (args StreamIn:$in)>;
  def : Motion<[Ime], "get_{References}_reference_streamin", "The input for a further search",
               StreamIn, (args StreamOut:$result)>;
  def : Motion<[Ime], "strip_{References}_reference_streamout", "The result without its stream",
               Findings, (args StreamOut:$result)>;
}

class Finding<list<Term> stages, string name, Term returns, dag takes = (args)>
    : Motion<stages, "get_" # name, "The " # !subst("_", " ", name), returns,
             !con(takes, (args Findings:$result))>;

class StreamedFinding<string name, Term returns>
    : Finding<[Ime], "streamout_major_shape_" # name, returns> {
  let Also = EachReferences;
  let Takes = (args StreamOut:$result, u8:$shape,
                    If<(is References, TwoReferences), u8, Nothing>:$direction);
}
def : StreamedFinding<"motion_vectors", u32>;
def : StreamedFinding<"distortions", u16>;
def : StreamedFinding<"reference_ids", u8>;

defvar Searches = [Mce, Ime, Ref];
def : Finding<Searches, "motion_vectors", u64>;
def : Finding<Stages, "inter_distortions", u16>;
def : Finding<Searches, "best_inter_distortion", u16>;
foreach name = ["major_shape", "minor_shapes", "directions", "motion_vector_count"] in
  def : Finding<Searches, "inter_" # name, u8>;
def : Finding<Searches, "inter_reference_ids", u32>;
def : Finding<Searches, "inter_reference_interlaced_field_polarities", u8,
              (args u32:$references, u32:$polarities)>;
def : Finding<[Ime], "border_reached", u8, (args u8:$frame)>;
def : Finding<[Ime], "truncated_search_indication", u8>;
def : Finding<[Ime], "unidirectional_early_search_termination", u8>;
def : Finding<[Ime], "weighting_pattern_minimum_motion_vector", u32>;
def : Finding<[Ime], "weighting_pattern_minimum_distortion", u16>;
def : Finding<[Sic], "ipe_luma_shape", u8>;
def : Finding<[Sic], "ipe_chroma_mode", u8>;
foreach plane = ["luma", "chroma"] in
  def : Finding<[Sic], "best_ipe_" # plane # "_distortion", u16>;
def : Finding<[Sic], "packed_ipe_luma_modes", u64>;
def : Finding<[Sic], "packed_skc_luma_count_threshold", u32>;
def : Finding<[Sic], "packed_skc_luma_sum_threshold", u64>;
def : Finding<[Sic], "inter_raw_sads", u16>;

def ToStage : Axis;
def Part : Axis; // A payload or a result.
let Also = [Each<ToStage, Stages>, Where<(ne (is Stage, Mce), (is ToStage, Mce))>,
            Each<Part, [Word<"payload">, Word<"result">]>] in
def : Motion<Stages, "convert_to_{ToStage}_{Part}", "The same {Part}, as another stage's type",
             MotionType<"{ToStage}_{Part}">, (args MotionType<"{Stage}_{Part}">:$from)>;
