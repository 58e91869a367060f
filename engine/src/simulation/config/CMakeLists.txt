muster_library(config
  SOURCES form.cpp json.cpp layers.cpp rules.cpp toml.cpp value.cpp
  PUBLIC muster::core
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
