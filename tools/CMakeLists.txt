file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
tosa_rewrite_add_objects(ToolSupport ${support_sources})
target_include_directories(ToolSupport PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(ToolSupport PUBLIC TosaRewriteModelHeaders TosaRewritePipelineHeaders)
set(tool_objects ToolSupport ${engine_layers} TosaRewriteChoose TosaRewriteObserve
  TosaRewriteModel)

set(other_dialects MLIRAffineDialect MLIRBufferizationDialect
  MLIRControlFlowDialect MLIRFuncDialect MLIRIndexDialect MLIRLinalgDialect
  MLIRLLVMDialect MLIRMathDialect MLIRMemRefDialect MLIRMLProgramDialect
  MLIRSCFDialect MLIRVectorDialect)

file(GLOB rewrite_sources CONFIGURE_DEPENDS tosa-rewrite/*.cpp)
tosa_rewrite_add_objects(RewriteTool ${rewrite_sources})
target_link_libraries(RewriteTool PRIVATE ToolSupport TosaRewriteObserveHeaders)
add_executable(tosa-rewrite)
target_link_libraries(tosa-rewrite PRIVATE RewriteTool ${tool_objects})
tosa_rewrite_link_statically(tosa-rewrite
  ${engine_mlir_libraries} ${other_dialects})

# It takes MLIR from the program that loads it.
add_library(TosaRewritePlugin MODULE plugin/Plugin.cpp)
target_link_libraries(TosaRewritePlugin PRIVATE ${engine_layers})
set_target_properties(TosaRewritePlugin PROPERTIES PREFIX "")

file(GLOB check_sources CONFIGURE_DEPENDS tosa-rewrite-check/*.cpp)
tosa_rewrite_add_objects(CheckTool ${check_sources})
target_link_libraries(CheckTool PRIVATE ToolSupport TosaRewriteExploreHeaders)
add_executable(tosa-rewrite-check)
target_link_libraries(tosa-rewrite-check PRIVATE CheckTool ${tool_objects}
  ${verify_layers})
tosa_rewrite_link_statically(tosa-rewrite-check
  ${engine_mlir_libraries} ${other_dialects})

set(executable FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
  GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
configure_file(tosa-rewrite-test/launcher.py.in
  ${PROJECT_BINARY_DIR}/bin/tosa-rewrite-test @ONLY ${executable})
configure_file(python/launcher.py.in
  ${PROJECT_BINARY_DIR}/bin/tosa-rewrite-vela @ONLY ${executable})
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/tosa-rewrite)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/tosa-rewrite-test
  ${PROJECT_BINARY_DIR}/share/tosa-rewrite/python SYMBOLIC)
