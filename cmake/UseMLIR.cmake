# Finds MLIR 22, and says how this project compiles against it and links to it.

find_package(MLIR REQUIRED CONFIG HINTS /usr/lib/llvm-22/lib/cmake/mlir)
if(NOT LLVM_VERSION_MAJOR EQUAL 22)
  message(FATAL_ERROR "MLIR 22 is needed, and ${MLIR_DIR} holds "
    "${LLVM_PACKAGE_VERSION}. Install libmlir-22-dev, or set MLIR_DIR.")
endif()
list(GET MLIR_INCLUDE_DIRS 0 TOSA_REWRITE_MLIR_INCLUDE_DIR)

include_directories(SYSTEM ${MLIR_INCLUDE_DIRS} ${LLVM_INCLUDE_DIRS})
add_compile_options(-Wall -Wextra -Wno-unused-parameter
  -fno-exceptions -ffunction-sections -fdata-sections
  -fno-semantic-interposition -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
if(NOT LLVM_ENABLE_RTTI)
  add_compile_options(-fno-rtti)
endif()

option(TOSA_REWRITE_SANITIZE "Build with ASan and UBSan, and the fuzzer" OFF)
if(TOSA_REWRITE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,fuzzer-no-link
    -fno-sanitize=vptr,function -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

# Links `target` to the archives of these libraries and of all that they need.
# MLIR's own targets would bring in libLLVM.so, which is slow to load.
function(tosa_rewrite_link_statically target)
  set(pending ${ARGN})
  set(seen "")
  set(archives "")
  set(others "")
  while(pending)
    list(POP_FRONT pending library)
    string(REGEX REPLACE "^\\$<LINK_ONLY:(.*)>$" "\\1" library "${library}")
    if(library IN_LIST seen)
      continue()
    endif()
    list(APPEND seen ${library})
    set(type "")
    if(TARGET ${library})
      get_target_property(type ${library} TYPE)
    endif()
    if(library STREQUAL "LLVM" AND TARGET LLVMSupport)
      list(APPEND pending LLVMAsmParser LLVMBitReader LLVMBitWriter LLVMCore)
    elseif(type STREQUAL "STATIC_LIBRARY")
      list(APPEND archives $<TARGET_FILE:${library}>)
      get_target_property(needed ${library} INTERFACE_LINK_LIBRARIES)
      if(needed)
        list(APPEND pending ${needed})
      endif()
    else()
      list(APPEND others ${library})
    endif()
  endwhile()
  target_link_libraries(${target} PRIVATE
    -Wl,--start-group ${archives} -Wl,--end-group -Wl,--as-needed ${others})
  target_link_options(${target} PRIVATE -no-pie -Wl,--gc-sections)
  if(NOT TOSA_REWRITE_SANITIZE)
    target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc)
  endif()
endfunction()
