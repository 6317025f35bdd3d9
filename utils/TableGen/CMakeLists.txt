file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(lanes-tblgen ${sources})
target_link_libraries(lanes-tblgen PRIVATE LanesLLVM)
lanes_link_static_llvm(lanes-tblgen LLVMTableGen)

# MemoryBuffer::getFileOrSTDIN and getOpenFile, for MainInput.cpp.
set(read_main _ZN4llvm12MemoryBuffer14getFileOrSTDINERKNS_5TwineEbbSt8optionalINS_5AlignEE)
set(read_included _ZN4llvm12MemoryBuffer11getOpenFileEiRKNS_5TwineEmbbSt8optionalINS_5AlignEE)
set_source_files_properties(MainInput.cpp PROPERTIES COMPILE_DEFINITIONS
  "LANES_READ_MAIN=\"${read_main}\";LANES_READ_INCLUDED=\"${read_included}\"")
target_link_options(lanes-tblgen PRIVATE LINKER:--wrap=${read_main},--wrap=${read_included})
