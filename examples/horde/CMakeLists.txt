cmake_minimum_required(VERSION 3.25)
project(horde VERSION 1.0 LANGUAGES CXX)

find_package(muster 0.1 REQUIRED)

add_executable(horde main.cpp)
target_link_libraries(horde PRIVATE muster::engine)
muster_pack(horde DATA data)
