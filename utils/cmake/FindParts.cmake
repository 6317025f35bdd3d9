# Finds an LLVM and its Clang, works out which parts of Lanes can be built with them, and names
# what each of the others lacks.

include(CheckLinkerFlag)

if(NOT CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  message(FATAL_ERROR "Lanes is compiled with Clang: set CMAKE_CXX_COMPILER to clang++.")
endif()

# Unless CMAKE_PREFIX_PATH or LLVM_DIR names another, it is the compiler's own.
file(REAL_PATH ${CMAKE_CXX_COMPILER} compiler)
cmake_path(GET compiler PARENT_PATH compiler_folder)
find_package(LLVM 22.1 REQUIRED CONFIG HINTS ${compiler_folder}/..)
message(STATUS "Lanes: LLVM ${LLVM_PACKAGE_VERSION} in ${LLVM_INSTALL_PREFIX}")

# Sets `missing` to those static libraries of LLVM's folder that are not there.
function(lanes_find_archives)
  set(missing "")
  foreach(name IN LISTS ARGN)
    if(NOT EXISTS ${LLVM_LIBRARY_DIR}/lib${name}.a)
      list(APPEND missing lib${name}.a)
    endif()
  endforeach()
  set(missing ${missing} PARENT_SCOPE)
endfunction()

# Sets the variable to whether nothing is `missing`, and otherwise says what follows.
function(lanes_decide variable consequence)
  set(${variable} ON PARENT_SCOPE)
  if(missing)
    list(JOIN missing ", " names)
    message(${ARGN} "Lanes: ${consequence}. Missing: ${names}.")
    set(${variable} OFF PARENT_SCOPE)
  endif()
endfunction()

# What every build needs.

find_program(LANES_CLANG NAMES clang-${LLVM_VERSION_MAJOR} clang
             PATHS ${LLVM_TOOLS_BINARY_DIR} NO_DEFAULT_PATH)
find_path(LANES_CLANG_INCLUDE_DIR clang/Basic/Version.inc PATHS ${LLVM_INCLUDE_DIRS} NO_DEFAULT_PATH)
lanes_find_archives(LLVMTableGen)
if(NOT LANES_CLANG)
  list(APPEND missing "the clang program")
endif()
if(NOT LANES_CLANG_INCLUDE_DIR)
  list(APPEND missing "Clang's C++ headers")
endif()
foreach(target AArch64 AMDGPU)
  if(NOT target IN_LIST LLVM_TARGETS_TO_BUILD)
    list(APPEND missing "the ${target} back end")
  endif()
endforeach()
lanes_decide(can_build "nothing can be built" FATAL_ERROR)
file(REAL_PATH ${LANES_CLANG} LANES_STOCK_CLANG)

# How programs are linked with LLVM. lld takes from archives only what is used, in any order.

find_program(LANES_LLD ld.lld HINTS ${LLVM_TOOLS_BINARY_DIR})
lanes_find_archives(LLVMCore LLVMSupport LLVMAArch64CodeGen LLVMAMDGPUCodeGen)
if(NOT LANES_LLD)
  list(APPEND missing ld.lld)
endif()
if(NOT LANES_STATIC_LLVM)
  set(missing "static libraries, as LANES_STATIC_LLVM is off")
endif()
lanes_decide(has_archives "lanes-clang is not built, and the tools load LLVM's shared library"
             WARNING)
if(has_archives)
  file(GLOB LANES_LLVM_LIBRARIES ${LLVM_LIBRARY_DIR}/libLLVM*.a)
  list(FILTER LANES_LLVM_LIBRARIES EXCLUDE REGEX "LLVM(BOLT|Exegesis|Fuzz|TableGen)[^/]*$")
  set(system -pthread -ldl -lrt)
  if(LLVM_ENABLE_ZLIB)
    list(APPEND system -lz)
  endif()
  if(LLVM_ENABLE_ZSTD)
    list(APPEND system -lzstd)
  endif()
  list(PREPEND system -L${LLVM_LIBRARY_DIR})
  list(APPEND LANES_LLVM_LIBRARIES ${system})
  check_linker_flag(CXX "--ld-path=${LANES_LLD};-static;${system}" LANES_CAN_LINK_STATIC)
  if(NOT LANES_CAN_LINK_STATIC)
    message(STATUS "Lanes: the programs start more slowly. Missing: a static C library, C++ "
                   "library, zlib or zstd.")
  endif()
elseif(TARGET LLVM)
  set(LANES_LLVM_LIBRARIES LLVM)
  set(LANES_CAN_LINK_STATIC OFF)
else()
  message(FATAL_ERROR "Lanes: nothing can be built. Missing: LLVM's shared library.")
endif()

# AMD's maths library. If it is missing, the first kernel that needs it says so too.

find_file(LANES_OCML ocml.bc DOC "AMD's maths library, for OpenCL without ROCm"
          PATHS ${CMAKE_SYSTEM_PREFIX_PATH} ${CMAKE_PREFIX_PATH}
          PATH_SUFFIXES lib/${CMAKE_LIBRARY_ARCHITECTURE}/amdgcn/bitcode lib/amdgcn/bitcode
                        amdgcn/bitcode)
if(NOT LANES_OCML)
  message(WARNING "Lanes: OpenCL's maths will need ROCm. Missing: ocml.bc, which LANES_OCML names.")
endif()

# lanes-clang, its linker for AMDGPU, and its tuning.

set(LANES_CLANG_LIBRARIES
    clangAPINotes clangAST clangASTMatchers clangAnalysis clangAnalysisLifetimeSafety clangBasic
    clangCodeGen clangDriver clangEdit clangFrontend clangLex clangOptions clangParse clangSema
    clangSerialization clangSupport)
if(has_archives)
  lanes_find_archives(${LANES_CLANG_LIBRARIES})
  lanes_decide(LANES_HAS_COMPILER "lanes-clang is not built" WARNING)
endif()

if(LANES_HAS_COMPILER)
  lanes_find_archives(lldELF lldCommon)
  lanes_decide(LANES_HAS_LINKER "the installed ld.lld links AMDGPU code objects, more slowly" STATUS)
endif()

if(LANES_HAS_COMPILER AND LANES_TUNE)
  lanes_find_archives(bolt_rt_instr)
  foreach(tool llvm-bolt merge-fdata llvm-nm)
    if(NOT EXISTS ${LLVM_TOOLS_BINARY_DIR}/${tool})
      list(APPEND missing ${tool})
    endif()
  endforeach()
  if(NOT LANES_OCML)
    list(APPEND missing ocml.bc)
  endif()
  find_program(LANES_PYTHON python3)
  if(NOT LANES_PYTHON)
    list(APPEND missing python3)
  endif()
  find_path(LANES_STB_INCLUDE_DIR stb_truetype.h PATH_SUFFIXES stb)
  if(NOT LANES_STB_INCLUDE_DIR)
    list(APPEND missing "stb's headers")
  endif()
  execute_process(COMMAND ${LANES_STOCK_CLANG} --target=aarch64-linux-gnu -xc++ -E -include cstdio -
                  INPUT_FILE /dev/null OUTPUT_QUIET ERROR_QUIET RESULT_VARIABLE status)
  if(status)
    list(APPEND missing "the C++ library's headers for aarch64-linux-gnu")
  endif()
  cmake_host_system_information(RESULT memory QUERY TOTAL_PHYSICAL_MEMORY)
  if(memory LESS 7000)
    list(APPEND missing "8 GB of memory")
  endif()
  lanes_decide(LANES_TUNE "lanes-clang is untuned: as correct, and slower" WARNING)
endif()
