file(GLOB_RECURSE extension CONFIGURE_DEPENDS *.cpp)
list(FILTER extension EXCLUDE REGEX "/clang/(Driver|Loader|Shortcuts)/[^/]*$")
add_library(LanesClang OBJECT ${extension})
target_include_directories(LanesClang PUBLIC .)
target_link_libraries(LanesClang PUBLIC LanesLLVM LanesBuiltIn)

# The Clang that loads the plugin supplies LLVM and Clang.
add_library(LanesExtension MODULE)
target_link_libraries(LanesExtension PRIVATE LanesClang)
add_custom_command(TARGET LanesExtension POST_BUILD
  COMMAND ${CMAKE_COMMAND} -DEXTENSION=$<TARGET_FILE:LanesExtension>
          -DHEADER=${LANES_HEADER_DIR}/lanes/plugin_stamp.h
          -P ${PROJECT_SOURCE_DIR}/utils/cmake/StampPlugin.cmake
  VERBATIM)

add_library(LanesPlugin MODULE Loader/Loader.cpp)
add_dependencies(LanesPlugin LanesExtension)
set_target_properties(LanesPlugin PROPERTIES OUTPUT_NAME Lanes)
set_target_properties(LanesPlugin LanesExtension PROPERTIES PREFIX ""
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/lanes)
configure_file(lanes.cfg ${PROJECT_BINARY_DIR}/share/lanes/lanes.cfg COPYONLY)

# Stock Clang's tools have Arm headers of their own, and need only <lanes/spmd.h>.
foreach(mode clang clang++)
  configure_file(tools.cfg ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${mode}.cfg COPYONLY)
endforeach()
file(CREATE_LINK ../../lib/lanes/include/lanes/spmd.h ${PROJECT_BINARY_DIR}/include/lanes/spmd.h
     SYMBOLIC)

add_subdirectory(Driver)
