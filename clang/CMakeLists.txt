file(GLOB_RECURSE extension CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(FILTER extension EXCLUDE REGEX ^tools/)
add_library(LanesClang OBJECT ${extension})
target_include_directories(LanesClang PUBLIC .)
target_link_libraries(LanesClang PUBLIC LanesLLVM LanesBuiltIn)

# A missing library is reported by the first kernel that needs it.
find_file(LANES_OCML ocml.bc DOC "AMD's maths library, for OpenCL without ROCm"
          PATHS ${CMAKE_SYSTEM_PREFIX_PATH} ${CMAKE_PREFIX_PATH}
          PATH_SUFFIXES lib/${CMAKE_LIBRARY_ARCHITECTURE}/amdgcn/bitcode lib/amdgcn/bitcode
                        amdgcn/bitcode)
if(NOT LANES_OCML)
  message(WARNING "ocml.bc was not found: install rocm-device-libs, or set LANES_OCML")
endif()
set_source_files_properties(Libraries/OpenCL/Rocm.cpp PROPERTIES
                            COMPILE_DEFINITIONS LANES_OCML="${LANES_OCML}")

# What a library builds beside its C++.
file(GLOB scripts CONFIGURE_DEPENDS Libraries/*/CMakeLists.txt)
foreach(script IN LISTS scripts)
  cmake_path(GET script PARENT_PATH library)
  add_subdirectory(${library})
endforeach()

add_subdirectory(tools/plugin)
if(LANES_HAS_COMPILER)
  add_subdirectory(tools/lanes-clang)
endif()

# Stock Clang's tools have Arm headers of their own, and need only <lanes/spmd.h>.
file(CREATE_LINK ../../lib/lanes/include/lanes/spmd.h ${PROJECT_BINARY_DIR}/include/lanes/spmd.h
     SYMBOLIC)
