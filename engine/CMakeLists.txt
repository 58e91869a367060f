# The four floors. Each uses only those before it: see docs/architecture.md.
muster_component(simulation)
add_subdirectory(src/simulation)
muster_bundle(simulation)

if(muster_has_network)
  muster_component(net)
  add_subdirectory(src/network)
endif()

if(MUSTER_GRAPHICS)
  muster_component(engine)
  add_subdirectory(src/presentation)
  add_subdirectory(src/host)
  muster_bundle(engine)
endif()

# It comes after the bundles, so that only a program that asks for muster::mpi links MPI.
if(MUSTER_GRAPHICS AND MPI_CXX_FOUND)
  muster_component(mpi)
  add_subdirectory(src/network/mpi)
endif()
