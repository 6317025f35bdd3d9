file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(lanes-tblgen ${sources})
target_link_libraries(lanes-tblgen PRIVATE LanesLLVM)
lanes_link_static_llvm(lanes-tblgen LLVMTableGen)
