// Scalar instructions that steer a wave: waits, barriers, messages and hints.

// Hardware registers and clocks.

def : Builtin<"s_getreg", "Reads a field of a hardware register", u32,
              (args StrictField<16>:$field)>;
def : Action<"s_setreg", "Writes a field of a hardware register",
             (args StrictField<16>:$field, u32:$value)> {
  let Lowering = (Amdgcn<"s_setreg"> $field, (uniform $value));
}
def : Builtin<"s_getpc", "The address of the next instruction", u64>;
def : Builtin<"s_memtime", "Reads the shader clock", u64, (args), Feature<"s-memtime-inst">>;
def : Builtin<"s_memrealtime", "Reads the constant-rate clock", u64, (args),
              Feature<"s-memrealtime">>;
def : Builtin<"get_fpenv", "Reads the floating-point environment", u64> {
  let Lowering = (Call<"get.fpenv">);
}
def : Action<"set_fpenv", "Writes the floating-point environment", (args u64:$environment)> {
  let Lowering = (Call<"set.fpenv"> $environment);
}

// Pacing.

def : Action<"endpgm", "Ends the wave"> { let Attributes = ["noreturn"]; }
def : Action<"s_nop", "Does nothing for some cycles", (args Simm16<s16>:$cycles)>;
def : Action<"s_sethalt", "Halts or resumes the wave", (args Simm16<>:$state)>;
def : Action<"s_sleep", "Sleeps for about 64 cycles a unit",
             (args Encoded<Int, (oneOf (below 128), (onlyIf Gfx12, (between 128, 0xffff)))>:$units)>;
def : Action<"s_sleep_var", "Sleeps for a time known at run time", (args u32:$units), Gfx12>;
def : Action<"s_monitor_sleep", "Sleeps until a monitored address is written",
             (args Simm16<s16>:$units), Gfx1250>;
def : Action<"s_setprio", "Sets the wave's priority", (args BitField<2, s16>:$priority)>;
def : Action<"s_setprio_inc_wg", "Sets the wave's priority and raises its work-group's",
             (args Simm16<s16>:$priority), Feature<"setprio-inc-wg-inst">>;

// Waits.

def : Action<"s_waitcnt", "Waits until the packed counters have fallen to these values",
             (args Simm16<>:$counters), Before<Gfx1250>>;
class Counter<string name, int width, Term needs> : Named<name, BitField<width, u16>, needs>;
def : Action<"s_wait_{Op}cnt", "Waits until the {Op} counter has fallen to this value",
             (args TypeOf<Op>:$count), NeedsOf<Op>> {
  defvar Graphics12 = Until<Gfx12, Gfx1250>;
  let For = [Each<Op, [Counter<"load", 6, Gfx12>, Counter<"store", 6, Gfx12>,
                       Counter<"ds", 6, Gfx12>, Counter<"km", 5, Gfx12>,
                       Counter<"sample", 6, Graphics12>, Counter<"bvh", 3, Graphics12>,
                       Counter<"exp", 3, Graphics12>,
                       Counter<"async", 16, Gfx1250>, Counter<"tensor", 16, Gfx1250>]>];
}
def : Action<"s_wait_event_export_ready", "Waits until the wave may export", (args),
             Until<Gfx11, Gfx1250>>;

// Barriers.

def : Action<"s_barrier", "Waits for the other waves of the work-group">;
def : Action<"s_cluster_barrier", "Waits for the other work-groups of the cluster", (args),
             Gfx1250>;

// An inline constant. -1 is the work-group's own barrier.
def BarrierId : Imm<Int, (between -16, 64)>;
let Requires = Gfx12 in {
  def : Action<"s_barrier_signal", "Arrives at a barrier", (args BarrierId:$barrier)>;
  def : Builtin<"s_barrier_signal_isfirst", "Arrives at a barrier, and tells whether it is first",
                Bool, (args BarrierId:$barrier)>;
  def : Action<"s_barrier_wait", "Waits at a barrier", (args Simm16<s16>:$barrier)>;
  def : Action<"s_barrier_leave", "Leaves the named barrier that the wave has joined",
               (args Simm16<s16>:$barrier)>;
  def : Builtin<"s_get_barrier_state", "Reads a barrier's state", u32, (args Int:$barrier)>;
}

class OnNamedBarrier<string name, string summary, Term returns = Void, dag more = (args),
                     Term needs = Gfx12>
    : Builtin<name, summary, returns, (args Ptr<Void>:$barrier, Group<"", more>:$more), needs> {
  let Lowering = (Amdgcn<name> (onlyIn $barrier, Flat, InLds.Number), $more);
}
def : OnNamedBarrier<"s_barrier_init", "Sets up a named barrier", Void, (args Int:$members)>;
def : OnNamedBarrier<"s_barrier_signal_var", "Arrives at a named barrier", Void,
                     (args Int:$members)>;
def : OnNamedBarrier<"s_barrier_join", "Joins a named barrier">;
def : OnNamedBarrier<"s_get_named_barrier_state", "Reads a named barrier's state", u32>;
def : OnNamedBarrier<"s_wakeup_barrier", "Wakes the waves that sleep on a named barrier",
                     needs = Feature<"s-wakeup-barrier-inst">>;

// Global wave synchronisation.
let Requires = Feature<"gws"> in {
  defvar Counted = (args u32:$count, u32:$resource);
  def : Action<"ds_gws_init", "Sets up a global barrier or semaphore", Counted>;
  def : Action<"ds_gws_barrier", "Waits at a global barrier", Counted>;
  def : Action<"ds_gws_sema_br", "Raises a global semaphore by a count", Counted>;
  def : Action<"ds_gws_sema_v", "Raises a global semaphore", (args u32:$resource)>;
  def : Action<"ds_gws_sema_p", "Waits for a global semaphore", (args u32:$resource)>;
}
def : Action<"ds_gws_sema_release_all", "Releases every wave that waits for a global semaphore",
             (args u32:$resource), AllOf<[Gfx7, Feature<"gws">]>>;

// Messages and tracing.

defvar Message = (args BitField<16>:$message, u32:$payload);
def : Action<"s_sendmsg", "Sends a message to the host or another unit", Message>;
def : Action<"s_sendmsghalt", "Sends a message and halts", Message>;
def : Builtin<"s_sendmsg_rtn{T}", "Sends a message and returns its answer", TypeOf<T>,
              (args BitField<8, u32>:$message), Gfx11, "s_sendmsg_rtn"> {
  let For = [Each<T, [Named<"", u32>, Named<"l", u64>]>];
}
def : Action<"s_ttracedata", "Writes a value to the thread trace", (args Int:$value)>;
def : Action<"s_ttracedata_imm", "Writes a constant to the thread trace",
             (args Simm16<s16>:$value), Gfx10>;
def : Action<"s_{Op}perflevel", "Steps a performance counter", (args Simm16<>:$counter)> {
  let For = [OneOfNoted<Op, [["inc", "It counts up."], ["dec", "It counts down."]]>];
}

// Hints to LLVM's instruction scheduler. They emit no instruction.

def InstructionKinds : Mask<11>;
def : Action<"wave_barrier", "Keeps memory operations from moving across this point">;
def : Action<"sched_barrier", "Lets only some kinds of instruction move across this point",
             (args InstructionKinds:$mask)>;
def : Action<"sched_group_barrier", "Places a group of instructions in a schedule",
             (args InstructionKinds:$mask, BitField<31>:$size,
                   Encoded<Int, (anyValue)>:$sync_id)>;
def : Action<"iglp_opt", "Chooses a ready-made schedule for the region",
             (args Imm<Int, (below 4)>:$strategy)>;
