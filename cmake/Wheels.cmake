# What the two wheels hold. Both install into the Python package `tosa_rewrite`,
# in the layout of an installed tree, and `tools/dev wheel` has auditwheel add the libraries.

find_program(PATCHELF patchelf REQUIRED)

# Debian's LLVM tools name libraries of which they use nothing.
function(tosa_rewrite_bundle tool component)
  set(copy ${PROJECT_BINARY_DIR}/bundled/${tool})
  configure_file(${LLVM_TOOLS_BINARY_DIR}/${tool} ${copy} COPYONLY)
  execute_process(COMMAND ${PATCHELF} --remove-needed libz3.so.4
    --remove-needed libLLVM.so.${LLVM_VERSION_MAJOR}.${LLVM_VERSION_MINOR} ${copy}
    COMMAND_ERROR_IS_FATAL ANY)
  install(PROGRAMS ${copy} DESTINATION ${data_dir}/llvm/bin
    COMPONENT ${component} EXCLUDE_FROM_ALL)
endfunction()

set(in_wheel COMPONENT wheel EXCLUDE_FROM_ALL)
# The checker's executor is what tosa-rewrite-vela holds a .tosa's payload to.
install(TARGETS tosa-rewrite tosa-rewrite-check DESTINATION bin ${in_wheel})
install(DIRECTORY patterns ${PROJECT_BINARY_DIR}/${data_dir}/cache ${PROJECT_BINARY_DIR}/${data_dir}/editor
  DESTINATION ${data_dir} ${in_wheel} PATTERN CMakeLists.txt EXCLUDE)
install(DIRECTORY tools/python/tosa_rewrite/ DESTINATION . ${in_wheel}
  PATTERN __pycache__ EXCLUDE)
install(FILES ${notices} DESTINATION ${SKBUILD_METADATA_DIR}/licenses ${in_wheel})
tosa_rewrite_bundle(mlir-pdll wheel)

# A rule may include TOSA's TableGen files, and so all that those include.
set(pending mlir/Dialect/Tosa/IR/TosaOps.td)
set(seen "")
while(pending)
  list(POP_FRONT pending name)
  if(NOT name IN_LIST seen)
    list(APPEND seen ${name})
    cmake_path(GET name PARENT_PATH folder)
    install(FILES ${TOSA_REWRITE_MLIR_INCLUDE_DIR}/${name}
      DESTINATION ${data_dir}/llvm/include/${folder} ${in_wheel})
    file(STRINGS ${TOSA_REWRITE_MLIR_INCLUDE_DIR}/${name} lines REGEX "^include \"")
    list(TRANSFORM lines REPLACE "^include \"([^\"]*)\".*" "\\1")
    list(APPEND pending ${lines})
  endif()
endwhile()

set(in_wheel COMPONENT check-wheel EXCLUDE_FROM_ALL)
install(DIRECTORY tools/tosa-rewrite-test/tosa_rewrite_test
  DESTINATION ${data_dir}/python ${in_wheel} FILES_MATCHING PATTERN *.py PATTERN outputs.py EXCLUDE)
install(FILES tools/python/tosa_rewrite/outputs.py
  DESTINATION ${data_dir}/python/tosa_rewrite_test ${in_wheel})
install(FILES ${notices} DESTINATION ${SKBUILD_METADATA_DIR}/licenses ${in_wheel})
tosa_rewrite_bundle(FileCheck check-wheel)
