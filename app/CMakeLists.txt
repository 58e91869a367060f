add_executable(muster icon.cpp launcher.cpp main.cpp network_choices.cpp)
muster_embed(muster german_launcher texts/de.toml)
muster_embed(muster russian_launcher texts/ru.toml)
target_link_libraries(muster PRIVATE
  muster::runner muster::explore_view muster::sandbox_view muster::forest_view muster::wordfire_view
  $<TARGET_NAME_IF_EXISTS:muster::mpi>)
target_include_directories(muster PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(muster PRIVATE MUSTER_VERSION="${PROJECT_VERSION}")
set_target_properties(muster PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
muster_warnings(muster)

muster_web_page(muster TITLE Muster)
if(WIN32)
  muster_pack(muster)
endif()

if(MUSTER_INSTALL)
  add_subdirectory(package)
endif()
