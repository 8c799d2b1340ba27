cmake_minimum_required(VERSION 3.20)
project(User CXX)

find_package(TosaRewrite REQUIRED)
add_executable(user User.cpp)
target_link_libraries(user PRIVATE TosaRewrite::TosaRewrite MLIRFuncDialect)
