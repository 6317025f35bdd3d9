add_library(sum STATIC EXCLUDE_FROM_ALL sum.c)
add_library(Kernels::sum ALIAS sum)
target_compile_definitions(sum PUBLIC SCALE=3)
