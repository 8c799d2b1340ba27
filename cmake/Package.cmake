# The installed tree, its CMake package, and the Debian package. The tools find
# `share` from their own place, so the layout is fixed and the tree can move.

include(CMakePackageConfigHelpers)
include(Notices)

set(data_dir share/tosa-rewrite)
set(include_dir include/tosa-rewrite)
set(package_dir lib/cmake/TosaRewrite)

install(TARGETS tosa-rewrite tosa-rewrite-check DESTINATION bin)
install(PROGRAMS ${PROJECT_BINARY_DIR}/bin/tosa-rewrite-test DESTINATION bin)
install(TARGETS TosaRewritePlugin DESTINATION lib)
install(DIRECTORY patterns DESTINATION ${data_dir} PATTERN CMakeLists.txt EXCLUDE)
install(DIRECTORY ${PROJECT_BINARY_DIR}/${data_dir}/cache ${PROJECT_BINARY_DIR}/${data_dir}/editor
  DESTINATION ${data_dir})
install(DIRECTORY tools/tosa-rewrite-test/tosa_rewrite_test
  DESTINATION ${data_dir}/python FILES_MATCHING PATTERN *.py PATTERN outputs.py EXCLUDE)
# The runner's own outputs.py is a link to this file.
install(FILES tools/python/tosa_rewrite/outputs.py DESTINATION ${data_dir}/python/tosa_rewrite_test)
install(FILES README.md ${notices} DESTINATION share/doc/tosa-rewrite)
install(DIRECTORY docs DESTINATION share/doc/tosa-rewrite)

install(TARGETS TosaRewrite TosaRewriteRewriter TosaRewriteChecker
  EXPORT TosaRewriteTargets DESTINATION lib)
install(FILES tools/support/TosaRewriteMain.h DESTINATION ${include_dir})
tosa_rewrite_list_includes(public_headers TosaRewrite.h)
foreach(header ${public_headers})
  cmake_path(GET header PARENT_PATH folder)
  install(FILES lib/${header} DESTINATION ${include_dir}/${folder})
endforeach()

install(EXPORT TosaRewriteTargets NAMESPACE TosaRewrite::
  DESTINATION ${package_dir})
configure_package_config_file(cmake/TosaRewriteConfig.cmake.in
  TosaRewriteConfig.cmake INSTALL_DESTINATION ${package_dir}
  PATH_VARS data_dir include_dir)
write_basic_package_version_file(TosaRewriteConfigVersion.cmake
  COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/TosaRewriteConfig.cmake
  ${PROJECT_BINARY_DIR}/TosaRewriteConfigVersion.cmake DESTINATION ${package_dir})

option(TOSA_REWRITE_WHEELS "Define the components of the Python wheels" OFF)
if(TOSA_REWRITE_WHEELS)
  include(Wheels)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME tosa-rewrite)
set(CPACK_PACKAGE_CONTACT "The tosa-rewrite project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Rules are compiled by mlir-pdll, tested with lit and FileCheck, and proved by z3.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "mlir-22-tools, llvm-22-tools, python3, z3")
# These hold the TableGen files that rules may include, and draw the HTML report.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libmlir-22-dev, llvm-22-dev, graphviz")
include(CPack)
