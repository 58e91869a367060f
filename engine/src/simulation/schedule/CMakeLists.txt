muster_library(schedule
  SOURCES change_finder.cpp commands.cpp executors.cpp lookup_prefetcher.cpp mail.cpp outputs.cpp plan.cpp
          simulation.cpp stage.cpp tick_executor.cpp transform.cpp
  PUBLIC muster::ecs
  PRIVATE muster::os TBB::tbb Threads::Threads)
