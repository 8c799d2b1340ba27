# The build tree has the layout of an installed one, and uses the live rules.
set(data_dir ${PROJECT_BINARY_DIR}/share/tosa-rewrite)
file(MAKE_DIRECTORY ${data_dir})
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${data_dir}/patterns SYMBOLIC)
