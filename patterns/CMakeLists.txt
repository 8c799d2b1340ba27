# The build tree has the layout of an installed one, and uses the live rules.
set(data_dir ${PROJECT_BINARY_DIR}/share/tosa-rewrite)
file(MAKE_DIRECTORY ${data_dir})
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${data_dir}/patterns SYMBOLIC)

# The shipped rules ship compiled, so that a first run is as quick as a warm one.
file(GLOB_RECURSE rule_files CONFIGURE_DEPENDS *.pdll *.yaml)
file(GLOB recipes ${CMAKE_CURRENT_SOURCE_DIR}/recipes/*.yaml)
set(compile ${CMAKE_COMMAND} -E env TOSA_REWRITE_CACHE=${data_dir}/cache
  $<TARGET_FILE:tosa-rewrite>)
set(compile_recipes "")
foreach(recipe ${recipes})
  cmake_path(GET recipe STEM name)
  list(APPEND compile_recipes
    COMMAND ${compile} --list-rules -o /dev/null --recipe=${name})
endforeach()
file(CONFIGURE OUTPUT ${data_dir}/editor/vocabulary/for-editors.pdll
  CONTENT "#include \"TosaOpsForEditors.td\"\n")
set(editor_database ${PROJECT_BINARY_DIR}/pdll_compile_commands.yml)
add_custom_command(OUTPUT ${editor_database}
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${data_dir}/cache
  ${compile_recipes}
  COMMAND ${compile} --list-rules -o /dev/null --io=i32,quantized,channels-last
  COMMAND ${compile} --ops-for-editors -o ${data_dir}/editor/TosaOpsForEditors.td
  COMMAND ${compile} --pdll-compile-commands -o ${editor_database}
    --rules=${CMAKE_CURRENT_SOURCE_DIR} --rules=${CMAKE_CURRENT_SOURCE_DIR}/targets
    --rules=${CMAKE_CURRENT_SOURCE_DIR}/ends
  DEPENDS tosa-rewrite ${rule_files}
  COMMENT "Compiling the shipped rules" VERBATIM)
add_custom_target(compiled-rules ALL DEPENDS ${editor_database})
