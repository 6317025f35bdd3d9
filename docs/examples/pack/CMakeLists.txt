cmake_minimum_required(VERSION 3.25)
project(Rotate C)

find_package(Lanes REQUIRED)
lanes_add_pack(rotate rotate.td)

add_executable(demo rotate.c)
target_link_libraries(demo PRIVATE rotate)
