# Compiles each file of Defs that is named after its folder to an image and its
# headers, and links the images in.

file(GLOB language CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     Lanes.td Meanings.td Language/*.td)
foreach(file IN LISTS language)
  configure_file(${file} ${PROJECT_BINARY_DIR}/include/lanes/${file} COPYONLY)
endforeach()

file(GLOB_RECURSE definitions CONFIGURE_DEPENDS Defs/*.td)
foreach(library IN LISTS definitions)
  cmake_path(GET library STEM name)
  if(NOT library MATCHES "/${name}/${name}\\.td$")
    continue()
  endif()
  set(image ${CMAKE_CURRENT_BINARY_DIR}/${name}.lanes)
  add_custom_command(
    OUTPUT ${image}
    COMMAND lanes-tblgen --built-in -I ${PROJECT_SOURCE_DIR}/include ${library}
            --headers ${LANES_HEADER_DIR} -o ${image} -d ${image}.d
    DEPENDS lanes-tblgen ${library}
    DEPFILE ${image}.d
    COMMENT "Compiling the ${name} definitions"
    VERBATIM)
  list(APPEND images ${image})
  string(APPEND embedded "LANES_EMBED(${name}, \"${image}\")\n")
  string(APPEND listed "LanesImage${name}, ")
endforeach()
set(LANES_IMAGES ${images} PARENT_SCOPE)

configure_file(${PROJECT_SOURCE_DIR}/lib/BuiltInImages.cpp.in BuiltInImages.cpp @ONLY)
add_library(LanesBuiltIn STATIC ${CMAKE_CURRENT_BINARY_DIR}/BuiltInImages.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/BuiltInImages.cpp
                            PROPERTIES OBJECT_DEPENDS "${images}")
