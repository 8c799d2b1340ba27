# These are object libraries that name no MLIR library, because the tools link
# MLIR statically, and the plugin not at all.

file(GLOB engine_sources CONFIGURE_DEPENDS Natives/*.cpp Pdll/*.cpp Matcher/*.cpp
  Spec/*.cpp Ends/*.cpp Rules/*.cpp Rewrite/*.cpp Choose/*.cpp
  Observe/*.cpp)
file(GLOB model_sources CONFIGURE_DEPENDS Model/*.cpp)
file(GLOB check_sources CONFIGURE_DEPENDS Execute/*.cpp Check/*.cpp
  Explore/*.cpp Generalize/*.cpp)

configure_file(Pdll/Config.h.in Pdll/Config.h)

# A cached matcher is only as good as the loader that lowered it.
file(GLOB loader_files CONFIGURE_DEPENDS Natives/* Pdll/* Matcher/* Rules/Build.*
  Rules/Serialize.cpp Spec/Operators.*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${loader_files})
set(loader_digest "")
foreach(file ${loader_files})
  file(MD5 ${file} file_digest)
  string(MD5 loader_digest "${loader_digest}${file_digest}")
endforeach()
set_source_files_properties(Pdll/Cache.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
  COMPILE_DEFINITIONS TOSA_REWRITE_LOADER_DIGEST="${loader_digest}")

set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${generated}/Rewrite)
add_custom_command(OUTPUT ${generated}/Rewrite/Pass.h.inc
  COMMAND ${MLIR_TABLEGEN_EXE} -gen-pass-decls -name TosaRewrite
    -I ${TOSA_REWRITE_MLIR_INCLUDE_DIR}
    ${CMAKE_CURRENT_SOURCE_DIR}/Rewrite/Pass.td -o ${generated}/Rewrite/Pass.h.inc
  DEPENDS Rewrite/Pass.td VERBATIM)

add_library(TosaRewriteHeaders INTERFACE)
target_include_directories(TosaRewriteHeaders INTERFACE
  ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(TosaRewriteHeaders SYSTEM INTERFACE ${generated})

add_library(TosaRewriteEngine OBJECT ${engine_sources}
  ${generated}/Rewrite/Pass.h.inc)
target_precompile_headers(TosaRewriteEngine PRIVATE Precompiled.h)
target_link_libraries(TosaRewriteEngine PUBLIC TosaRewriteHeaders)

tosa_rewrite_add_objects(TosaRewriteModel ${model_sources})
target_include_directories(TosaRewriteModel SYSTEM PRIVATE ${FLATBUFFERS_INCLUDE_DIR})
target_link_libraries(TosaRewriteModel PUBLIC ${FLATBUFFERS_LIBRARY})
tosa_rewrite_add_objects(TosaRewriteCheck ${check_sources})

set(engine_mlir_libraries MLIRArithDialect MLIRBytecodeWriter MLIRFuncDialect
  MLIRParser MLIRPass MLIRPDLDialect MLIRPDLInterpDialect MLIRQuantDialect
  MLIRRewrite MLIRTensorDialect MLIRTosaDialect MLIRTransforms)
set(engine_mlir_libraries ${engine_mlir_libraries} PARENT_SCOPE)

# What `find_package(TosaRewrite)` gives.
add_library(TosaRewrite STATIC $<TARGET_OBJECTS:TosaRewriteEngine>)
target_link_libraries(TosaRewrite INTERFACE ${engine_mlir_libraries})
