# The part that needs no test library.
muster_library(test_rig
  SOURCES folder.cpp machines.cpp
  PUBLIC muster::scene)
target_include_directories(muster_test_rig PUBLIC ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/engine/src)
if(MUSTER_SANITIZE MATCHES thread)
  target_compile_definitions(muster_test_rig PUBLIC MUSTER_THREAD_SANITIZER)
endif()

if(MUSTER_TESTS)
  muster_library(test_support
    SOURCES allocations.cpp errors.cpp
    PUBLIC muster::test_rig GTest::gtest)
  if(MUSTER_SANITIZE MATCHES "address|thread")
    target_compile_definitions(muster_test_support PRIVATE MUSTER_SANITIZER_HEAP)
  endif()
endif()

if(MUSTER_GRAPHICS AND MUSTER_SANITIZE MATCHES address)
  add_library(library_leaks OBJECT library_leaks.cpp)
  target_link_libraries(muster PRIVATE library_leaks)
endif()
