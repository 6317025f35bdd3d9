# The Clang that loads the plugin supplies LLVM and Clang.
add_library(LanesExtension MODULE)
target_link_libraries(LanesExtension PRIVATE LanesClang)
add_custom_command(TARGET LanesExtension POST_BUILD
  COMMAND ${CMAKE_COMMAND} -DEXTENSION=$<TARGET_FILE:LanesExtension>
          -DHEADER=${LANES_HEADER_DIR}/lanes/plugin_stamp.h
          -P ${PROJECT_SOURCE_DIR}/utils/cmake/StampPlugin.cmake
  VERBATIM)

add_library(LanesPlugin MODULE Loader.cpp)
add_dependencies(LanesPlugin LanesExtension)
set_target_properties(LanesPlugin PROPERTIES OUTPUT_NAME Lanes)
set_target_properties(LanesPlugin LanesExtension PROPERTIES PREFIX ""
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/lanes)
foreach(file lanes.cfg lanes-opencl.cfg)
  configure_file(${file} ${PROJECT_BINARY_DIR}/share/lanes/${file} COPYONLY)
endforeach()
