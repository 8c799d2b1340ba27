set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
add_library(TosaRewriteGenerated INTERFACE)
target_include_directories(TosaRewriteGenerated SYSTEM INTERFACE ${generated})

# Each folder, and the nearest of those whose headers it may include.
tosa_rewrite_add_layer(Support)
tosa_rewrite_add_layer(Tosa Support)
tosa_rewrite_add_layer(Natives Tosa)
tosa_rewrite_add_layer(Pdll Natives)
tosa_rewrite_add_layer(Matcher Pdll)
tosa_rewrite_add_layer(Ends Pdll)
tosa_rewrite_add_layer(Rules Matcher Ends)
tosa_rewrite_add_layer(Rewrite Rules)
tosa_rewrite_add_layer(Pipeline Rewrite)
tosa_rewrite_add_layer(Choose Pipeline)
tosa_rewrite_add_layer(Observe Choose)
tosa_rewrite_add_layer(Model Rewrite)
tosa_rewrite_add_layer(Verify/Execute Natives)
tosa_rewrite_add_layer(Verify/Check Execute Pipeline)
tosa_rewrite_add_layer(Verify/Prove Check)
tosa_rewrite_add_layer(Verify/Explore Prove Observe)

# CMake links the objects only of those libraries that a program names itself.
set(engine_layers Support Tosa Natives Pdll Matcher Ends Rules Rewrite Pipeline)
set(verify_layers Execute Check Prove Explore)
list(TRANSFORM engine_layers PREPEND TosaRewrite)
list(TRANSFORM verify_layers PREPEND TosaRewrite)
set(engine_mlir_libraries MLIRArithDialect MLIRBytecodeWriter MLIRFuncDialect
  MLIRIRDL MLIRLinalgDialect MLIRParser MLIRPass MLIRPDLDialect MLIRPDLInterpDialect
  MLIRQuantDialect MLIRRewrite MLIRTensorDialect MLIRTosaDialect MLIRTransforms)
foreach(list engine_layers verify_layers engine_mlir_libraries)
  set(${list} ${${list}} PARENT_SCOPE)
endforeach()

configure_file(Pdll/Config.h.in ${generated}/Pdll/Config.h)

# A cached matcher is only as good as the loader that lowered it.
file(GLOB loader_files CONFIGURE_DEPENDS Natives/* Pdll/* Matcher/* Rules/Build.*
  Rules/Serialize.cpp Tosa/Operators.*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${loader_files})
set(loader_digest "")
foreach(file ${loader_files})
  file(MD5 ${file} file_digest)
  string(MD5 loader_digest "${loader_digest}${file_digest}")
endforeach()
set_source_files_properties(Pdll/Cache.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
  COMPILE_DEFINITIONS TOSA_REWRITE_LOADER_DIGEST="${loader_digest}")

set(pass_options ${generated}/Pipeline/RecipePass.h.inc)
file(MAKE_DIRECTORY ${generated}/Pipeline)
add_custom_command(OUTPUT ${pass_options}
  COMMAND ${MLIR_TABLEGEN_EXE} -gen-pass-decls -name TosaRewrite
    -I ${TOSA_REWRITE_MLIR_INCLUDE_DIR}
    ${CMAKE_CURRENT_SOURCE_DIR}/Pipeline/RecipePass.td -o ${pass_options}
  DEPENDS Pipeline/RecipePass.td VERBATIM)
target_sources(TosaRewritePipeline PRIVATE ${pass_options})

target_include_directories(TosaRewriteModel SYSTEM PRIVATE ${FLATBUFFERS_INCLUDE_DIR})
target_link_libraries(TosaRewriteModel PUBLIC ${FLATBUFFERS_LIBRARY})

# What `find_package(TosaRewrite)` gives.
set(library_objects ${engine_layers} TosaRewriteChoose)
list(TRANSFORM library_objects REPLACE "(.+)" "$<TARGET_OBJECTS:\\1>")
add_library(TosaRewrite STATIC ${library_objects})
target_link_libraries(TosaRewrite INTERFACE ${engine_mlir_libraries})
