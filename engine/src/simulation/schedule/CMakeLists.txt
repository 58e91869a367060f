muster_library(schedule
  SOURCES commands.cpp executors.cpp lookup_prefetcher.cpp mail.cpp plan.cpp
          simulation.cpp stage.cpp tick_executor.cpp transform.cpp
  PUBLIC muster::ecs
  PRIVATE muster::os TBB::tbb Threads::Threads)
