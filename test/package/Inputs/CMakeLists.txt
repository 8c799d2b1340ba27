cmake_minimum_required(VERSION 3.20)
project(User CXX)

find_package(TosaRewrite REQUIRED)
add_executable(user User.cpp)
target_link_libraries(user PRIVATE TosaRewrite::TosaRewrite MLIRFuncDialect)

add_executable(own-rewrite OwnTool.cpp)
target_compile_definitions(own-rewrite PRIVATE TOOL_MAIN=rewriterMain)
target_link_libraries(own-rewrite PRIVATE TosaRewrite::Rewriter MLIRSparseTensorDialect)

add_executable(own-check OwnTool.cpp)
target_compile_definitions(own-check PRIVATE TOOL_MAIN=checkerMain)
target_link_libraries(own-check PRIVATE TosaRewrite::Checker MLIRSparseTensorDialect)
