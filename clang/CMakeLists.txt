file(GLOB_RECURSE extension CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(FILTER extension EXCLUDE REGEX ^tools/)
add_library(LanesClang OBJECT ${extension})
target_include_directories(LanesClang PUBLIC .)
target_link_libraries(LanesClang PUBLIC LanesLLVM LanesBuiltIn)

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
