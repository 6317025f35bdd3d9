# Installs a relocatable Lanes, and packages it with CPack.

include(CMakePackageConfigHelpers)

set(package ${PROJECT_BINARY_DIR}/lib/cmake/Lanes)
foreach(file LanesConfig.cmake LanesNative.cmake aarch64-linux-gnu.cmake)
  configure_file(${CMAKE_CURRENT_LIST_DIR}/${file} ${package}/${file} COPYONLY)
endforeach()
write_basic_package_version_file(${package}/LanesConfigVersion.cmake
                                 COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)

# Modes are stated, as those in the build follow its builder's umask.
install(DIRECTORY ${PROJECT_BINARY_DIR}/bin/ DESTINATION bin FILE_PERMISSIONS ${LANES_RUNNABLE}
        FILES_MATCHING REGEX "/lanes(-clang[^/]*|-llvm-[^/]*|-tblgen)?$")
install(DIRECTORY ${PROJECT_BINARY_DIR}/lib/lanes ${PROJECT_BINARY_DIR}/lib/cmake
        DESTINATION lib PATTERN lanes-lld PERMISSIONS ${LANES_RUNNABLE})
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/lanes DESTINATION share)
install(FILES include/lanes/Lanes.td include/lanes/Meanings.td
              ${PROJECT_BINARY_DIR}/include/lanes/spmd.h
        DESTINATION include/lanes)
# These would also configure a Clang in the same folder, now or later.
if(LANES_HAS_COMPILER)
  install(CODE "
  file(GLOB clangs \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/bin/clang*\")
  if(NOT clangs AND NOT CMAKE_INSTALL_PREFIX MATCHES \"/usr(/local)?/?$\")
    file(INSTALL \"${PROJECT_BINARY_DIR}/bin/clang.cfg\" \"${PROJECT_BINARY_DIR}/bin/clang++.cfg\"
         DESTINATION \"\${CMAKE_INSTALL_PREFIX}/bin\")
  endif()")
endif()
install(DIRECTORY include/lanes/Language DESTINATION include/lanes)
install(DIRECTORY docs/man/ DESTINATION share/man/man1)
install(DIRECTORY docs DESTINATION share/doc/lanes PATTERN man EXCLUDE)
install(FILES README.md LICENSE.txt DESTINATION share/doc/lanes)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME lanes)
set(CPACK_PACKAGE_CONTACT "The Lanes maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Clang 22 with fast, checked SIMD and GPU intrinsics")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE.txt)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
# The plugin, the built-in headers and precompiled headers suit one release.
set(version 1:${LLVM_VERSION_MAJOR}.${LLVM_VERSION_MINOR}.${LLVM_VERSION_PATCH})
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "clang-22 (>= ${version}), clang-22 (<< ${version}.), lld-22, llvm-22, rocm-device-libs")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS g++-aarch64-linux-gnu)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS qemu-user)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/OpenPackage.cmake)
include(CPack)
