muster_library(schedule
  SOURCES commands.cpp executors.cpp foresight.cpp mail.cpp plan.cpp profile.cpp simulation.cpp stage.cpp
          transform.cpp available_cores.cpp
  PUBLIC muster::ecs
  PRIVATE TBB::tbb Threads::Threads)
