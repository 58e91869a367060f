muster_library(schedule
  SOURCES available_cores.cpp commands.cpp executors.cpp lookup_prefetcher.cpp mail.cpp plan.cpp profile.cpp
          simulation.cpp stage.cpp tick_error.cpp tick_executor.cpp transform.cpp
  PUBLIC muster::ecs
  PRIVATE muster::os TBB::tbb Threads::Threads)
