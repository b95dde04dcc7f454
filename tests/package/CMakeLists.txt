# A program outside the project, built against the installed engine.
cmake_minimum_required(VERSION 3.25)
project(Outside LANGUAGES CXX)
find_package(Noughts 0.1 REQUIRED)
add_executable(outside Outside.cpp)
target_link_libraries(outside PRIVATE Noughts::engine)
