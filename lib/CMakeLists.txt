file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(LanesImage STATIC ${sources})
