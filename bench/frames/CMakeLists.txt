add_executable(muster_bench_frames main.cpp soldier.cpp ../measure.cpp)
target_link_libraries(muster_bench_frames PRIVATE
  muster::battle_view muster::gltf muster::render muster::sandbox_sim fmt::fmt nlohmann_json::nlohmann_json)
target_include_directories(muster_bench_frames PRIVATE ${PROJECT_SOURCE_DIR})
set_target_properties(muster_bench_frames PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
muster_warnings(muster_bench_frames)
