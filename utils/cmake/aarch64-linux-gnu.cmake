# A CMake toolchain file: cross-compiles for Debian's aarch64 with lanes-clang.

set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(Lanes_DIR ${CMAKE_CURRENT_LIST_DIR})
cmake_path(SET _lanes_bin NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../../bin)
set(CMAKE_C_COMPILER ${_lanes_bin}/lanes-clang)
set(CMAKE_CXX_COMPILER ${_lanes_bin}/lanes-clang++)
foreach(_lanes_language C CXX ASM)
  set(CMAKE_${_lanes_language}_COMPILER_TARGET aarch64-linux-gnu)
endforeach()

set(CMAKE_FIND_ROOT_PATH /usr/aarch64-linux-gnu)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -L /usr/aarch64-linux-gnu)
