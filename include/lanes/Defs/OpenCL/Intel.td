// Intel's sub-group and bfloat16 extensions.

class IntelWith<string name> : Defined<"cl_intel_" # name>;
def IntelSubGroups : IntelWith<"subgroups">;
def IntelChars : IntelWith<"subgroups_char">;
def IntelShorts : IntelWith<"subgroups_short">;
def IntelLongs : IntelWith<"subgroups_long">;

class IntelCollective<string name, string summary, Term returns, dag takes, list<Loop> loops>
    : Prototype<"intel_sub_group_" # name, summary, returns, takes, loops> {
  let Traits = ["convergent"];
}

defvar IntelNarrow = [DeclaredIf<Eval<(args s8, u8)>, IntelChars>,
                      DeclaredIf<Eval<(args s16, u16)>, IntelShorts>];

foreach loops = [
    GenTypes<!listconcat([DeclaredIf<Eval<(args s32, u32, f32)>, IntelSubGroups>],
                         IntelNarrow)>.Loops,
    GenTypes<!foreach(type, [s64, u64, Half, Double], DeclaredIf<type, IntelSubGroups>),
             [Single]>.Loops] in {
  def : IntelCollective<"shuffle", "The x of the work-item with that id", V, (args V:$x, u32:$id),
                        loops>;
  def : IntelCollective<"shuffle_xor", "The x of the work-item whose id differs in these bits", V,
                        (args V:$x, u32:$bits), loops>;
  def : IntelCollective<"shuffle_down", "The x of the work-item delta above, running on into next",
                        V, (args V:$x, V:$next, u32:$delta), loops>;
  def : IntelCollective<"shuffle_up", "The x of the work-item delta below, running into previous",
                        V, (args V:$previous, V:$x, u32:$delta), loops>;
}
def : IntelCollective<"broadcast", "The x of one work-item of the sub-group", V,
                      (args V:$x, u32:$id), GenTypes<IntelNarrow, [Single, x2, x3, x4, x8]>.Loops>;
def : IntelCollective<"{Reach}_{Op}", "The {Op} of x over {Reach.Summary} in the sub-group", T,
                      (args T:$x), Combinations<IntelNarrow>.Loops>;

// `inMemory` and `inImages` are the most lanes that a block may have there.
class Block<string suffix, Term element, Term needs, int inMemory, int inImages = inMemory>
    : Word<suffix> {
  Term Element = element;
  Term Needs = needs;
  int InMemory = inMemory;
  int InImages = inImages;
}
def UintBlock : Block<"_ui", u32, AllOf<[IntelSubGroups,
                                         AnyOf<[IntelChars, IntelShorts, IntelLongs]>]>, 8>;
defvar TypedBlocks = [UintBlock, Block<"_uc", u8, IntelChars, 16>,
                      Block<"_us", u16, IntelShorts, 16>, Block<"_ul", u64, IntelLongs, 8, 16>];
defvar Blocks = [Block<"", u32, IntelSubGroups, 8>] # TypedBlocks;

def Held : Eval<(lanesIn V)>;
def BlockType : Axis;
class BlockAccess<string verb, string summary, Term returns, dag takes, string limit,
                  Axis place, list<Term> places, list<Term> blocks = Blocks>
    : IntelCollective<"block_" # verb # "{BlockType}{N}", summary, returns, takes,
          [Each<BlockType, blocks>, Let<T, Field<BlockType, "Element">>,
           Each<N, [Single, x2, x4, x8, x16]>, Let<V, Vec<T, N>>,
           Where<(le (lanesIn V), Field<BlockType, limit>)>, Each<place, places>,
           Let<Kind, Word<"2d">>, Note<"Each work-item has {Held} of its elements.">]> {
  let Declared = Field<BlockType, "Needs">;
}

defvar BlockSpaces = [Global, DeclaredIf<Local, IntelWith<"subgroup_local_block_io">>];
def : BlockAccess<"read", "Reads a block, strided by the sub-group", V,
                  (args Ptr<Const<T>, Space>:$p), "InMemory", Space, BlockSpaces>;
def : BlockAccess<"write", "Writes a block, strided by the sub-group", Void,
                  (args Ptr<T, Space>:$p, V:$data), "InMemory", Space, BlockSpaces>;
def : BlockAccess<"prefetch", "Hints that a block will soon be read", Void,
                  (args Ptr<Const<T>, Space>:$p), "InMemory", Space,
                  [DeclaredIf<Global, IntelWith<"subgroup_buffer_prefetch">>], TypedBlocks>;

def : BlockAccess<"read", "Reads a block of an image", V,
                  (args Image:$image, Vec<s32, x2>:$place), "InImages", Access,
                  [DeclaredIf<ReadOnly, Optional<"images">>, IfReadWrite]>;
// Clang's header also has the _ui forms write to a read-only image, by mistake.
def : BlockAccess<"write", "Writes a block of an image", Void,
                  (args Image:$image, Vec<s32, x2>:$place, V:$data), "InImages", Access,
                  [DeclaredIf<WriteOnly, Optional<"images">>, IfReadWrite]>;

let Declared = IntelWith<"bfloat16_conversions">, Traits = []<string> in {
  let Returns = LanesOf<u16, V> in
  def : Unary<"intel_convert_bfloat16{N}_as_ushort{N}", "Rounds floats to the bits of bfloat16s",
      [f32], (seq (bitcast BitPattern, $x):$bits, (shr $bits, 16):$high,
      (convert Result, (select (isNan $x), (or $high, 0x40),
                               (shr (add $bits, (add (and $high, 1), 0x7fff)), 16))))>;
  def : Elementwise<"intel_convert_as_bfloat16{N}_float{N}", "Widens the bits of bfloat16s", [f32],
                    (args LanesOf<u16, V>:$x), (bitcast V, (shl (convert BitPattern, $x), 16))>;
}
