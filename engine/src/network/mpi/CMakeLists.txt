muster_library(mpi SOURCES ranks.cpp PUBLIC muster::cluster PRIVATE MPI::MPI_CXX)
target_compile_definitions(muster_mpi INTERFACE MUSTER_HAS_MPI)
