muster_library(cluster
  SOURCES cores.cpp job_threads.cpp protocol.cpp worker_pool.cpp
  PUBLIC muster::core
  PRIVATE muster::os fmt::fmt Threads::Threads)
