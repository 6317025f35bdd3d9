file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(LanesDriver OBJECT ${sources})
target_compile_definitions(LanesDriver PRIVATE
                           LANES_STOCK_CLANG="${LLVM_TOOLS_BINARY_DIR}/clang")
target_link_libraries(LanesDriver PUBLIC LanesClang)

function(lanes_add_compiler target)
  add_executable(${target})
  target_link_libraries(${target} PRIVATE LanesDriver LanesClang)
  lanes_link_static_llvm(${target}
    clangAPINotes clangAST clangASTMatchers clangAnalysis clangAnalysisLifetimeSafety
    clangBasic clangCodeGen clangDriver clangEdit clangFrontend clangLex clangOptions
    clangParse clangSema clangSerialization clangSupport)
  # See Startup.cpp and StockBuiltins.cpp.
  set_target_properties(${target} PROPERTIES
                        LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/Startup.ld)
  target_link_options(${target} PRIVATE
    LINKER:-T,${CMAKE_CURRENT_SOURCE_DIR}/Startup.ld
    LINKER:-z,max-page-size=0x200000
    LINKER:--wrap=__cxa_atexit
    LINKER:--wrap=pthread_once
    LINKER:--wrap=_ZN5clang7Builtin7Context18initializeBuiltinsERNS_15IdentifierTableERKNS_11LangOptionsE
    LINKER:--wrap=_ZN4llvm3sys2fs21openNativeFileForReadERKNS_5TwineENS1_9OpenFlagsEPNS_15SmallVectorImplIcEE
    LINKER:--wrap=_ZN4llvm2cl6Option11addArgumentEv
    LINKER:--wrap=_ZN4llvm2cl23ParseCommandLineOptionsEiPKPKcNS_9StringRefEPNS_11raw_ostreamEPNS_3vfs10FileSystemES2_b)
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
  file(GLOB training CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/utils/training/*)
  add_custom_command(
    OUTPUT ${compiler}
    COMMAND ${PROJECT_SOURCE_DIR}/utils/training/tune.py ${LLVM_TOOLS_BINARY_DIR}
            $<TARGET_FILE:lanes-clang-plain> $<TARGET_FILE:lanes-clang-twin> ${compiler}
    DEPENDS lanes-clang-plain lanes-clang-twin ${training}
    COMMENT "Tuning lanes-clang, which takes a few minutes"
    USES_TERMINAL VERBATIM)
  add_custom_target(lanes-clang ALL DEPENDS ${compiler})
else()
  lanes_add_compiler(lanes-clang)
endif()
file(CREATE_LINK lanes-clang ${compiler}++ SYMBOLIC)
