muster_library(cluster
  SOURCES cores.cpp crew.cpp launch.cpp pool.cpp protocol.cpp serve.cpp
  PUBLIC muster::core
  PRIVATE muster::os fmt::fmt Threads::Threads)
