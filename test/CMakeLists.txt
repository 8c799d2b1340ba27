find_program(LIT NAMES lit llvm-lit HINTS ${LLVM_TOOLS_BINARY_DIR})
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
set(bin ${PROJECT_BINARY_DIR}/bin)

add_test(NAME tools COMMAND ${LIT} -sv ${CMAKE_CURRENT_BINARY_DIR})
add_test(NAME rules COMMAND ${bin}/tosa-rewrite-test --variants=100
  --rules=${PROJECT_SOURCE_DIR}/patterns ${CMAKE_CURRENT_SOURCE_DIR}/patterns)
foreach(target ethos-u ethos-u-faults ethos-u-sram tosa-1.0)
  add_test(NAME ${target} COMMAND ${bin}/tosa-rewrite-test --variants=100
    --rules=${PROJECT_SOURCE_DIR}/patterns/targets/${target}
    ${CMAKE_CURRENT_SOURCE_DIR}/targets/${target})
endforeach()
foreach(rules i32 quantized channels-last)
  add_test(NAME ends-${rules} COMMAND ${bin}/tosa-rewrite-test --io=${rules}
    ${CMAKE_CURRENT_SOURCE_DIR}/targets/ends/${rules}.mlir)
endforeach()
add_test(NAME random-programs COMMAND
  ${PROJECT_SOURCE_DIR}/tools/scripts/check_random.py
  --count=300 --bin=${bin})
set_tests_properties(tools rules ethos-u ethos-u-faults ethos-u-sram tosa-1.0
  ends-i32 ends-quantized ends-channels-last random-programs
  PROPERTIES ENVIRONMENT
  "TOSA_REWRITE_CACHE=${CMAKE_CURRENT_BINARY_DIR}/cache;PYTHONDONTWRITEBYTECODE=1;MLIR_OPT=${LLVM_TOOLS_BINARY_DIR}/mlir-opt")

add_subdirectory(unit)

# Only the sanitizer build links it to libFuzzer; the others still compile it.
add_library(FuzzText OBJECT fuzz/FuzzText.cpp)
target_link_libraries(FuzzText PUBLIC TosaRewriteModelHeaders TosaRewritePipelineHeaders)
if(TOSA_REWRITE_SANITIZE)
  add_executable(fuzz-text)
  target_link_libraries(fuzz-text PRIVATE FuzzText ${engine_layers} TosaRewriteModel)
  target_link_options(fuzz-text PRIVATE -fsanitize=fuzzer)
  tosa_rewrite_link_statically(fuzz-text ${engine_mlir_libraries} MLIRFuncDialect)
endif()

# A test builds these against the installed package; here they meet the linters.
add_library(PackageUser OBJECT EXCLUDE_FROM_ALL package/Inputs/User.cpp
  package/Inputs/OwnTool.cpp)
target_include_directories(PackageUser PRIVATE ${PROJECT_SOURCE_DIR}/lib
  ${PROJECT_SOURCE_DIR}/tools/support)
target_compile_definitions(PackageUser PRIVATE TOSA_REWRITE_DATA_DIR="" TOOL_MAIN=rewriterMain)
