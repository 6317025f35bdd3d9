/* Marks out what Startup.cpp and Mapping.cpp need. */

SECTIONS {
  .lanes.constructors : {
    lanes_amdgpu_start = .;
    KEEP(*libLLVMAMDGPU*.a:*(.init_array))
    lanes_x86_start = .;
    KEEP(*libLLVMX86*.a:*(.init_array))
    lanes_veclib_start = .;
    KEEP(*libLLVMAnalysis.a:TargetLibraryInfo.cpp.o(.init_array))
    lanes_late_end = .;
  }
} INSERT AFTER .init_array;

/* The constants that a small AArch64 job reads, together on huge pages. */
OVERWRITE_SECTIONS {
  .rodata : {
    INPUT_SECTION_FLAGS(!SHF_MERGE) *libLLVMAMDGPU*.a:*(.rodata .rodata.*)
    INPUT_SECTION_FLAGS(!SHF_MERGE) *libLLVMX86*.a:*(.rodata .rodata.*)
    INPUT_SECTION_FLAGS(!SHF_MERGE) *libLLVM*AsmParser.a:*(.rodata .rodata.*)
    INPUT_SECTION_FLAGS(!SHF_MERGE) *libc.a:*(.rodata .rodata.*)
    . = ALIGN(2M);
    lanes_hot_data_start = .;
    *libclang*.a:*(.rodata .rodata.*)
    *libLLVM*.a:*(.rodata .rodata.*)
    INPUT_SECTION_FLAGS(SHF_MERGE) *(.rodata .rodata.*)
    . = ALIGN(2M);
    lanes_hot_data_end = .;
    *(.rodata .rodata.*)
  }
}

/* The C library touches its own data too early for a huge page, so the tables
   and globals of LLVM keep apart from that. */
OVERWRITE_SECTIONS {
  .data.rel.ro : {
    . = ALIGN(2M);
    lanes_tables_start = .;
    *libclang*.a:*(.data.rel.ro .data.rel.ro.*)
    *libLLVM*.a:*(.data.rel.ro .data.rel.ro.*)
    *(.data.rel.ro .data.rel.ro.*)
  }
  .bss : {
    *libc.a:*(.bss .bss.*)
    . = ALIGN(2M);
    lanes_globals_start = .;
    *(.bss .bss.*)
    . = ALIGN(2M);
  }
}
