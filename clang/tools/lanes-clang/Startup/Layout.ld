/* Marks out what Startup.cpp and Mapping.cpp need. */

SECTIONS {
  .lanes.constructors : {
    lanes_amdgpu_start = .;
    KEEP(*libLLVMAMDGPU*.a:*(.init_array))
    lanes_host_start = .;
    KEEP(*libLLVM@other_host@*.a:*(.init_array))
    lanes_veclib_start = .;
    KEEP(*libLLVMAnalysis.a:TargetLibraryInfo.cpp.o(.init_array))
    lanes_late_end = .;
  }
} INSERT AFTER .init_array;
ASSERT(lanes_amdgpu_start < lanes_host_start && lanes_veclib_start < lanes_late_end,
       "Layout.ld no longer finds the constructors that it puts off")

/* The constants that a small AArch64 job reads, together on huge pages. */
OVERWRITE_SECTIONS {
  .rodata : {
    *libLLVMAMDGPU*.a:*(.rodata .rodata.*)
    *libLLVM@other_host@*.a:*(.rodata .rodata.*)
    *libLLVM*AsmParser.a:*(.rodata .rodata.*)
    *libc.a:*(.rodata .rodata.*)
    *Unicode*.cpp.o(.rodata .rodata.*)
    *(.rodata.*MatchTable* .rodata.*SchedClassNames* .rodata.*DiagInfoDescriptions*)
    *(.rodata.*3SVE*Builtin* .rodata.*3RVV*Builtin* .rodata.*BuiltinNames*)
    . = ALIGN(2M);
    lanes_hot_data_start = .;
    *libclang*.a:*(.rodata .rodata.*)
    *libLLVM*.a:*(.rodata .rodata.*)
    . = ALIGN(2M);
    lanes_hot_data_end = .;
    *(.rodata .rodata.*)
  }
}

/* The C library touches its own data too early for a huge page, so the tables
   and globals of LLVM keep apart from that. */
OVERWRITE_SECTIONS {
  .data.rel.ro : {
    *libLLVMAMDGPU*.a:*(.data.rel.ro .data.rel.ro.*)
    *libLLVM@other_host@*.a:*(.data.rel.ro .data.rel.ro.*)
    *libc.a:*(.data.rel.ro .data.rel.ro.*)
    *(.data.rel.ro.*IntrinsicMap .data.rel.ro.*InfoTable .data.rel.ro.*RVV*)
    . = ALIGN(2M);
    lanes_tables_start = .;
    *(.data.rel.ro .data.rel.ro.*)
    . = ALIGN(2M);
  }
  .bss : {
    *libc.a:*(.bss .bss.*)
    . = ALIGN(2M);
    lanes_globals_start = .;
    *(.bss .bss.*)
    . = ALIGN(2M);
  }
}
