// How an AMD GPU reads and writes an image.
//
// An image is the address of twelve words: the hardware's descriptor, and then what the runtime
// adds. A sampler is the address of four.

// The ImageKind, such as 2d_array.
def Kind : Axis;

// `hasHalves`: it converts to and from halves. `hasLevels`: a sample can choose its level.
class ImageUnit<Term when, bit hasHalves, bit hasLevels> {
  Term When = AllOf<[OnHsa, when]>;
  dag Abilities = (seq hasHalves:$hasHalves, hasLevels:$hasLevels);
}
defvar ImageUnits = [ImageUnit<Gfx90a, true, false>, ImageUnit<Gfx8, true, true>,
                     ImageUnit<Gfx7, false, true>];

// Descriptors.

def descriptorOf : Fragment<(args $image), (load Vec<u32, x8>, $image, 16)>;
// That of a sampler or a buffer.
def shortDescriptorOf : Fragment<(args $object), (load Vec<u32, x4>, $object, 16)>;

class Bits<int first, int count> : Fragment<(args $descriptor),
    (and (shr (extract $descriptor, (div first, 32)), (rem first, 32)), (sub (shl 1, count), 1))>;
def takesTexelCoordinates : Bits<15, 1>;
def filtersLinearly : Bits<84, 1>;

// The descriptor counts from zero.
class Extent<int first, int count>
    : Fragment<(args $image), (add (Bits<first, count> (descriptorOf $image)), 1)>;
def heightOf : Extent<78, 14>;
def depthOf : Extent<128, 13>;
def layersBeforeGfx9 : Extent<173, 13>;
def levelsBeforeGfx12 : Extent<112, 4>;
def levelsOf : Extent<111, 5>;

class RuntimeWord<int index>
    : Fragment<(args $image), (load u32, (advance (bitcast Ptr<u32>, $image), index))>;
def channelTypeOf : RuntimeWord<8>;
def channelOrderOf : RuntimeWord<9>;
def widthOf : RuntimeWord<10>;

def sizeAlong : Fragment<(args $image, $axis),
    (select (eq $axis, 0), (widthOf $image),
            (select (eq $axis, 1), (heightOf $image), (depthOf $image)))>;

// Formats. OpenCL numbers them from FirstOrder and FirstType, and HSA from zero in another order.

defvar FirstOrder = 0x10b0;
defvar ChannelOrders = ["R", "A", "RG", "RA", "RGB", "RGBA", "BGRA", "ARGB", "INTENSITY",
                        "LUMINANCE", "Rx", "RGx", "RGBx", "DEPTH", "DEPTH_STENCIL"];
defvar LaterChannelOrders = ["sRGB", "sRGBx", "sRGBA", "sBGRA", "ABGR"];
defvar HsaOrders = ["A", "R", "Rx", "RG", "RGx", "RA", "RGB", "RGBx", "RGBA", "BGRA", "ARGB",
                    "ABGR", "sRGB", "sRGBx", "sRGBA", "sBGRA", "INTENSITY", "LUMINANCE", "DEPTH",
                    "DEPTH_STENCIL"];

defvar FirstType = 0x10d0;
defvar NormalTypes = ["SNORM_INT8", "SNORM_INT16", "UNORM_INT8", "UNORM_INT16"];
defvar PlainTypes = ["SIGNED_INT8", "SIGNED_INT16", "SIGNED_INT32", "UNSIGNED_INT8",
                     "UNSIGNED_INT16", "UNSIGNED_INT32", "HALF_FLOAT", "FLOAT"];
defvar ChannelTypes = !listconcat(NormalTypes,
    ["UNORM_SHORT_565", "UNORM_SHORT_555", "UNORM_INT_101010"], PlainTypes, ["UNORM_INT24"]);
defvar HsaTypes = !listconcat(NormalTypes,
    ["UNORM_INT24", "UNORM_SHORT_555", "UNORM_SHORT_565", "UNORM_INT_101010"], PlainTypes);

