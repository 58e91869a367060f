# It is all in its headers.
muster_library(view
  PUBLIC muster::audio muster::scene muster::ui)
