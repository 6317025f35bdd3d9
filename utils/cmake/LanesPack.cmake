# lanes_add_pack(<name> <file.td> [INCLUDE_DIRECTORIES <folder>...])
#
# Compiles the pack and makes <name> an interface library. A target that links
# to it can include the pack's header, and is compiled with the pack loaded.

function(lanes_add_pack name source)
  cmake_parse_arguments(PARSE_ARGV 2 pack "" "" INCLUDE_DIRECTORIES)
  if(pack_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "lanes_add_pack: unknown arguments: ${pack_UNPARSED_ARGUMENTS}")
  endif()
  # This file is installed in lib/cmake/Lanes.
  find_program(LANES_TBLGEN lanes-tblgen REQUIRED NO_CMAKE_FIND_ROOT_PATH
               HINTS ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../../bin)

  cmake_path(ABSOLUTE_PATH source)
  cmake_path(GET source PARENT_PATH source_folder)
  set(includes "")
  foreach(folder IN LISTS source_folder pack_INCLUDE_DIRECTORIES)
    cmake_path(ABSOLUTE_PATH folder)
    list(APPEND includes -I ${folder})
  endforeach()

  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${name}.pack)
  set(pack ${folder}/${name}.lanes)
  file(MAKE_DIRECTORY ${folder})
  add_custom_command(
    OUTPUT ${pack}
    COMMAND ${LANES_TBLGEN} ${source} ${includes} -o ${pack} -d ${pack}.d
    DEPENDS ${source} ${LANES_TBLGEN}
    DEPFILE ${pack}.d
    COMMENT "Compiling the pack ${name}"
    VERBATIM)
  add_library(${name} INTERFACE ${pack})
  target_include_directories(${name} INTERFACE ${folder})
  target_compile_options(${name} INTERFACE
                         "$<$<COMPILE_LANGUAGE:C,CXX,HIP>:-fplugin-arg-lanes-pack=${pack}>")
endfunction()
