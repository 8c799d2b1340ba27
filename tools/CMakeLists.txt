file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
tosa_rewrite_add_objects(ToolSupport ${support_sources})
target_include_directories(ToolSupport PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(ToolSupport PUBLIC TosaRewriteModelHeaders TosaRewritePipelineHeaders)
set(tool_objects ToolSupport ${engine_layers} TosaRewriteChoose TosaRewriteObserve
  TosaRewriteModel)

set(other_dialects MLIRAffineDialect MLIRBufferizationDialect
  MLIRControlFlowDialect MLIRFuncDialect MLIRIndexDialect
  MLIRLLVMDialect MLIRMathDialect MLIRMemRefDialect MLIRMLProgramDialect
  MLIRSCFDialect MLIRVectorDialect)

file(GLOB rewrite_sources CONFIGURE_DEPENDS tosa-rewrite/*.cpp)
list(FILTER rewrite_sources EXCLUDE REGEX /Main.cpp$)
tosa_rewrite_add_objects(RewriteTool ${rewrite_sources})
target_link_libraries(RewriteTool PRIVATE ToolSupport TosaRewriteObserveHeaders)
add_executable(tosa-rewrite tosa-rewrite/Main.cpp)
target_link_libraries(tosa-rewrite PRIVATE RewriteTool ${tool_objects})
tosa_rewrite_link_statically(tosa-rewrite
  ${engine_mlir_libraries} ${other_dialects})

# It takes MLIR from the program that loads it.
add_library(TosaRewritePlugin MODULE plugin/Plugin.cpp)
target_link_libraries(TosaRewritePlugin PRIVATE ${engine_layers})
set_target_properties(TosaRewritePlugin PROPERTIES PREFIX "")

file(GLOB check_sources CONFIGURE_DEPENDS tosa-rewrite-check/*.cpp)
list(FILTER check_sources EXCLUDE REGEX /Main.cpp$)
tosa_rewrite_add_objects(CheckTool ${check_sources})
target_link_libraries(CheckTool PRIVATE ToolSupport TosaRewriteExploreHeaders)
add_executable(tosa-rewrite-check tosa-rewrite-check/Main.cpp)
target_link_libraries(tosa-rewrite-check PRIVATE CheckTool ${tool_objects}
  ${verify_layers})
tosa_rewrite_link_statically(tosa-rewrite-check
  ${engine_mlir_libraries} ${other_dialects})

# What a user's own `main` is linked to.
function(add_tool_library name)
  list(TRANSFORM ARGN REPLACE "(.+)" "$<TARGET_OBJECTS:\\1>")
  add_library(TosaRewrite${name} STATIC ${ARGN})
  set_target_properties(TosaRewrite${name} PROPERTIES EXPORT_NAME ${name})
  target_link_libraries(TosaRewrite${name}
    INTERFACE TosaRewrite ${other_dialects} ${FLATBUFFERS_LIBRARY})
endfunction()
add_tool_library(Rewriter RewriteTool ToolSupport TosaRewriteObserve TosaRewriteModel)
add_tool_library(Checker CheckTool ToolSupport TosaRewriteObserve TosaRewriteModel ${verify_layers})

set(executable FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
  GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
configure_file(tosa-rewrite-test/launcher.py.in
  ${PROJECT_BINARY_DIR}/bin/tosa-rewrite-test @ONLY ${executable})
configure_file(python/launcher.py.in
  ${PROJECT_BINARY_DIR}/bin/tosa-rewrite-vela @ONLY ${executable})
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/tosa-rewrite)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/tosa-rewrite-test
  ${PROJECT_BINARY_DIR}/share/tosa-rewrite/python SYMBOLIC)
