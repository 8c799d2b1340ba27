# Someone who only wants the tools need not have GoogleTest.
find_package(GTest QUIET)
if(NOT GTest_FOUND)
  add_test(NAME unit COMMAND sh -c "echo GoogleTest was not found; exit 1")
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
tosa_rewrite_add_objects(UnitTests ${sources})
target_link_libraries(UnitTests PUBLIC GTest::gtest_main TosaRewriteProveHeaders)
target_compile_definitions(UnitTests PRIVATE
  DATA_DIR="${PROJECT_BINARY_DIR}/share/tosa-rewrite" TEST_DIR="${PROJECT_SOURCE_DIR}/test")
add_executable(unit-tests)
target_link_libraries(unit-tests PRIVATE UnitTests ${engine_layers}
  TosaRewriteExecute TosaRewriteCheck TosaRewriteProve)
tosa_rewrite_link_statically(unit-tests ${engine_mlir_libraries})
add_test(NAME unit COMMAND unit-tests --gtest_brief=1 --gtest_random_seed=1)
