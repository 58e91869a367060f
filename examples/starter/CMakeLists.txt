cmake_minimum_required(VERSION 3.25)
project(starter LANGUAGES CXX)

if(MUSTER_URL)
  include(FetchContent)
  FetchContent_Declare(muster GIT_REPOSITORY ${MUSTER_URL} GIT_TAG main)
  FetchContent_MakeAvailable(muster)
else()
  find_package(muster 0.1 REQUIRED)
endif()

add_executable(starter main.cpp)
target_link_libraries(starter PRIVATE muster::engine)
muster_web_page(starter TITLE Lanterns)
