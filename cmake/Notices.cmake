# The notice of third-party code, and the licences that it names. Debian's packages have their
# texts; a build elsewhere has only the notice, and is not one to publish.

set(notices ${PROJECT_SOURCE_DIR}/docs/NOTICE.md ${schema_dir}/LICENSE.tosa-schema)
foreach(name Apache-2.0 BSD GPL-3)
  if(EXISTS /usr/share/common-licenses/${name})
    list(APPEND notices /usr/share/common-licenses/${name})
  endif()
endforeach()
set(names llvm flatbuffers gcc zstd)
set(packages mlir-22-tools libflatbuffers-dev libstdc++6 libzstd1)
foreach(name package IN ZIP_LISTS names packages)
  if(EXISTS /usr/share/doc/${package}/copyright)
    configure_file(/usr/share/doc/${package}/copyright licenses/LICENSE.${name} COPYONLY)
    list(APPEND notices ${PROJECT_BINARY_DIR}/licenses/LICENSE.${name})
  endif()
endforeach()