// Looks a place up in two constants, which hold twelve places of five bits each.
class Renumber<list<string> from, list<string> to, int first> : Fragment<(args $number), (args)> {
  defvar places = !foreach(name, from, !head(!filter(i, !range(to), !eq(to[i], name))));
  defvar packed = !foreach(part, [places[0...11], places[!range(12, !size(from))]],
      !foldl(0, !range(part), word, i, !or(word, !shl(part[i], !mul(5, i)))));
  let Body = (seq
      (lt $number, 12):$isEarly,
      (select $isEarly, (constant u64, packed[0]), packed[1]):$word,
      (mul (select $isEarly, $number, (sub $number, 12)), 5):$shift,
      (add (and (convert u32, (shr $word, (convert u64, $shift))), 31), first));
}
def openclOrder : Renumber<HsaOrders, ChannelOrders # LaterChannelOrders, FirstOrder>;
def openclType : Renumber<HsaTypes, ChannelTypes, FirstType>;

// Texels. The unit moves them as floats, whatever the bits mean.

// A depth image has one float for a texel.
def Texel : If<(same Field<Kind, "IsDepth">), T, Vec<T, x4>>;
def FloatTexel : LanesOf<f32, Texel>;
def everyChannel : Fragment<(args), (sub (shl 1, (lanesIn Texel)), 1)>;

class Fetching<string intrinsic> : Fragment<(args $hasHalves, Rest:$operands),
    (select (is T, f16),
        (select $hasHalves, (Call<intrinsic, Texel> $operands),
                            (convert Texel, (Call<intrinsic, FloatTexel> $operands))),
        (bitcast Texel, (Call<intrinsic, FloatTexel> $operands)))>;
def asStored : Fragment<(args $hasHalves, $texel),
    (select (is T, f16), (select $hasHalves, $texel, (convert FloatTexel, $texel)),
                         (bitcast FloatTexel, $texel))>;

// No report of failures, and the usual caching.
defvar Plainly = (args 0, 0);
// No offsets, and the usual caching.
defvar ByIndexAlone = (args 0, 0, 0);

def coordinatesOf : Fragment<(args $place),
    (forEach Field<Kind, "Coordinates">:$axis, (extract $place, $axis))>;

def loadElement : Fragment<(args $hasHalves, $image, $index),
    (Fetching<"amdgcn.struct.buffer.load.format">
        $hasHalves, (shortDescriptorOf $image), $index, ByIndexAlone)>;
def storeElement : Fragment<(args $image, $stored, $index),
    (Call<"amdgcn.struct.buffer.store.format", Void>
        $stored, (shortDescriptorOf $image), $index, ByIndexAlone)>;

def loadTexel : Fragment<(args $hasHalves, $image, Rest:$address),
    (Fetching<"amdgcn.image.load.{Kind.Shape}">
        $hasHalves, (everyChannel), $address, (descriptorOf $image), Plainly)>;
class StoreTexel<string how = ""> : Fragment<(args $image, $stored, Rest:$address),
    (Call<"amdgcn.image.store" # how # ".{Kind.Shape}", Void>
        $stored, (everyChannel), $address, (descriptorOf $image), Plainly)>;

// Sampling.

class Sample<string how> : Fragment<(args $hasHalves, $image, $sampler, Rest:$address),
    (Fetching<"amdgcn.image.sample" # how # ".{Kind.Shape}"> $hasHalves, (everyChannel), $address,
        (descriptorOf $image), (shortDescriptorOf $sampler), 0, Plainly)>;

// The unit keeps too few bits of a coordinate to find the nearest texel by itself.
def snapped : Fragment<(args $image, $sampler, $x, $axis), (seq
    (shortDescriptorOf $sampler):$settings,
    (select (ne (takesTexelCoordinates $settings), 0), 1,
            (convert f32, (sizeAlong $image, $axis))):$scale,
    (select (ne (filtersLinearly $settings), 0), $x,
            (mul (Call<"floor", f32> (mul $x, $scale)), (Call<"amdgcn.rcp", f32> $scale))))>;

def layerOf : Fragment<(args $point), (select Field<Kind, "IsArray">,
    (Call<"rint", f32> (convert f32, (extract $point, Field<Kind, "Dimensions">))), (args))>;
def axesOf : Fragment<(args $vector),
    (forEach Field<Kind, "Dimensions">:$axis, (extract $vector, $axis))>;
def snappedPoint : Fragment<(args $image, $sampler, $point), (seq (exactly), (args
    (forEach Field<Kind, "Dimensions">:$axis,
             (snapped $image, $sampler, (convert f32, (extract $point, $axis)), $axis)),
    (layerOf $point)))>;
