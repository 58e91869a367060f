# Each example is a program that checks its own result. Unoptimised, they compile in half the time.
foreach(name entities systems spawning messages neighbours scene saves changes hierarchies buffers sums worlds
             orbits navigation)
  add_executable(example_${name} ${name}.cpp)
  target_link_libraries(example_${name} PRIVATE muster::simulation)
  target_compile_options(example_${name} PRIVATE -O0)
  muster_warnings(example_${name})
  add_test(NAME examples.${name} COMMAND example_${name})
endforeach()

if(TARGET muster::net)
  add_executable(example_lockstep lockstep.cpp)
  target_link_libraries(example_lockstep PRIVATE muster::net)
  target_compile_options(example_lockstep PRIVATE -O0)
  muster_warnings(example_lockstep)
  add_test(NAME examples.lockstep COMMAND example_lockstep)
endif()

# It is a project of its own, which scripts/packaging.sh builds as a user does. Here it gets our warnings.
if(MUSTER_GRAPHICS)
  add_executable(starter starter/main.cpp)
  target_link_libraries(starter PRIVATE muster::engine)
  target_compile_options(starter PRIVATE -O1)
  muster_warnings(starter)
  add_test(NAME examples.starter COMMAND ${PROJECT_SOURCE_DIR}/tests/scripts/starter_test.sh $<TARGET_FILE:starter>)

  # scripts/packaging.sh builds and packs this project too. The target is here for clang-tidy.
  add_executable(horde EXCLUDE_FROM_ALL horde/main.cpp)
  target_link_libraries(horde PRIVATE muster::engine)
  muster_warnings(horde)

  add_executable(example_army army.cpp)
  target_link_libraries(example_army PRIVATE muster::engine)
  target_compile_options(example_army PRIVATE -O1)
  muster_warnings(example_army)
  add_test(NAME examples.army COMMAND example_army --headless --ticks 30 --screenshot army.png)

  # tests/app/sweep_test.cpp runs it.
  add_executable(example_sweep sweep.cpp)
  target_link_libraries(example_sweep PRIVATE muster::engine $<TARGET_NAME_IF_EXISTS:muster::mpi>)
  target_compile_options(example_sweep PRIVATE -O0)
  muster_warnings(example_sweep)
endif()
