# lanes-fuzz: the reader and the evaluator under libFuzzer and AddressSanitizer.

file(GLOB instrumented CONFIGURE_DEPENDS
     ${PROJECT_SOURCE_DIR}/lib/*.cpp ${PROJECT_SOURCE_DIR}/llvm/Evaluator/*.cpp)
list(FILTER instrumented EXCLUDE REGEX "/Catalog\\.cpp$")
add_executable(lanes-fuzz Mutator.cpp Target.cpp ${instrumented})
target_compile_options(lanes-fuzz PRIVATE -fsanitize=fuzzer,address -O1 -gline-tables-only)
target_link_options(lanes-fuzz PRIVATE -fsanitize=fuzzer,address)
target_link_libraries(lanes-fuzz PRIVATE LanesLLVM LLVM)

file(GLOB seeds CONFIGURE_DEPENDS Seeds/*.td)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/corpus)
foreach(seed IN LISTS seeds)
  cmake_path(GET seed STEM name)
  set(pack ${CMAKE_CURRENT_BINARY_DIR}/corpus/${name}.lanes)
  add_custom_command(
    OUTPUT ${pack}
    COMMAND lanes-tblgen ${seed} -o ${pack} --headers ${CMAKE_CURRENT_BINARY_DIR}/headers
    DEPENDS lanes-tblgen ${seed}
    VERBATIM)
  target_sources(lanes-fuzz PRIVATE ${pack})
endforeach()
