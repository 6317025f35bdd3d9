/* Marks out what Startup.cpp needs, and leaves the rest of the layout alone. */

SECTIONS {
  .lanes.constructors : {
    lanes_amdgpu_start = .;
    KEEP(*libLLVMAMDGPU*.a:*(.init_array))
    lanes_amdgpu_end = .;
    lanes_x86_start = .;
    KEEP(*libLLVMX86*.a:*(.init_array))
    lanes_x86_end = .;
  }
} INSERT AFTER .init_array;

lanes_bss_end = ADDR(.bss) + SIZEOF(.bss);
