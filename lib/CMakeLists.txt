file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(LanesImage STATIC ${sources})
set_source_files_properties(Version.cpp PROPERTIES
                            COMPILE_DEFINITIONS LANES_VERSION="${PROJECT_VERSION}")
