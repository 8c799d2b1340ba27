# Each folder of `lib` is a target that sees only its own headers, and those of
# the folders that it names. So an include that points upward does not compile.

# tosa_rewrite_add_layer(FOLDER [LAYER...]) makes two targets, named after the
# last part of FOLDER: `TosaRewrite<Name>` has its objects, and
# `TosaRewrite<Name>Headers` lets another target include its headers. They name
# no MLIR library, because the tools link MLIR statically, and the plugin not at all.
function(tosa_rewrite_add_layer folder)
  cmake_path(GET folder FILENAME name)
  set(target TosaRewrite${name})

  # This include path holds nothing but a link to the folder.
  set(view ${PROJECT_BINARY_DIR}/include/${name}/lib)
  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY ${view}/${parent})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${view}/${folder} SYMBOLIC)

  add_library(${target}Headers INTERFACE)
  target_include_directories(${target}Headers INTERFACE ${view})
  list(TRANSFORM ARGN REPLACE "(.+)" "TosaRewrite\\1Headers")
  target_link_libraries(${target}Headers INTERFACE TosaRewriteGenerated ${ARGN})

  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  tosa_rewrite_add_objects(${target} ${sources})
  target_link_libraries(${target} PUBLIC ${target}Headers)
endfunction()

# An object library. All share the precompiled header of the lowest layer.
function(tosa_rewrite_add_objects target)
  add_library(${target} OBJECT ${ARGN})
  if(target STREQUAL "TosaRewriteSupport")
    target_precompile_headers(${target} PRIVATE ${PROJECT_SOURCE_DIR}/lib/Precompiled.h)
  else()
    target_precompile_headers(${target} REUSE_FROM TosaRewriteSupport)
  endif()
endfunction()

# Sets `result` to `header` and to all the headers of `lib` that it needs.
function(tosa_rewrite_list_includes result header)
  set(pending ${header})
  set(found "")
  while(pending)
    list(POP_FRONT pending name)
    set(path ${PROJECT_SOURCE_DIR}/lib/${name})
    if(EXISTS ${path} AND NOT name IN_LIST found)
      list(APPEND found ${name})
      set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
      file(STRINGS ${path} lines REGEX "^#include \"")
      list(TRANSFORM lines REPLACE "^#include \"([^\"]*)\".*" "\\1")
      list(APPEND pending ${lines})
    endif()
  endwhile()
  set(${result} ${found} PARENT_SCOPE)
endfunction()
