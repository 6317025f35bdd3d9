// Walking a bounding-volume hierarchy.

// The last lane of each of its vectors is ignored.
def xyzOf : Fragment<(args $vector), (shuffle $vector, (indices 3))>;

// The name marks a long node pointer and half-precision directions.
def Node : Axis;
def Precision : Axis;
def Separator : If<(is "{Node}{Precision}", ""), Word<"">, Word<"_">>;
def Direction : Pack<TypeOf<Precision>, 4>;

def : Builtin<"image_bvh_intersect_ray{Separator}{Node}{Precision}",
              "Tests a ray against one node", Pack<u32, 4>,
              (args TypeOf<Node>:$node, f32:$extent, Pack<f32, 4>:$origin, Direction:$direction,
                    Direction:$inverse_direction, Pack<u32, 4>:$rsrc),
              Until<Feature<"gfx10_a-encoding">, Gfx1250>> {
  let For = [Each<Node, [Named<"", u32>, Named<"l", u64>]>,
             Each<Precision, [Named<"", f32>, Named<"h", f16>]>];
  let Lowering = (Amdgcn<"image_bvh_intersect_ray"> $node, $extent, (xyzOf $origin),
      (xyzOf $direction), (xyzOf $inverse_direction), $rsrc);
}

// An instance node transforms the ray, so these hand it back.
def Point : Pack<f32, 3>;
class WideIntersection<string name, string summary, int nodes>
    : Builtin<name, summary, Pack<u32, 10>,
              (args Group<"", (args u64:$base, f32:$extent, u8:$instance_mask, Point:$origin,
                                    Point:$direction, Pack<u32, nodes>:$offsets,
                                    Pack<u32, 4>:$rsrc)>:$ray,
                    Ptr<Point>:$new_origin, Ptr<Point>:$new_direction),
              Feature<"bvh-dual-bvh-8-insts">> {
  let Lowering = (seq (Amdgcn<name, Struct<[Result, Point, Point]>> $ray):$found,
                      (store (extract $found, 1), $new_origin),
                      (store (extract $found, 2), $new_direction),
                      (extract $found, 0));
}
def : WideIntersection<"image_bvh8_intersect_ray", "Tests a ray against a node of eight", 1>;
def : WideIntersection<"image_bvh_dual_intersect_ray", "Tests a ray against two nodes", 2>;

// Gives the popped nodes and the stack's new address.
class NodeStack<string variant, int pushed, Term popped, Term since>
    : Builtin<"ds_bvh_stack" # variant # "_rtn", "Pushes nodes on a stack in LDS, and pops",
              Pack<popped, 2>,
              (args u32:$stack, u32:$last_visited, Pack<u32, pushed>:$nodes, BitField<16>:$offset),
              Until<since, Gfx1250>> {
  let Lowering =
      (pairOf (Amdgcn<"ds_bvh_stack" # variant # "_rtn", Struct<[popped, u32]>> $all));
}
def : NodeStack<"", 4, u32, Gfx11>;
def : NodeStack<"_push4_pop1", 4, u32, Gfx11>;
def : NodeStack<"_push8_pop1", 8, u32, Gfx12>;
def : NodeStack<"_push8_pop2", 8, u64, Gfx12>;
