# Links a program with LLVM, and with the static libraries of LLVM's folder that follow it.
# Where it can it links everything statically: the program then starts in a fraction of the time.
function(lanes_link_llvm target)
  list(TRANSFORM ARGN REPLACE "(.+)" "${LLVM_LIBRARY_DIR}/lib\\1.a" OUTPUT_VARIABLE extra)
  target_link_libraries(${target} PRIVATE ${extra} ${LANES_LLVM_LIBRARIES})
  if(LANES_CAN_LINK_STATIC)
    target_link_options(${target} PRIVATE
      "$<IF:$<BOOL:$<TARGET_PROPERTY:LANES_SHARED_LIBC>>,-no-pie;-static-libstdc++;-static-libgcc,-static>")
  else()
    target_link_options(${target} PRIVATE -no-pie LINKER:-rpath,${LLVM_LIBRARY_DIR})
  endif()
endfunction()

# Tells the linker of each LANES_WRAP in the sources that follow the target, and fails the build
# if one takes no call.
function(lanes_wrap_symbols target)
  set(wrapped "")
  foreach(source IN LISTS ARGN)
    file(READ ${source} text)
    string(REGEX REPLACE "\"\n *\"" "" text "${text}")
    string(REGEX MATCHALL "LANES_WRAP\\([\n ]*\"[A-Za-z0-9_]+" symbols "${text}")
    list(TRANSFORM symbols REPLACE ".*\"" "")
    list(APPEND wrapped ${symbols})
  endforeach()
  list(TRANSFORM wrapped PREPEND LINKER:--wrap= OUTPUT_VARIABLE options)
  target_link_options(${target} PRIVATE ${options})
  add_custom_command(TARGET ${target} POST_BUILD
    COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DPROGRAM=$<TARGET_FILE:${target}>
            "-DWRAPPED=${wrapped}" -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckWrappers.cmake
    VERBATIM)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
endfunction()
