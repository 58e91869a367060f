set(threads plain)
if(TARGET TBB::tbb)
  set(threads tbb)
endif()

muster_library(schedule
  SOURCES change_finder.cpp commands.cpp executors.cpp lookup_prefetcher.cpp mail.cpp outputs.cpp plan.cpp
          simulation.cpp stage.cpp thread_team_${threads}.cpp tick_executor.cpp transform.cpp
  PUBLIC muster::ecs
  PRIVATE muster::os $<TARGET_NAME_IF_EXISTS:TBB::tbb> Threads::Threads)
