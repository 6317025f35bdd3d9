# The lanes tool, its instruction index, and the CMake function for packs.

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(lanes ${sources})
target_link_libraries(lanes PRIVATE LanesLLVM LanesBuiltIn)
lanes_link_llvm(lanes)

file(GLOB pages CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} reference/*)
foreach(page IN LISTS pages)
  configure_file(${page} ${PROJECT_BINARY_DIR}/share/lanes/${page} COPYONLY)
endforeach()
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
    DEPENDS ${image}
    COMMENT "Indexing the instructions of ${name}"
    VERBATIM)
  list(APPEND indexes ${name}.indexed)
endforeach()
add_custom_target(lanes-index ALL DEPENDS ${indexes})
add_dependencies(lanes-index lanes)
