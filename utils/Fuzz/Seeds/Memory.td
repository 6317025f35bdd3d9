// Loads, stores and atomics, on a target with address spaces.

include "lanes/Lanes.td"

def : Library<"gpu_memory"> { let Triples = ["amdgcn-amd-amdhsa"]; }

def : Family<"copy", "Load and store"> {
  let Returns = Ptr<f32, Generic>;
  let Takes = (args Ptr<Volatile<f32>, Global>:$p, s64:$i);
  let Lowering = (seq (store (load Vec<f32, x2>, $p, 8), (advance $p, $i)), (advance $p, 1));
}

def : Family<"atomics", "Every atomic"> {
  let Returns = u32;
  let Takes = (args Ptr<u32, Local>:$p, u32:$x, Imm<Int, (oneOf 0, 5)>:$order,
                    Imm<StringLiteral, (oneOf "agent", (onlyIf Feature<"gds">, ""))>:$scope);
  let Lowering = (seq (fence $order, $scope),
      (atomicStore (atomicLoad u32, $p, 2, $scope), $p, $order, $scope),
      (extract (atomicSwapIf $p, (atomicUpdate "umax", $p, $x, 4, ""), $x, 3, 0, ""), 0));
}
