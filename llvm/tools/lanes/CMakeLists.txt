# The lanes tool, its instruction index, and the CMake function for packs.

file(GLOB sources CONFIGURE_DEPENDS *.cpp Meaning/*.cpp Search/*.cpp)
add_executable(lanes ${sources})
target_link_libraries(lanes PRIVATE LanesLLVM LanesBuiltIn)
lanes_link_llvm(lanes)

# The search terms of every library, as one string.
file(GLOB_RECURSE term_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/lanes/Defs/Terms.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${term_files})
foreach(file IN LISTS term_files)
  file(READ ${file} text)
  string(APPEND terms "${text}\n")
endforeach()
file(CONFIGURE OUTPUT AllTerms.inc CONTENT "R\"terms(@terms@)terms\"\n" @ONLY)
target_include_directories(lanes PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

set(reference ${PROJECT_BINARY_DIR}/share/lanes/reference)
file(GLOB pages CONFIGURE_DEPENDS Page/*.css Page/*.html Page/*.js)
foreach(page IN LISTS pages)
  cmake_path(GET page FILENAME name)
  configure_file(${page} ${reference}/${name} COPYONLY)
endforeach()

# The page ranks with the tool's own code.
set(ranking Page/Ranker.cpp Search/Rank.cpp Search/Words.cpp)
set(wording Search/Format.h Search/Words.h Search/Words.cpp Search/Synonyms.def)
find_program(LANES_WASM_LD wasm-ld HINTS ${LLVM_TOOLS_BINARY_DIR})
set(missing "")
if(NOT LANES_WASM_LD)
  list(APPEND missing wasm-ld)
endif()
if(NOT WebAssembly IN_LIST LLVM_TARGETS_TO_BUILD)
  list(APPEND missing "the WebAssembly back end")
endif()
lanes_decide(has_ranker "'lanes docs' will not work" WARNING)
if(has_ranker)
  cmake_path(GET LANES_WASM_LD PARENT_PATH linker_folder)
  add_custom_command(
    OUTPUT ${reference}/ranker.wasm
    COMMAND ${LANES_STOCK_CLANG} --no-default-config --target=wasm32 -std=c++20 -O2 -ffreestanding
            -fno-exceptions -fno-rtti -nostdlib -B ${linker_folder} -Wl,--no-entry,--strip-all
            -Wl,--allow-undefined,--export=__heap_base ${ranking} -o ${reference}/ranker.wasm
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    DEPENDS ${ranking} ${wording} Search/Rank.h
    COMMENT "Compiling the ranking for the page"
    VERBATIM)
  add_custom_target(lanes-ranker DEPENDS ${reference}/ranker.wasm)
  add_dependencies(lanes lanes-ranker)
endif()

configure_file(${PROJECT_SOURCE_DIR}/utils/cmake/LanesPack.cmake
               ${PROJECT_BINARY_DIR}/lib/cmake/Lanes/LanesPack.cmake COPYONLY)

if(NOT LANES_INDEX)
  return()
endif()
foreach(image IN LISTS LANES_IMAGES)
  cmake_path(GET image STEM name)
  # The tool changes with every library, so it is only built first.
  add_custom_command(
    OUTPUT ${name}.indexed
    COMMAND lanes index ${image}
    COMMAND ${CMAKE_COMMAND} -E touch ${name}.indexed
    DEPENDS ${image} ${term_files} ${wording}
    COMMENT "Indexing the instructions of ${name}"
    VERBATIM)
  list(APPEND indexes ${name}.indexed)
endforeach()
add_custom_target(lanes-index ALL DEPENDS ${indexes})
add_dependencies(lanes-index lanes)
