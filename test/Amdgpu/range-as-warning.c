// Clang's own flag waives a range, where the back end compiles any value.
// DEFINE: %{gpu} = --target=amdgcn-amd-amdhsa -nogpulib -mcpu=gfx942 -O2 -S -o %t %s
// RUN: lanes-clang %{gpu} -Werror -Wno-error=argument-outside-range -Xclang -verify=warn
// RUN: FileCheck %s --input-file %t
// RUN: %{plugin} %{gpu} -Wno-error=argument-outside-range -Xclang -verify=warn
// RUN: lanes-clang %{gpu} -Wno-argument-outside-range 2>&1 | count 0
// RUN: lanes-clang %{gpu} -w -Xclang -verify=strict
// RUN: lanes-clang %{gpu} -Wno-argument-outside-range -DFATAL -Xclang -verify=fatal

// CHECK: s_setprio 4
void priority(void) { __builtin_amdgcn_s_setprio(4); } // warn-warning {{not 4}} strict-error {{not 4}}

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wargument-outside-range"
// CHECK: s_sleep 0xc8
void waived(void) { __builtin_amdgcn_s_sleep(200); }
#pragma clang diagnostic pop

#ifdef FATAL
void strategy(void) { __builtin_amdgcn_iglp_opt(9); } // fatal-error {{not 9}}
#endif

# 1 "library.h" 3
// CHECK: s_setprio 5
void in_system_header(void) { __builtin_amdgcn_s_setprio(5); } // strict-error {{not 5}}
