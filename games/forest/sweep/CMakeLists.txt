muster_library(forest_sweep
  SOURCES charts.cpp html.cpp jobs.cpp plan.cpp progress.cpp report.cpp results_file.cpp rows.cpp summary.cpp
          sweep.cpp tally.cpp variation.cpp
  PUBLIC muster::cluster muster::forest_sim fmt::fmt)
muster_embed(muster_forest_sweep sweep_report_style report.css)
