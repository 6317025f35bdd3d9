file(GLOB_RECURSE extension CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(FILTER extension EXCLUDE REGEX ^tools/)
add_library(LanesClang OBJECT ${extension})
target_include_directories(LanesClang PUBLIC .)
target_link_libraries(LanesClang PUBLIC LanesLLVM LanesBuiltIn)

add_subdirectory(tools/plugin)
add_subdirectory(tools/lanes-clang)
