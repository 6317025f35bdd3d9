// Images of the kind U, with the access W.

// Before 3.0 the image types exist on every target.
def HasImages : AnyOf<[Optional<"images">, NoneOf<[OpenCL30]>]>;
def DepthImages : AnyOf<[Khr<"depth_images">, Optional<"images">]>;
def Multisampling : Khr<"gl_msaa_sharing">;

def ReadOnly : Word<"__read_only">;
def WriteOnly : Word<"__write_only">;
def ReadWrite : Word<"__read_write">;
def IfReadWrite : DeclaredIf<ReadWrite, Optional<"read_write_images">>;
defvar Readable = [ReadOnly, IfReadWrite];
defvar Writable = [WriteOnly, IfReadWrite];

def Image : Opaque<"{W} image{U}_t", "ptr">;
def Sampler : Opaque<"sampler_t", "ptr">;

defvar PaddedWidths = !listconcat([Single], [x2, x4]);

// A coordinate has a lane for each dimension and one for an array's layer; three are padded.
class ImageKind<int dimensions, string variety = ""> : Word<dimensions # "d" # variety> {
  int Dimensions = dimensions;
  bit IsArray = !ge(!find(variety, "array"), 0);
  bit IsDepth = !ge(!find(variety, "depth"), 0);
  bit IsMultisampled = !ge(!find(variety, "msaa"), 0);
  Term Gradient = PaddedWidths[!sub(dimensions, 1)];
  Term Coordinate = PaddedWidths[!sub(!add(dimensions, IsArray), 1)];
  Term Needs = AllOf<[
      !if(IsMultisampled, Multisampling, !if(IsDepth, DepthImages, Always)),
      If<(and (eq dimensions, 3), (isNot W, ReadOnly)), Khr<"3d_image_writes">, Always>]>;
}

def Buffer : ImageKind<1, "_buffer">;
defvar ColourKinds = [ImageKind<1>, ImageKind<1, "_array">, ImageKind<2>, ImageKind<2, "_array">,
                      ImageKind<3>];
defvar DepthKinds = [ImageKind<2, "_depth">, ImageKind<2, "_array_depth">];
defvar MultisampledKinds = !foreach(variety, ["", "_array"], ImageKind<2, variety # "_msaa">) #
    !foreach(variety, ["", "_array"], ImageKind<2, variety # "_msaa_depth">);
defvar SampledKinds = ColourKinds # DepthKinds;
defvar PlainKinds = SampledKinds # [Buffer];

class ImageFunction<string name, string summary, list<Term> accesses, list<Term> kinds,
                    Term returns, dag takes, Term needs = Always> : External<name, summary> {
  list<Loop> Before = [];
  list<Loop> After = [];
  let For = Before # [Each<W, accesses>, Each<U, kinds>] # After;
  let Declared = AllOf<[HasImages, needs, Field<U, "Needs">]>;
  let Returns = returns;
  let Takes = !con((args Image:$image), takes);
}

class Channel<string suffix, Term element> : Word<suffix> { Term Element = element; }
defvar FullChannels = [Channel<"f", f32>, Channel<"i", s32>, Channel<"ui", u32>];
defvar Channels = FullChannels # [Channel<"h", Half>];

// A depth image has one float for a texel.
def Texel : If<(same Field<U, "IsDepth">), T, Vec<T, x4>>;
def Place : Vec<s32, Field<U, "Coordinate">>;
def Point : Vec<f32, Field<U, "Coordinate">>;
def Slope : Vec<f32, Field<U, "Gradient">>;

class TexelAccess<string verb, string summary, list<Term> channels, list<Term> accesses,
                  list<Term> kinds, Term returns, dag takes, Term needs>
    : ImageFunction<verb # "_image{Form}", summary, accesses, kinds, returns, takes, needs> {
  let Before = [Each<Form, channels>, Let<T, Field<Form, "Element">>];
  let After = [Where<(or (is T, f32), (not Field<U, "IsDepth">))>];
}
class Read<string how, list<Term> channels, list<Term> accesses, list<Term> kinds, dag takes,
           Term needs = Always>
    : TexelAccess<"read", "Reads a texel " # how, channels, accesses, kinds, Texel, takes, needs> {
  let Traits = ["pure"];
}
class Write<string how, list<Term> channels, list<Term> kinds, dag takes, Term needs = Always>
    : TexelAccess<"write", "Writes a texel" # how, channels, Writable, kinds, Void,
                  !con((args Place:$place), takes, (args Texel:$texel)), needs>;

foreach coordinate = [Place, Point] in
  def : Read<"through a sampler", Channels, [ReadOnly], SampledKinds,
             (args Sampler:$sampler, coordinate:$place)>;
def : Read<"without a sampler", Channels, Readable, PlainKinds, (args Place:$place), OpenCL12>;
def : Read<"from one sample", FullChannels, Readable, MultisampledKinds,
           (args Place:$place, s32:$sample)>;

def Mipmaps : AllOf<[OpenCL20, Khr<"mipmap_image">]>;
def : Read<"at a level of detail", FullChannels, Readable, SampledKinds,
           (args Sampler:$sampler, Point:$place, f32:$level), Mipmaps>;
def : Read<"at the level that two gradients give", FullChannels, Readable, SampledKinds,
           (args Sampler:$sampler, Point:$place, Slope:$alongX, Slope:$alongY), Mipmaps>;

def : Write<"", Channels, PlainKinds, (args)>;
def : Write<" at a level of detail", FullChannels, SampledKinds, (args s32:$level),
            AllOf<[OpenCL20, Khr<"mipmap_image_writes">]>>;

class ImageQuery<string name, string summary, dag applies, Term returns = s32>
    : ImageFunction<"get_image_" # name, summary, [ReadOnly] # Writable,
                    PlainKinds # MultisampledKinds, returns, (args)> {
  let After = [Where<applies>];
  let Traits = ["const"];
}
def hasDimensions : Fragment<(args $count), (ge Field<U, "Dimensions">, $count)>;

def : ImageQuery<"width", "The width in texels", (hasDimensions 1)>;
def : ImageQuery<"height", "The height in texels", (hasDimensions 2)>;
def : ImageQuery<"depth", "The depth in texels", (hasDimensions 3)>;
def : ImageQuery<"dim", "The size in every dimension", (hasDimensions 2),
                 Vec<s32, Field<U, "Gradient">>>;
def : ImageQuery<"channel_data_type", "How a channel is stored", (hasDimensions 1)>;
def : ImageQuery<"channel_order", "Which channels a texel has", (hasDimensions 1)>;
def : ImageQuery<"array_size", "The number of layers", (same Field<U, "IsArray">), SizeT>;
def : ImageQuery<"num_samples", "The samples in a texel", (same Field<U, "IsMultisampled">)>;
def : ImageFunction<"get_image_num_mip_levels", "The number of levels of detail",
                    [ReadOnly] # Writable, SampledKinds, s32, (args), Mipmaps>;
