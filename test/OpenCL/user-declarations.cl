// A user's declaration of a builtin's name wins and is never lowered, unless it
// is an overloadable function: that joins the builtin's overloads.

// DEFINE: %{gpu} = --target=amdgcn-amd-amdhsa -mcpu=gfx1100 -nogpulib -O0 -S -emit-llvm -Werror
// RUN: lanes-clang %{gpu} -cl-std=CL1.2 %s -o - | FileCheck %s
// RUN: lanes-clang %{gpu} -cl-std=CL3.0 %s -o - | FileCheck %s
// RUN: lanes-clang %{gpu} -cl-std=clc++2021 %s -o - | FileCheck %s
// RUN: %{plugin} %{gpu} -cl-std=CL2.0 %s -o - | FileCheck %s

#define OVERLOADED __attribute__((overloadable))

// CHECK-LABEL: define {{.*}}before_definition
// CHECK: @llvm.fmuladd.f32
float before_definition(float x) { return mix(x, x, x); }

float mix(float a, float b, float t) { return 1234.5f; }

// CHECK-LABEL: define {{.*}}after_definition
// CHECK: call {{.*}} @{{(_Z3)?}}mix
float after_definition(float x) { return mix(x, x, 1); }

// CHECK-LABEL: define {{.*}}in_a_block
// CHECK: @llvm.floor.f32
// CHECK: call {{.*}} @{{(_Z5)?}}floor
float in_a_block(float x) {
  x = floor(x);
  float floor(float);
  return floor(x);
}
float floor(float x) { return 1; }

float clamp(float);

// CHECK-LABEL: define {{.*}}only_declared
// CHECK: call {{.*}} @{{(_Z5)?}}clamp
float only_declared(float x) { return clamp(x); }

typedef float length;
constant int dot = 3;
enum { rotate = 4 };
struct cross {
  int min;
};

// CHECK-LABEL: define {{.*}}other_kinds
// CHECK-NOT: call
// CHECK: ret
length other_kinds(length step, struct cross c) {
  int distance = dot + rotate + c.min;
  return step + distance;
}

// CHECK-LABEL: define {{.*}}shadow_ends
// CHECK: @llvm.smax.i32
int shadow_ends(int x) {
  {
    int max = 1;
    x += max;
  }
  return max(x, 2);
}

typedef struct {
  int v;
} box;
OVERLOADED int hadd(box a, box b);

// CHECK-LABEL: define {{.*}}both_overloads
// CHECK: call {{.*}} @_Z4hadd3boxS_
// CHECK-NOT: call
// CHECK: ashr i32
int both_overloads(box b, int x) { return hadd(b, b) + hadd(x, 4); }

_Static_assert(sizeof(hadd(1L, 2L)) == 8, "the builtin is there outside functions too");

// It replaces the one builtin that has its parameters, whatever else differs.
static OVERLOADED float hadd(int a, int b) { return 7; }

// CHECK-LABEL: define {{.*}}replaced_overload
// CHECK: call {{.*}}float @_ZL4haddii
// CHECK-NOT: call
// CHECK: lshr i32
float replaced_overload(int x, uint y) { return hadd(x, x) + hadd(y, y); }
