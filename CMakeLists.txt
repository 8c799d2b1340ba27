cmake_minimum_required(VERSION 3.20)
project(TosaRewrite VERSION 0.2.0 LANGUAGES C CXX
  DESCRIPTION "Rewrites MLIR TOSA models with PDLL rules loaded at run time")

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(UseMLIR)
include(Layers)
include(Schema)

add_subdirectory(lib)
add_subdirectory(tools)
add_subdirectory(patterns)
include(Package)

enable_testing()
add_subdirectory(test)
