# find_package(Lanes) gives lanes_add_pack, lanes_add_native_tests and these targets:
#
#   Lanes::clang, Lanes::tblgen  the programs
#   Lanes::plugin                link to it to compile with stock Clang 22 and Lanes

cmake_path(SET _lanes_prefix NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../..)
if(NOT TARGET Lanes::plugin)
  foreach(_lanes_tool clang tblgen)
    # A partial build has no lanes-clang.
    if(EXISTS ${_lanes_prefix}bin/lanes-${_lanes_tool})
      add_executable(Lanes::${_lanes_tool} IMPORTED)
      set_target_properties(Lanes::${_lanes_tool} PROPERTIES
                            IMPORTED_LOCATION ${_lanes_prefix}bin/lanes-${_lanes_tool})
    endif()
  endforeach()
  add_library(Lanes::plugin INTERFACE IMPORTED)
  target_compile_options(Lanes::plugin INTERFACE
    "$<$<COMPILE_LANGUAGE:C,CXX,HIP>:--config=${_lanes_prefix}share/lanes/lanes.cfg>")
endif()
include(${CMAKE_CURRENT_LIST_DIR}/LanesPack.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/LanesNative.cmake)
