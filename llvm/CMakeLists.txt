file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(LanesLLVM STATIC ${sources})
target_include_directories(LanesLLVM PUBLIC .)
target_link_libraries(LanesLLVM PUBLIC LanesImage)
