# Links an executable with the static libraries of LLVM and Clang. It then starts
# in a fraction of the time that loading the shared ones takes.

file(GLOB LANES_LLVM_ARCHIVES ${LLVM_LIBRARY_DIR}/libLLVM*.a)
list(FILTER LANES_LLVM_ARCHIVES EXCLUDE REGEX "LLVM(BOLT|Exegesis|Fuzz|TableGen)")

# lld takes from the archives only what is used, in any order.
function(lanes_link_static_llvm target)
  list(TRANSFORM ARGN REPLACE "(.+)" "${LLVM_LIBRARY_DIR}/lib\\1.a"
       OUTPUT_VARIABLE extra)
  target_link_libraries(${target} PRIVATE ${extra} ${LANES_LLVM_ARCHIVES} z zstd)
  target_link_options(${target} PRIVATE
    "$<IF:$<BOOL:$<TARGET_PROPERTY:LANES_SHARED_LIBC>>,-no-pie;-static-libstdc++;-static-libgcc,-static>")
endfunction()

# Tells the linker of each LANES_WRAP in the sources that follow the target.
function(lanes_wrap_symbols target)
  foreach(source IN LISTS ARGN)
    file(READ ${source} text)
    string(REGEX REPLACE "\"\n *\"" "" text "${text}")
    string(REGEX MATCHALL "LANES_WRAP\\([\n ]*\"[A-Za-z0-9_]+" symbols "${text}")
    list(TRANSFORM symbols REPLACE ".*\"" "LINKER:--wrap=")
    target_link_options(${target} PRIVATE ${symbols})
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
endfunction()
