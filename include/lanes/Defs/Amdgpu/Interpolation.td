// Interpolating the attributes of a triangle.

def Attribute : Group<"", (args BitField<2, u32>:$channel, Imm<u32, (between 0, 32)>:$attribute)>;

// Before gfx11, the instructions read the attribute from LDS, where m0 says.
def InterpolatesFromLds : Until<Graphics, Gfx11>;
let Requires = InterpolatesFromLds in {
  def : Value<"interp_mov", "One of the parameters P10, P20 and P0", f32,
              (args Imm<u32, (below 3)>:$parameter, Attribute:$which, u32:$m0)>;
  def : Value<"interp_p1", "P0 + i * P10", f32, (args f32:$i, Attribute:$which, u32:$m0)>;
  def : Value<"interp_p2", "p1 + j * P20", f32, (args f32:$p1, f32:$j, Attribute:$which, u32:$m0)>;
}
let Requires = AllOf<[InterpolatesFromLds, Halves]> in {
  def : Value<"interp_p1_f16", "P0 + i * P10, of a 16-bit attribute", f32,
              (args f32:$i, Attribute:$which, Flag:$high, u32:$m0)>;
  def : Value<"interp_p2_f16", "p1 + j * P20, of a 16-bit attribute", Half,
              (args f32:$p1, f32:$j, Attribute:$which, Flag:$high, u32:$m0)>;
}

// From gfx11, the attribute is first loaded into the lanes of a quad.
let Requires = AllOf<[Graphics, Gfx11]> in {
  def : Value<"lds_param_load", "Loads P0, P10 and P20 into a quad", f32,
              (args Attribute:$which, u32:$m0)>;
  foreach step = [Named<"p10", f32>, Named<"p2", f16>] in {
    defvar summary = "Adds `weight` times " # !if(!eq(step.Name, "p10"), "P10", "P20") #
                     " in p to `sum`";
    defvar operands = (args f32:$p, f32:$weight, f32:$sum);
    defvar ofHalf = !con(operands, (args Flag:$high));
    def : Value<"interp_inreg_" # step.Name, summary, f32, operands>;
    def : Value<"interp_inreg_" # step.Name # "_f16", summary, step.Of, ofHalf>;
    def : Value<"interp_" # step.Name # "_rtz_f16", summary # ", rounding toward zero", step.Of,
                ofHalf>;
  }
}
