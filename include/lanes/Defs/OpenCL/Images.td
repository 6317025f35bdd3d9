// The functions of images.

def Access : Axis; // The image's qualifier.
def TexelType : Axis; // The Channel that texels are read or written as.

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

def Image : Opaque<"{Access} image{Kind}_t", "ptr">;
def Sampler : Opaque<"sampler_t", "ptr">;

defvar PaddedWidths = !listconcat([Single], [x2, x4]);

// A coordinate has a lane for each dimension and one for an array's layer; three are padded.
class ImageKind<int dimensions, string variety = ""> : Word<dimensions # "d" # variety> {
  int Dimensions = dimensions;
  bit IsArray = !ge(!find(variety, "array"), 0);
  bit IsDepth = !ge(!find(variety, "depth"), 0);
  bit IsMultisampled = !ge(!find(variety, "msaa"), 0);
  int Coordinates = !add(dimensions, IsArray);
  // As LLVM's intrinsics name it.
  string Shape = dimensions # "d" # !if(IsArray, "array", "") # !if(IsMultisampled, "msaa", "");
  Term Gradient = PaddedWidths[!sub(dimensions, 1)];
  Term Coordinate = PaddedWidths[!sub(Coordinates, 1)];
  Term Needs = AllOf<[
      !if(IsMultisampled, Multisampling, !if(IsDepth, DepthImages, Always)),
      If<(and (eq dimensions, 3), (isNot Access, ReadOnly)), Khr<"3d_image_writes">, Always>]>;
}

def Buffer : ImageKind<1, "_buffer">;
defvar ColourKinds = [ImageKind<1>, ImageKind<1, "_array">, ImageKind<2>, ImageKind<2, "_array">,
                      ImageKind<3>];
defvar DepthKinds = [ImageKind<2, "_depth">, ImageKind<2, "_array_depth">];
defvar MultisampledKinds = !foreach(variety, ["", "_array"], ImageKind<2, variety # "_msaa">) #
    !foreach(variety, ["", "_array"], ImageKind<2, variety # "_msaa_depth">);
defvar SampledKinds = ColourKinds # DepthKinds;
defvar PlainKinds = SampledKinds # [Buffer];

// Without -mcpu, the layout of a descriptor is not known and the calls stay.
class IfLowered<string feature> : AnyOf<[Before<Gfx7>, Feature<feature>]>;

class ImageFunction<string name, string summary, list<Term> accesses, list<Term> kinds,
                    Term returns, dag takes, Term needs> : External<name, summary> {
  list<Loop> Outer = [];
  list<Loop> Inner = [];
  let For = Outer # [Each<Access, accesses>, Each<Kind, kinds>] # Inner;
  let Requires = IfLowered<"image-insts">;
  let Declared = AllOf<[HasImages, needs, Field<Kind, "Needs">]>;
  let Returns = returns;
  let Takes = !con((args Image:$image), takes);
}

class Channel<string suffix, Term element> : Word<suffix> { Term Element = element; }
defvar FullChannels = [Channel<"f", f32>, Channel<"i", s32>, Channel<"ui", u32>];
defvar Channels = FullChannels # [Channel<"h", Half>];

def Place : Vec<s32, Field<Kind, "Coordinate">>;
def Point : Vec<f32, Field<Kind, "Coordinate">>;
def Slope : Vec<f32, Field<Kind, "Gradient">>;

// `lowering` may use the Abilities of an ImageUnit.
class TexelAccess<string verb, string summary, list<Term> channels, list<Term> accesses,
                  list<Term> kinds, Term returns, dag takes, Term needs, dag lowering>
    : ImageFunction<verb # "_image{TexelType}", summary, accesses, kinds, returns, takes, needs> {
  let Outer = [Each<TexelType, channels>, Let<T, Field<TexelType, "Element">>];
  let Inner = [Where<(or (is T, f32), (not Field<Kind, "IsDepth">))>];
  let Variants = !foreach(unit, ImageUnits, On<unit.When, !con(unit.Abilities, (seq lowering))>);
}
class Read<string how, list<Term> channels, list<Term> accesses, list<Term> kinds, dag takes,
           Term needs, dag lowering>
    : TexelAccess<"read", "Reads a texel " # how, channels, accesses, kinds, Texel, takes, needs,
                  lowering> {
  let Traits = ["pure"];
}
class Write<string how, list<Term> channels, list<Term> kinds, dag takes, Term needs, dag lowering>
    : TexelAccess<"write", "Writes a texel" # how, channels, Writable, kinds, Void,
                  !con((args Place:$place), takes, (args Texel:$texel)), needs,
                  (seq (asStored $hasHalves, $texel):$stored, lowering)>;

foreach coordinate = [Place, Point] in
  def : Read<"through a sampler", Channels, [ReadOnly], SampledKinds,
      (args Sampler:$sampler, coordinate:$place), Always, (seq
      (args $image, $sampler, (snappedPoint $image, $sampler, $place)):$operands,
      (select $hasLevels, (Sample<".lz"> $hasHalves, $operands),
                          (Sample<""> $hasHalves, $operands)))>;
def : Read<"without a sampler", Channels, Readable, PlainKinds, (args Place:$place), OpenCL12,
           (select (is Kind, Buffer), (loadElement $hasHalves, $image, $place),
                   (loadTexel $hasHalves, $image, (coordinatesOf $place)))>;
def : Read<"from one sample", FullChannels, Readable, MultisampledKinds,
           (args Place:$place, s32:$sample), Always,
           (loadTexel $hasHalves, $image, (coordinatesOf $place), $sample)>;

def Mipmaps : AllOf<[OpenCL20, Khr<"mipmap_image">]>;
let Requires = IfLowered<"extended-image-insts"> in {
  def : Read<"at a level of detail", FullChannels, Readable, SampledKinds,
      (args Sampler:$sampler, Point:$place, f32:$level), Mipmaps,
      (Sample<".l"> $hasHalves, $image, $sampler, (axesOf $place), (layerOf $place), $level)>;
  def : Read<"at the level that two gradients give", FullChannels, Readable, SampledKinds,
      (args Sampler:$sampler, Point:$place, Slope:$alongX, Slope:$alongY), Mipmaps,
      (Sample<".d"> $hasHalves, $image, $sampler, (axesOf $alongX), (axesOf $alongY),
                    (snappedPoint $image, $sampler, $place))>;
}

def : Write<"", Channels, PlainKinds, (args), Always,
            (select (is Kind, Buffer), (storeElement $image, $stored, $place),
                    (StoreTexel<> $image, $stored, (coordinatesOf $place)))>;
def : Write<" at a level of detail", FullChannels, SampledKinds, (args s32:$level),
            AllOf<[OpenCL20, Khr<"mipmap_image_writes">]>,
            (StoreTexel<".mip"> $image, $stored, (coordinatesOf $place), $level)>;

// The first of `answers` that fits the GPU is used.
class ImageQuery<string name, string summary, dag applies, list<On> answers, Term returns = s32,
                 Term needs = Always>
    : ImageFunction<"get_image_" # name, summary, [ReadOnly] # Writable,
                    PlainKinds # MultisampledKinds, returns, (args), needs> {
  let Inner = [Where<applies>];
  let Traits = ["const"];
  let Variants = !foreach(answer, answers,
                          On<AllOf<[OnHsa, answer.When]>, (convert Result, answer.Lowering)>);
}
class AnyUnit<dag answer> : On<Gfx7, answer>;
def hasDimensions : Fragment<(args $count), (ge Field<Kind, "Dimensions">, $count)>;

