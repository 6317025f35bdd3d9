// Ranges, events and queues for enqueueing from the device. enqueue_kernel and the pipe functions
// are part of Clang's language, not of its header.

def Triple : Tuple<SizeT, x3>;
def NDRange : As<Struct<[u32, Triple, Triple, Triple]>, "ndrange_t">;
def Queue : Opaque<"queue_t", "ptr">;
def DeviceEvent : Opaque<"clk_event_t", "ptr">;
def DeviceEnqueue : AllOf<[OpenCL20, Optional<"device_enqueue">]>;

// One size, or an array of N.
def Sizes : Axis;
def sizeAt : Fragment<(args $sizes, $i),
    (select (eq N, 1), $sizes, (load SizeT, (advance $sizes, $i)))>;
def sizes : Fragment<(args $given, $beyond),
    (build Triple, (forEach 3:$i, (select (lt $i, N), (sizeAt $given, $i), $beyond)))>;
// Where the caller names no size, a work-group has at most 64 work-items.
def chosenSizes : Fragment<(args $global), (build Triple, (forEach 3:$i,
    (select (lt $i, N), (min (sizeAt $global, $i), (shl 1, (div 6, N))), 1)))>;

class Range<dag takes, dag offset, dag local>
    : Portable<"ndrange_{N}D", "Describes a launch in {N} dimensions"> {
  let For = [Each<N, [x1, x2, x3]>, Let<Sizes, If<(eq N, 1), SizeT, Ptr<Const<SizeT>, Private>>>];
  let Declared = DeviceEnqueue;
  let Returns = NDRange;
  let Takes = takes;
  let Lowering = (build NDRange, N, offset, (sizes $global, 1), local);
}
def : Range<(args Sizes:$global), (zero Triple), (chosenSizes $global)>;
def : Range<(args Sizes:$global, Sizes:$local), (zero Triple), (sizes $local, 1)>;
def : Range<(args Sizes:$offset, Sizes:$global, Sizes:$local), (sizes $offset, 0),
            (sizes $local, 1)>;

let Declared = DeviceEnqueue in {
  def : Prototype<"get_default_queue", "The device's default queue", Queue, (args)>;
  def : Prototype<"enqueue_marker", "Enqueues an event that waits for others", s32,
      (args Queue:$queue, u32:$count, Ptr<Const<DeviceEvent>>:$waits, Ptr<DeviceEvent>:$event)>;
  def : Prototype<"create_user_event", "Makes an event", DeviceEvent, (args)>;
  def : Prototype<"retain_event", "Adds a reference", Void, (args DeviceEvent:$event)>;
  def : Prototype<"release_event", "Drops a reference", Void, (args DeviceEvent:$event)>;
  def : Prototype<"is_valid_event", "Whether this is an event", Bool, (args DeviceEvent:$event)>;
  def : Prototype<"set_user_event_status", "Completes an event or makes it fail", Void,
                  (args DeviceEvent:$event, s32:$status)>;
  def : Prototype<"capture_event_profiling_info", "Records a command's times when it ends", Void,
      (args DeviceEvent:$event, As<s32, "clk_profiling_info">:$what, Ptr<Void, Global>:$out)>;
}

let Declared = Optional<"pipes"> in
def : Prototype<"is_valid_reserve_id", "Whether a reservation in a pipe succeeded", Bool,
                (args Opaque<"reserve_id_t", "ptr">:$id)>;
