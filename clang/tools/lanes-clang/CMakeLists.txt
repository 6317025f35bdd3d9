file(GLOB sources CONFIGURE_DEPENDS *.cpp Cache/*.cpp Startup/*.cpp)
add_library(LanesDriver OBJECT ${sources})
file(SIZE ${LANES_STOCK_CLANG} size)
file(TIMESTAMP ${LANES_STOCK_CLANG} time %s UTC)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${LANES_STOCK_CLANG})
set_property(SOURCE StockClang.cpp PROPERTY COMPILE_DEFINITIONS
  LANES_STOCK_CLANG="${LANES_STOCK_CLANG}" LANES_STOCK_CLANG_SIZE=${size}
  LANES_STOCK_CLANG_TIME=${time})
target_include_directories(LanesDriver PRIVATE .)
target_link_libraries(LanesDriver PUBLIC LanesClang)

# An AArch64 host has no third back end to put off.
string(REPLACE AArch64 None other_host "${LLVM_NATIVE_ARCH}")
set(layout ${CMAKE_CURRENT_BINARY_DIR}/Layout.ld)
configure_file(Startup/Layout.ld ${layout} @ONLY)

function(lanes_add_compiler target)
  add_executable(${target})
  target_link_libraries(${target} PRIVATE LanesDriver LanesClang)
  lanes_link_llvm(${target} ${LANES_CLANG_LIBRARIES})
  lanes_wrap_symbols(${target} ${sources})
  set_target_properties(${target} PROPERTIES LINK_DEPENDS ${layout})
  # At -O0 lld leaves each file's strings together, where merging scatters them.
  target_link_options(${target} PRIVATE LINKER:-T,${layout},-O0,-z,max-page-size=0x200000)
endfunction()

set(compiler ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/lanes-clang)
if(LANES_TUNE)
  foreach(target lanes-clang-plain lanes-clang-twin)
    lanes_add_compiler(${target})
    target_link_options(${target} PRIVATE LINKER:--emit-relocs)
    set_target_properties(${target} PROPERTIES
                          RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/untuned)
  endforeach()
  set_target_properties(lanes-clang-twin PROPERTIES LANES_SHARED_LIBC ON)
  add_library(LanesReached MODULE training/Reached.cpp)
  target_link_libraries(LanesReached PRIVATE ${CMAKE_DL_LIBS})
  set_target_properties(LanesReached PROPERTIES
                        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/untuned)
  file(GLOB training CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/training/*)
  add_custom_command(
    OUTPUT ${compiler}
    COMMAND ${LANES_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/training/tune.py ${LLVM_TOOLS_BINARY_DIR}
            $<TARGET_FILE:lanes-clang-plain> $<TARGET_FILE:lanes-clang-twin> ${compiler}
            $<TARGET_FILE:LanesReached> -idirafter ${LANES_STB_INCLUDE_DIR}
    DEPENDS lanes-clang-plain lanes-clang-twin LanesReached ${training}
    COMMENT "Tuning lanes-clang, which takes a few minutes"
    USES_TERMINAL VERBATIM)
  add_custom_target(lanes-clang ALL DEPENDS ${compiler})
else()
  lanes_add_compiler(lanes-clang)
endif()
file(CREATE_LINK lanes-clang ${compiler}++ SYMBOLIC)

configure_file(editor.cfg ${PROJECT_BINARY_DIR}/share/lanes/editor.cfg COPYONLY)
foreach(mode clang clang++)
  configure_file(tools.cfg ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${mode}.cfg COPYONLY)
endforeach()

# CMake takes "lanes-" for the prefix of a toolchain, and looks for these under it.
foreach(tool llvm-ar llvm-ranlib clang-scan-deps)
  if(EXISTS ${LLVM_TOOLS_BINARY_DIR}/${tool})
    file(CREATE_LINK ${LLVM_TOOLS_BINARY_DIR}/${tool}
         ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/lanes-${tool} SYMBOLIC)
  else()
    message(STATUS "Lanes: LLVM has no ${tool}, which CMake projects may ask for")
  endif()
endforeach()
