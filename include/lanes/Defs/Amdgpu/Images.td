// Image operations, as a product of operation, modifiers, dimension, data and address type:
//
//   image_<operation><modifiers>_<dimension>_<data>_<address>

def HasImages : Feature<"image-insts">;
def HasSamplingModes : Feature<"extended-image-insts">;

// A texture is the address of a descriptor: eight words, aligned to 32 bytes.
def : Value<"make_texture", "A texture for the image descriptor at this address", Texture,
            (args Ptr<Const<Void>>:$descriptor), HasImages> {
  let Lowering = (convert Texture, $descriptor);
}

def Dim : Axis;
def Data : Axis;
def Address : Axis;  // The type of a coordinate.
def Gradient : Axis; // The type of a derivative.

// Dimensions. `axes` have derivatives; `layers` pick a face, a slice or a sample.

class Parameters<Term t, list<string> names>
    : Group<"", !dag(args, !listsplat(t, !size(names)), names)>;
class Dimension<string name, list<string> axes, list<string> layers = []>
    : NotedWord<name, "The image is " # name # "."> {
  Term Coordinates = Parameters<Address, axes # layers>;
  Term Gradients = Parameters<Gradient, !foreach(axis, axes, "d" # axis # "dh") #
                                        !foreach(axis, axes, "d" # axis # "dv")>;
}
def Coordinates : Field<Dim, "Coordinates">;

defvar Planes = [Dimension<"2d", ["s", "t"]>, Dimension<"2darray", ["s", "t"], ["slice"]>,
                 Dimension<"cube", ["s", "t"], ["face"]>];
defvar Mipmapped = [Dimension<"1d", ["s"]>, Dimension<"1darray", ["s"], ["slice"]>] # Planes #
                   [Dimension<"3d", ["s", "t", "r"]>];
defvar Multisampled = [Dimension<"2dmsaa", ["s", "t"], ["fragid"]>,
                       Dimension<"2darraymsaa", ["s", "t"], ["slice", "fragid"]>];
defvar AllDimensions = Mipmapped # Multisampled;

// Data and addresses.

defvar FloatTexels = [f32, Pack<f32, 4>];
defvar FourChannels = [Pack<f32, 4>, Only<Pack<f16, 4>, Halves>];
defvar Texels = [f32, Only<f16, Halves>] # FourChannels;

def ShortAddresses : Feature<"a16">;
def EachIntegerAddress : Each<Address, [Int, Only<s16, ShortAddresses>]>;
def EachFloatAddress : Each<Address, [f32, Only<f16, ShortAddresses>]>;

// A bit for each channel, and no more of them than the data has.
def OneChannel : Imm<Int, (oneOf 1, 2, 4, 8)>;
class Channels<dag allowed> : Imm<Int, allowed> { let Typical = 15; }
def ChannelMask : If<(eq (lanesIn Data), 4), Channels<(below 16)>, Imm<Int, (oneOf 0, 1, 2, 4, 8)>>;
let Typical = 15 in def SomeChannels : Encoded<Int, (between 1, 15)>;
def StoredChannels : If<(eq (lanesIn Data), 4), SomeChannels, Encoded<Int, (oneOf 1, 2, 4, 8)>>;
// LLVM's assembler takes no others.
def PrefetchedChannels : Channels<(oneOf 1, 3, 15)>;

// 1 is tfe and 2 is lwe. They add a register to the result. gfx90a has neither, and gfx12 has
// lwe only with a sampler.
def NoTexFail : Imm<Int, (oneOf 0)>;
class TexFail<dag exceptOnGfx90a> : If<(is Result, Void), NoTexFail,
    Imm<Int, (oneOf (onlyIf Gfx90a, 0), (onlyIf Before<Gfx90a>, exceptOnGfx90a))>>;
def SampleFail : TexFail<(anyBitsOf 3)>;
def TexelFail : TexFail<(oneOf (onlyIf Before<Gfx12>, (anyBitsOf 3)),
                               (onlyIf Gfx12, (anyBitsOf 1)))>;

def Sampler : Group<"", (args Pack<Int, 4>:$sampler, Flag:$unorm)>;

class ImageOperation<string name, string intrinsic, string summary, Term returns, dag operands,
                     Access access, Term sampler = Nothing, string types = "{Data.Mangled}",
                     Term texfail = SampleFail>
    : Builtin<"image_" # name # "_{Dim}_" # types # "_{Address.Mangled}", summary, returns,
              (args Group<"", operands>:$operands, Texture:$texture, sampler:$sampling,
                    texfail:$texfail, CachePolicy<access, IsVolatile>:$cachepolicy), HasImages> {
  let Lowering = (Amdgcn<"image_" # intrinsic>
      $operands, (load Pack<Int, 8>, $texture, 32), $sampling, $texfail, $cachepolicy);
}

// Texels by integer coordinates.

class TexelOperation<string name, string summary, Term returns, dag operands, Access access,
                     list<Term> dimensions, list<Term> data>
    : ImageOperation<name, name # "_{Dim}", summary, returns, operands, access,
                     texfail = !if(!eq(access, Updating), NoTexFail, TexelFail)> {
  let For = [Each<Dim, dimensions>, Each<Data, data>, EachIntegerAddress];
}

foreach mip = [false, true] in {
  defvar suffix = !if(mip, "_mip", "");
  defvar what = " a texel" # !if(mip, " of a mipmap level", "");
  defvar dimensions = !if(mip, Mipmapped, AllDimensions);
  defvar address = !con((args Coordinates:$coordinates), !if(mip, (args Address:$mip), (args)));
  def : TexelOperation<"load" # suffix, "Loads" # what, Data,
                       !con((args ChannelMask:$dmask), address), Loading, dimensions, Texels>;
  def : TexelOperation<"store" # suffix, "Stores" # what, Void,
                       !con((args Data:$data, StoredChannels:$dmask), address), Storing, dimensions,
                       Texels>;
}

def : TexelOperation<"msaa_load", "Loads one channel of four samples", Data,
                     (args OneChannel:$dmask, Coordinates:$coordinates), Loading, Multisampled,
                     FourChannels> {
  let Requires = AllOf<[HasImages, Gfx11]>;
}
def : TexelOperation<"msaa_load_x", "Loads the first channel of the samples in dmask", Data,
                     (args ChannelMask:$dmask, Coordinates:$coordinates), Loading, Multisampled,
                     Texels> {
  let Requires = Until<Feature<"gfx10_a-encoding">, Gfx11>;
}
def : TexelOperation<"getresinfo", "The width, height, depth and levels of an image, as bits", Data,
                     (args ChannelMask:$dmask, Address:$mip), Loading, AllDimensions, FloatTexels>;

multiclass ImageAtomics<list<string> operations, list<Term> types, Term needs = Always,
                        dag data = (args Data:$data)> {
  foreach operation = operations in
    def : TexelOperation<"atomic_" # operation, "An atomic " # operation # " on a texel", Data,
                         !con(data, (args Coordinates:$coordinates)), Updating, AllDimensions,
                         types> {
      let Requires = AllOf<[HasImages, needs]>;
    }
}
defm : ImageAtomics<IntegerAtomics, [Int, s64]>;
defm : ImageAtomics<["cmpswap"], [Int, s64], data = (args Data:$data, Data:$expected)>;
defm : ImageAtomics<["fmin", "fmax"], [f32, f64], AnyOf<[Before<Gfx8>, Until<Gfx10, Gfx11>]>>;
defm : ImageAtomics<["add_flt", "min_flt", "max_flt"], [f32], Gfx12>;
defm : ImageAtomics<["pk_add_f16"], [Pack<f16, 2>, Pack<f16, 4>], Gfx12>;
defm : ImageAtomics<["pk_add_bf16"], [Pack<bf16, 2>, Pack<bf16, 4>], Gfx12>;

// Sampling. Each modifier adds a part to the name, and operands to the address.

class Modifier<string key = "", dag operands = (args), string meaning = "">
    : Group<!if(!empty(key), "", "_" # key), operands> {
  string Dotted = !subst("_", ".", Name);
  string Meaning = !if(!empty(meaning), "", ", " # meaning);
}
def Unmodified : Modifier;
def Compared : Modifier<"c", (args f32:$zcompare), "compared with a depth">;
def Clamped : Modifier<"cl", (args Address:$clamp), "with a lowest level">;
def Shifted : Modifier<"o", (args Int:$offset), "at a packed offset">;

// How the mipmap level is chosen. The operands have three places in the address.
class LevelChoice<string key, string meaning = ""> : Modifier<key, (args), meaning> {
  Term Bias = Nothing;
  Term Gradients = Nothing;
  Term Lod = Nothing;
}
def Implicit : LevelChoice<"">;
def Biased : LevelChoice<"b", "with a level bias"> { let Bias = Parameters<Address, ["bias"]>; }
def AtLevel : LevelChoice<"l", "at a given level"> { let Lod = Parameters<Address, ["lod"]>; }
def AtLevelZero : LevelChoice<"lz", "at level zero">;
let Gradients = Field<Dim, "Gradients"> in {
  def Derived : LevelChoice<"d", "with given derivatives">;
  def CoarselyDerived : LevelChoice<"cd", "with derivatives shared by a quad">;
}

def Depth : Axis;
def Level : Axis;
def Clamp : Axis;
def Offset : Axis;

class Sampling<string operation, string summary, Term returns, Term dmask, list<Term> levels,
               list<Loop> more, string types = "{Data.Mangled}", string last = "",
               Term texfail = SampleFail>
    : ImageOperation<operation # "{Depth}{Level}{Clamp}{Offset}",
          operation # "{Depth.Dotted}{Level.Dotted}{Clamp.Dotted}{Offset.Dotted}_{Dim}" # last,
          summary # "{Depth.Meaning}{Level.Meaning}{Clamp.Meaning}{Offset.Meaning}", returns,
          (args dmask:$dmask, Offset:$shift, Field<Level, "Bias">:$biases, Depth:$depth,
                Field<Level, "Gradients">:$gradients, Coordinates:$coordinates,
                Field<Level, "Lod">:$level, Clamp:$lowest),
          Loading, Sampler, types, texfail> {
  let For = [Each<Depth, [Unmodified, Compared]>, Each<Level, levels>,
             Each<Clamp, [Unmodified, Clamped]>, Each<Offset, [Unmodified, Shifted]>,
             Where<(or (is Clamp, Unmodified), (isNot Level, [AtLevel, AtLevelZero]))>] # more;
}

defvar Undifferentiated = [Implicit, Biased, AtLevel, AtLevelZero];
defvar Differentiated = [Derived, Only<CoarselyDerived, Before<Gfx11>>];
defvar Modifiers = "{Depth}{Level}{Clamp}{Offset}";

// Without a result, a sample only brings its texels into the cache.
multiclass Samples<list<Term> levels, list<Loop> addresses, string gradient = ""> {
  defvar loops = [Each<Dim, Mipmapped>] # addresses;
  def : Sampling<"sample", "Samples an image", Data, ChannelMask, levels,
                 [Each<Data, Texels>] # loops, "{Data.Mangled}" # gradient> {
    let Requires = If<(is Modifiers, ""), HasImages, HasSamplingModes>;
  }
  def : Sampling<"sample", "Prefetches what a sample would read", Void, PrefetchedChannels, levels,
                 loops, "nortn" # gradient, "_nortn"> {
    let Requires = AllOf<[HasSamplingModes, Gfx10]>;
  }
}
defm : Samples<Undifferentiated # Differentiated, [EachFloatAddress, Let<Gradient, Address>]>;
// 16-bit derivatives with 32-bit coordinates: the name has both types.
defm : Samples<Differentiated, [Let<Address, f32>, Let<Gradient, Only<f16, Feature<"g16">>>],
               "_f16">;

def : Sampling<"gather4", "Gathers one channel of the four texels around a point", Data, OneChannel,
               Undifferentiated, [Each<Dim, Planes>, Each<Data, FourChannels>, EachFloatAddress],
               // No gather4 has three registers.
               texfail = If<(eq (bitsIn Data), 16), NoTexFail, SampleFail>> {
  // Of the forms with an offset, gfx11 kept three.
  let Requires = If<(or (is Offset, Unmodified), (is Modifiers, ["_o", "_lz_o", "_c_lz_o"])),
                    HasSamplingModes, Until<HasSamplingModes, Gfx11>>;
}

def : ImageOperation<"getlod", "getlod_{Dim}", "The mipmap level that a sample would use", Data,
                     (args ChannelMask:$dmask, Coordinates:$coordinates), Loading, Sampler> {
  let For = [Each<Dim, Mipmapped>, Each<Data, FloatTexels>, EachFloatAddress];
  let Requires = HasSamplingModes;
}
