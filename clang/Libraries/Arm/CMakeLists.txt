# The SME support routines, as a library for AArch64 Linux.

set(folder ${PROJECT_BINARY_DIR}/lib/lanes/aarch64-linux)
configure_file(Runtime/libgcc.ld ${folder}/libgcc.so COPYONLY)
find_program(LANES_AR llvm-ar HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)

foreach(source SmeState.S StreamingStrings.c)
  add_custom_command(
    OUTPUT ${source}.o
    COMMAND ${LANES_CLANG} --no-default-config --target=aarch64-linux-gnu -O2 -fPIC -ffreestanding
            -mgeneral-regs-only -mbranch-protection=standard -fno-stack-protector
            -c ${CMAKE_CURRENT_SOURCE_DIR}/Runtime/${source} -o ${source}.o
    DEPENDS Runtime/${source}
    VERBATIM)
  list(APPEND objects ${source}.o)
endforeach()
add_custom_command(
  OUTPUT ${folder}/liblanes_sme.a
  COMMAND ${LANES_AR} rcs ${folder}/liblanes_sme.a ${objects}
  DEPENDS ${objects}
  COMMENT "Archiving the SME support routines"
  VERBATIM)
add_custom_target(lanes-sme ALL DEPENDS ${folder}/liblanes_sme.a)
