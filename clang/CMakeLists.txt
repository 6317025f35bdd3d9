file(GLOB_RECURSE extension CONFIGURE_DEPENDS *.cpp)
list(FILTER extension EXCLUDE REGEX "/clang/Driver/[^/]*$")
add_library(LanesClang OBJECT ${extension})
target_include_directories(LanesClang PUBLIC .)
target_link_libraries(LanesClang PUBLIC LanesLLVM LanesBuiltIn)

# The Clang that loads the plugin supplies LLVM and Clang.
add_library(LanesPlugin MODULE)
target_link_libraries(LanesPlugin PRIVATE LanesClang)
set_target_properties(LanesPlugin PROPERTIES PREFIX "" OUTPUT_NAME Lanes
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/lanes)
configure_file(lanes.cfg ${PROJECT_BINARY_DIR}/share/lanes/lanes.cfg COPYONLY)

add_subdirectory(Driver)
