// A pack cannot call the compiler's C++.

// RUN: not lanes-tblgen %s -o /dev/null 2>&1 | FileCheck %s

include "lanes/Lanes.td"

def : Library<"hooks">;

// CHECK: hooks.td:[[@LINE+1]]:1: error: there is no operation 'amdgpu.gridSize'
def : Family<"f", "Call a hook."> {
  let Returns = Void;
  let Takes = (args);
  let Lowering = (Native<"amdgpu.gridSize">);
}
