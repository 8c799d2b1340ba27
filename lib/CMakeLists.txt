# These are object libraries that name no MLIR library, because the tool links
# MLIR statically, the checker dynamically, and the plugin not at all.

file(GLOB engine_sources CONFIGURE_DEPENDS
  Natives/*.cpp Rules/*.cpp Rewrite/*.cpp)
file(GLOB legacy_sources CONFIGURE_DEPENDS Legacy/*.cpp)
file(GLOB check_sources CONFIGURE_DEPENDS Check/*.cpp)

configure_file(Rules/Config.h.in Rules/Config.h)

# A cached matcher is only as good as the loader that lowered it.
file(GLOB loader_files CONFIGURE_DEPENDS Rules/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${loader_files})
set(loader_digest "")
foreach(file ${loader_files})
  file(MD5 ${file} file_digest)
  string(MD5 loader_digest "${loader_digest}${file_digest}")
endforeach()
set_source_files_properties(Rules/Cache.cpp PROPERTIES
  COMPILE_DEFINITIONS TOSA_REWRITE_LOADER_DIGEST="${loader_digest}")

set(pass_declaration ${CMAKE_CURRENT_BINARY_DIR}/generated/Rewrite/Pass.h.inc)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/generated/Rewrite)
add_custom_command(OUTPUT ${pass_declaration}
  COMMAND ${MLIR_TABLEGEN_EXE} -gen-pass-decls -name TosaRewrite
    -I ${TOSA_REWRITE_MLIR_INCLUDE_DIR}
    ${CMAKE_CURRENT_SOURCE_DIR}/Rewrite/Pass.td -o ${pass_declaration}
  DEPENDS Rewrite/Pass.td VERBATIM)

add_library(TosaRewriteHeaders INTERFACE)
target_include_directories(TosaRewriteHeaders INTERFACE
  ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR})

add_library(TosaRewriteEngine OBJECT ${engine_sources} ${pass_declaration})
target_include_directories(TosaRewriteEngine SYSTEM PRIVATE
  ${CMAKE_CURRENT_BINARY_DIR}/generated)
add_library(TosaRewriteLegacy OBJECT ${legacy_sources})
add_library(TosaRewriteCheck OBJECT ${check_sources})
foreach(library TosaRewriteEngine TosaRewriteLegacy TosaRewriteCheck)
  target_link_libraries(${library} PUBLIC TosaRewriteHeaders)
endforeach()

set(engine_mlir_libraries MLIRArithDialect MLIRBytecodeWriter MLIRParser
  MLIRPass MLIRPDLDialect MLIRPDLInterpDialect MLIRQuantDialect MLIRRewrite
  MLIRTensorDialect MLIRTosaDialect MLIRTransforms)
set(engine_mlir_libraries ${engine_mlir_libraries} PARENT_SCOPE)

# What `find_package(TosaRewrite)` gives.
add_library(TosaRewrite STATIC $<TARGET_OBJECTS:TosaRewriteEngine>)
target_link_libraries(TosaRewrite INTERFACE ${engine_mlir_libraries})
