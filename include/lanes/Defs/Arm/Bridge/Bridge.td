// arm_neon_sve_bridge.h: moves between NEON vectors and the first 128 bits of SVE vectors.

include "lanes/Defs/Arm/Headers.td"
include "lanes/Defs/Arm/Sve/Shapes.td"

def : ArmLibrary<"bridge", "arm_neon_sve_bridge.h">;

def : ArmHeader<"arm_neon_sve_bridge.h", "__ARM_NEON_SVE_BRIDGE_H", [
  Lines<"#include <arm_neon.h>">,
  Lines<"#include <arm_sve.h>">,
  Marker]>;

defvar Bridged = Numbers # [Only<bf16, Feature<"bf16">>, mf8];

def withFirstSegment : Fragment<(args $whole, $segment),
    (Call<"vector.insert"> $whole, $segment, 0)>;

let Requires = HasSve in {
  def : SveFamily<"svget_neonq[_{T}]", Bridged, "Take the first 128 bits as a NEON vector."> {
    let Returns = Vec<T, Q>;
    let Takes = (args Sv<T>:$vector);
    let Lowering = (Call<"vector.extract"> $vector, 0);
  }

  def : SveFamily<"svset_neonq[_{T}]", Bridged, "Replace the first 128 bits."> {
    let Takes = (args Result:$vector, Vec<T, Q>:$segment);
    let Lowering = (withFirstSegment $vector, $segment);
  }

  def : SveFamily<"svdup_neonq[_{T}]", Bridged, "Repeat a NEON vector in every 128 bits."> {
    let Takes = (args Vec<T, Q>:$segment);
    let Lowering = (SveCall<"dupq.lane"> (withFirstSegment (poison Result), $segment), 0);
  }
}
