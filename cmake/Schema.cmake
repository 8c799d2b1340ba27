# Compiles Arm's schema for `.tosa` files into the program. The schema is no part
# of this repository: it comes from the pinned `tosa-tools` package.

set(TOSA_REWRITE_SCHEMA "" CACHE FILEPATH
  "Arm's tosa.fbs; by default it is taken from the tosa-tools package")
find_program(FLATC flatc HINTS /usr/bin REQUIRED)
find_path(FLATBUFFERS_INCLUDE_DIR flatbuffers/reflection.h REQUIRED)
find_library(FLATBUFFERS_LIBRARY NAMES libflatbuffers.a flatbuffers REQUIRED)

set(schema_dir ${PROJECT_BINARY_DIR}/schema)
set(schema ${TOSA_REWRITE_SCHEMA})
if(NOT schema)
  find_package(Python3 REQUIRED COMPONENTS Interpreter)
  # It is there already where pip has installed the build's requirements.
  execute_process(COMMAND ${Python3_EXECUTABLE} -c
    "import importlib.metadata as m; print(m.distribution('tosa-tools').locate_file('tosa_tools/bin/tosa.fbs'))"
    OUTPUT_VARIABLE schema OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()
if(NOT schema)
  set(schema ${schema_dir}/tosa_tools/bin/tosa.fbs)
endif()
if(NOT TOSA_REWRITE_SCHEMA AND NOT EXISTS ${schema})
  file(STRINGS ${PROJECT_SOURCE_DIR}/tools/requirements.txt pin
    REGEX "^tosa-tools==")
  # Only a file of it is read, so any Python will do.
  execute_process(COMMAND ${Python3_EXECUTABLE} -m pip download --quiet --no-deps
    --python-version=3.11 --dest ${schema_dir} ${pin} RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "pip cannot download ${pin}. "
      "Set TOSA_REWRITE_SCHEMA to a copy of its tosa.fbs.")
  endif()
  file(GLOB wheel ${schema_dir}/tosa_tools-*.whl)
  file(ARCHIVE_EXTRACT INPUT ${wheel} DESTINATION ${schema_dir}
    PATTERNS tosa_tools/bin/tosa.fbs)
  file(REMOVE ${wheel})
endif()

configure_file(${schema} ${schema_dir}/tosa.fbs COPYONLY)
execute_process(COMMAND ${FLATC} --binary --schema tosa.fbs
  WORKING_DIRECTORY ${schema_dir} COMMAND_ERROR_IS_FATAL ANY)
file(READ ${schema_dir}/tosa.bfbs schema_bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," schema_bytes "${schema_bytes}")
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/lib/generated/Model/Schema.inc
  CONTENT "${schema_bytes}")

# The packages carry the schema's notice, and the licence that it names.
file(READ ${schema} schema_text)
string(REGEX REPLACE "\nnamespace tosa.*" "" schema_notice "${schema_text}")
find_file(APACHE_LICENSE Apache-2.0 HINTS /usr/share/common-licenses)
set(license_text "")
if(APACHE_LICENSE)
  file(READ ${APACHE_LICENSE} license_text)
endif()
file(WRITE ${schema_dir}/LICENSE.tosa-schema
  "tosa-rewrite holds Arm's tosa.fbs in compiled form.\n"
  "${schema_notice}${license_text}")
