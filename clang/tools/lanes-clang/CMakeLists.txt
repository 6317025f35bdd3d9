file(GLOB sources CONFIGURE_DEPENDS *.cpp Startup/*.cpp)
add_library(LanesDriver OBJECT ${sources})
target_compile_definitions(LanesDriver PRIVATE
                           LANES_STOCK_CLANG="${LLVM_TOOLS_BINARY_DIR}/clang")
target_include_directories(LanesDriver PRIVATE .)
target_link_libraries(LanesDriver PUBLIC LanesClang)

function(lanes_add_compiler target)
  add_executable(${target})
  target_link_libraries(${target} PRIVATE LanesDriver LanesClang)
  lanes_link_static_llvm(${target}
    clangAPINotes clangAST clangASTMatchers clangAnalysis clangAnalysisLifetimeSafety
    clangBasic clangCodeGen clangDriver clangEdit clangFrontend clangLex clangOptions
    clangParse clangSema clangSerialization clangSupport)
  lanes_wrap_symbols(${target} ${sources})
  set(layout ${CMAKE_CURRENT_SOURCE_DIR}/Startup/Layout.ld)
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
  file(GLOB training CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/training/*)
  add_custom_command(
    OUTPUT ${compiler}
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/training/tune.py ${LLVM_TOOLS_BINARY_DIR}
            $<TARGET_FILE:lanes-clang-plain> $<TARGET_FILE:lanes-clang-twin> ${compiler}
    DEPENDS lanes-clang-plain lanes-clang-twin ${training}
    COMMENT "Tuning lanes-clang, which takes a few minutes"
    USES_TERMINAL VERBATIM)
  add_custom_target(lanes-clang ALL DEPENDS ${compiler})
else()
  lanes_add_compiler(lanes-clang)
endif()
file(CREATE_LINK lanes-clang ${compiler}++ SYMBOLIC)

# Stock Clang's tools have Arm headers of their own, and need only <lanes/spmd.h>.
foreach(mode clang clang++)
  configure_file(tools.cfg ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${mode}.cfg COPYONLY)
endforeach()
file(CREATE_LINK ../../lib/lanes/include/lanes/spmd.h ${PROJECT_BINARY_DIR}/include/lanes/spmd.h
     SYMBOLIC)
