# A CMake toolchain file: cross-compiles for aarch64-linux-gnu with lanes-clang.

set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(Lanes_DIR ${CMAKE_CURRENT_LIST_DIR})
cmake_path(SET _lanes_bin NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../../bin)
set(CMAKE_C_COMPILER ${_lanes_bin}/lanes-clang)
set(CMAKE_CXX_COMPILER ${_lanes_bin}/lanes-clang++)
foreach(_lanes_language C CXX ASM)
  set(CMAKE_${_lanes_language}_COMPILER_TARGET aarch64-linux-gnu)
endforeach()

# Without a sysroot, the target's files are where the compiler finds its loader.
set(_lanes_root ${CMAKE_SYSROOT})
if(NOT _lanes_root)
  execute_process(
    COMMAND ${_lanes_bin}/lanes-clang --target=aarch64-linux-gnu
            -print-file-name=ld-linux-aarch64.so.1
    OUTPUT_VARIABLE _lanes_loader OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(IS_ABSOLUTE "${_lanes_loader}")
    file(REAL_PATH ${_lanes_loader} _lanes_loader)
    string(REGEX REPLACE "/lib(64)?/[^/]*$" "" _lanes_root ${_lanes_loader})
  endif()
endif()
if(IS_DIRECTORY "${_lanes_root}")
  list(APPEND CMAKE_FIND_ROOT_PATH ${_lanes_root})
  set(_lanes_emulator_root -L ${_lanes_root})
endif()
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
if(NOT CMAKE_HOST_SYSTEM_PROCESSOR STREQUAL aarch64)
  set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 ${_lanes_emulator_root})
endif()
