add_executable(lanes-lld Main.cpp)
target_link_libraries(lanes-lld PRIVATE LanesLLVM)
lanes_link_llvm(lanes-lld lldELF lldCommon)
set_target_properties(lanes-lld PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                      ${PROJECT_BINARY_DIR}/lib/lanes)
target_link_options(lanes-lld PRIVATE -s)
add_dependencies(lanes-clang lanes-lld)

# LLD registers every back end, and each would add to the start-up.
set(others ${LLVM_TARGETS_TO_BUILD})
list(REMOVE_ITEM others AMDGPU)
foreach(target IN LISTS others)
  foreach(part TargetInfo Target TargetMC AsmPrinter AsmParser)
    target_link_options(lanes-lld PRIVATE
                        -Wl,--defsym=LLVMInitialize${target}${part}=lanesSkipTarget)
  endforeach()
endforeach()
