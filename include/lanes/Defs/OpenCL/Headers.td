// opencl-c-base.h, which every compilation reads, and opencl-c.h, which declares every builtin for
// a Clang without Lanes. Their guards are the names that programs test for.

def SizeType : Axis;

class TypeNames<list<Term> elements> {
  list<Lines> Text = [
    Lines<"typedef {T.OpenCL} {V.Spelling} __attribute__((ext_vector_type({N})));",
          GenTypes<elements, VectorWidths>.Loops>,
    Lines<"#define as_{V.Spelling}(x) __builtin_astype((x), {V.Spelling})",
          GenTypes<elements>.Loops>];
}

class Enabling<string extension> : Guarded<"defined(" # extension # ")",
    [Lines<"#pragma OPENCL EXTENSION " # extension # " : enable">]>;

defvar BaseTypes = !listconcat([
  Lines<"/* Types, and the macros that reinterpret bits. */">,
  Lines<"typedef unsigned {T.OpenCL} u{T.OpenCL};", [Each<T, SignedInts>]>,
  Lines<[{
typedef __{SizeType.Summary}_TYPE__ {SizeType};
#define as_{SizeType}(x) __builtin_astype((x), {SizeType})}],
        [Each<SizeType, [Described<"size_t", "SIZE">, Described<"ptrdiff_t", "PTRDIFF">,
                         Described<"intptr_t", "INTPTR">, Described<"uintptr_t", "UINTPTR">]>]>,
  Lines<"#define __half half">],
  TypeNames<Ints # [f32]>.Text,
  Enabling<"cl_khr_fp16">.Text,
  Guarded<"defined(cl_khr_fp16)", TypeNames<[f16]>.Text>.Text,
  Guarded<"__OPENCL_C_VERSION__ < 120", Enabling<"cl_khr_fp64">.Text>.Text,
  Guarded<"defined(cl_khr_fp64)", TypeNames<[f64]>.Text>.Text);

defvar MemoryModel = [Lines<[{
/* The memory model. */
#define CLK_IMAGE_MEM_FENCE 4
#define ATOMIC_FLAG_INIT 0
#ifndef ATOMIC_VAR_INIT
#define ATOMIC_VAR_INIT(value) (value)
#endif
typedef enum memory_order {
  memory_order_relaxed = __ATOMIC_RELAXED,
  memory_order_acquire = __ATOMIC_ACQUIRE,
  memory_order_release = __ATOMIC_RELEASE,
  memory_order_acq_rel = __ATOMIC_ACQ_REL,
#ifdef __opencl_c_atomic_order_seq_cst
  memory_order_seq_cst = __ATOMIC_SEQ_CST,
#endif
} memory_order;
typedef enum memory_scope {
  memory_scope_work_item = __OPENCL_MEMORY_SCOPE_WORK_ITEM,
#ifdef __opencl_subgroup_builtins
  memory_scope_sub_group = __OPENCL_MEMORY_SCOPE_SUB_GROUP,
#endif
  memory_scope_work_group = __OPENCL_MEMORY_SCOPE_WORK_GROUP,
  memory_scope_device = __OPENCL_MEMORY_SCOPE_DEVICE,
#ifdef __opencl_c_atomic_scope_all_devices
  memory_scope_all_svm_devices = __OPENCL_MEMORY_SCOPE_ALL_SVM_DEVICES,
#if __OPENCL_C_VERSION__ >= 300 || __OPENCL_CPP_VERSION__ >= 202100
  memory_scope_all_devices = __OPENCL_MEMORY_SCOPE_ALL_SVM_DEVICES,
#endif
#endif
} memory_scope;
}]>];

defvar EnqueueTypes = [Lines<[{
typedef int clk_profiling_info, kernel_enqueue_flags_t;
#ifdef __opencl_c_device_enqueue
typedef struct {
  uint workDimension;
  size_t globalWorkOffset[3], globalWorkSize[3], localWorkSize[3];
} ndrange_t;
#endif
}]>];

class WithoutSpace<list<Term> spaces> : Lines<[{
template <class __T> struct __remove_address_space<__{Space} __T> { using type = __T; };
}], [Each<Space, spaces>]>;

defvar CxxParts = !listconcat([
  Lines<"#define NULL nullptr">,
  Lines<"template <class __T> struct __remove_address_space { using type = __T; };">,
  WithoutSpace<[Private, Global, Local, Constant]>],
  Guarded<"defined(__opencl_c_generic_address_space)", [WithoutSpace<[Generic]>]>.Text);

def : HeaderFile<"opencl-c-base.h", !listconcat([Lines<[{
#ifndef _OPENCL_BASE_H_
#define _OPENCL_BASE_H_
#ifndef __opencl_c_generic_address_space
#define __opencl_c_named_address_space_builtins 1
#endif
#if defined(__opencl_c_subgroups) || defined(cl_khr_subgroups) || defined(cl_intel_subgroups)
#define __opencl_subgroup_builtins 1
/* Defines the macros of the extensions that Lanes adds to the target's. */
#pragma lanes_opencl_extensions
#endif
}]>], BaseTypes, NumberMacros, ImageMacros, [
  Lines<"typedef uint cl_mem_fence_flags;">,
  Numbered<"CLK_", ["LOCAL", "GLOBAL"], 1, "_MEM_FENCE">],
  Guarded<Since20, !listconcat(MemoryModel, EnqueueMacros, EnqueueTypes)>.Text,
  Guarded<"defined(cl_intel_device_side_avc_motion_estimation)", MotionMacros>.Text,
  Guarded<"defined(__OPENCL_CPP_VERSION__)", CxxParts>.Text, [Lines<[{
#ifndef __OPENCL_CPP_VERSION__
#define NULL ((void *)0)
#endif
#define kernel_exec(size, type) __kernel_exec(size, type)
#define __kernel_exec(size, type) \
  __kernel __attribute__((work_group_size_hint(size, 1, 1), vec_type_hint(type)))
#if defined(__OPENCL_CPP_VERSION__) || __OPENCL_C_VERSION__ >= 120
#ifdef __OPENCL_CPP_VERSION__
extern "C"
#endif
__attribute__((__format__(__printf__, 1, 2))) int printf(__constant const char *, ...);
#endif
#pragma OPENCL EXTENSION all : disable
#endif
}]>])>;

def : HeaderFile<"opencl-c.h", !listconcat([Lines<[{
#ifndef _OPENCL_H_
#define _OPENCL_H_
#pragma clang system_header
#include "opencl-c-base.h"
#if defined(__opencl_c_images) && !defined(cl_khr_depth_images)
#define cl_khr_depth_images
#endif
#if (defined(__SPIR__) || defined(__SPIRV__)) && \
    (defined(__OPENCL_CPP_VERSION__) || __OPENCL_C_VERSION__ >= 120)
#pragma OPENCL EXTENSION cl_intel_planar_yuv : begin
#pragma OPENCL EXTENSION cl_intel_planar_yuv : end
#endif
/* Lanes declares the builtins as they are used. Any other Clang reads on. */
#pragma lanes
#ifndef __LANES_OPENCL__
}]>],
  !listflatten(!foreach(extension, ["fp16", "fp64", "3d_image_writes", "gl_msaa_sharing"],
                        Enabling<"cl_khr_" # extension>.Text)),
  [Prototypes, Lines<[{
#pragma OPENCL EXTENSION all : disable
#endif
#endif
}]>])>;