def : ImageQuery<"width", "The width in texels", (hasDimensions 1), [AnyUnit<(widthOf $image)>]>;
def : ImageQuery<"height", "The height in texels", (hasDimensions 2), [AnyUnit<(heightOf $image)>]>;
def : ImageQuery<"depth", "The depth in texels", (hasDimensions 3), [AnyUnit<(depthOf $image)>]>;
def : ImageQuery<"dim", "The size in every dimension", (hasDimensions 2),
    [AnyUnit<(build Result, (forEach (lanesIn Result):$axis,
                 (select (lt $axis, Field<Kind, "Dimensions">), (sizeAlong $image, $axis), 0)))>],
    Vec<s32, Field<Kind, "Gradient">>>;
def : ImageQuery<"channel_data_type", "How a channel is stored", (hasDimensions 1),
                 [AnyUnit<(openclType (channelTypeOf $image))>]>;
def : ImageQuery<"channel_order", "Which channels a texel has", (hasDimensions 1),
                 [AnyUnit<(openclOrder (channelOrderOf $image))>]>;
def : ImageQuery<"array_size", "The number of layers", (same Field<Kind, "IsArray">),
                 [On<Gfx9, (depthOf $image)>, AnyUnit<(layersBeforeGfx9 $image)>], SizeT>;

defvar Levels = [On<Gfx12, (levelsOf $image)>, AnyUnit<(levelsBeforeGfx12 $image)>];
let Traits = []<string> in
def : ImageQuery<"num_mip_levels", "The number of levels of detail", (is Kind, SampledKinds),
                 Levels, s32, Mipmaps>;
// Where its last level would be, a multisampled image has the logarithm of this.
def : ImageQuery<"num_samples", "The samples in a texel", (same Field<Kind, "IsMultisampled">),
                 !foreach(levels, Levels, On<levels.When, (shl 1, (sub levels.Lowering, 1))>)>;
