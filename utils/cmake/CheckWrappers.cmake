# The linker drops a wrapper that takes no call, as after LLVM renames or inlines its function.
execute_process(COMMAND ${NM} --no-sort --defined-only ${PROGRAM}
                COMMAND grep -o "__wrap_.*" OUTPUT_VARIABLE kept)
foreach(symbol IN LISTS WRAPPED)
  if(NOT kept MATCHES "__wrap_${symbol}\n")
    file(REMOVE ${PROGRAM})
    message(FATAL_ERROR "The wrapper of ${symbol} no longer binds: nothing calls that function.")
  endif()
endforeach()
