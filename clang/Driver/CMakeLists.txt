file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(lanes-clang ${sources})
target_compile_definitions(lanes-clang PRIVATE
                           LANES_STOCK_CLANG="${LLVM_TOOLS_BINARY_DIR}/clang")
target_link_libraries(lanes-clang PRIVATE LanesClang)
lanes_link_static_llvm(lanes-clang
  clangAPINotes clangAST clangASTMatchers clangAnalysis clangAnalysisLifetimeSafety
  clangBasic clangCodeGen clangDriver clangEdit clangFrontend clangLex clangOptions
  clangParse clangSema clangSerialization clangSupport)
file(CREATE_LINK lanes-clang ${PROJECT_BINARY_DIR}/bin/lanes-clang++ SYMBOLIC)
