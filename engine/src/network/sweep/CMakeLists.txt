muster_library(sweep
  SOURCES csv.cpp csv_reader.cpp jobs.cpp plan.cpp play.cpp report.cpp summary.cpp tally.cpp
  PUBLIC muster::cluster muster::scene
  PRIVATE muster::os fmt::fmt)
muster_embed(muster_sweep sweep_report_style report.css)
