// Takes the place of ranks.cpp in a build without MPI.
#include "app/mpi/ranks.hpp"

muster::cluster::Connect app::mpi_connection() { return nullptr; }
