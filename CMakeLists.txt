cmake_minimum_required(VERSION 3.25)
project(Lanes VERSION 0.1.0 LANGUAGES C CXX)

option(LANES_TUNE "Lay lanes-clang out with llvm-bolt, from a training run" ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22/lib/cmake/llvm)
list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/utils/cmake)
include(StaticLLVM)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
add_compile_options(-fno-exceptions -ffunction-sections -fdata-sections -Wall -Wextra
                    -Wno-missing-field-initializers)
add_link_options(--ld-path=${LLVM_TOOLS_BINARY_DIR}/ld.lld -Wl,--gc-sections)
include_directories(include)
include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})

# The build folder has the layout of an installation.
set(LANES_HEADER_DIR ${PROJECT_BINARY_DIR}/lib/lanes/include)
file(MAKE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

add_subdirectory(lib)
add_subdirectory(llvm)
add_subdirectory(utils/TableGen)
add_subdirectory(include/lanes)
add_subdirectory(clang)
add_subdirectory(test)
