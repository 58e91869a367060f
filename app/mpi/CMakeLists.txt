# Only the program links MPI, so the engine's users never need it.
if(MPI_CXX_FOUND)
  muster_library(app_mpi SOURCES ranks.cpp PUBLIC muster::cluster PRIVATE MPI::MPI_CXX)
else()
  muster_library(app_mpi SOURCES absent.cpp PUBLIC muster::cluster)
endif()
target_include_directories(muster_app_mpi PRIVATE ${PROJECT_SOURCE_DIR})
