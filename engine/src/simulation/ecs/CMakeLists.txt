muster_library(ecs
  SOURCES archetype.cpp attachment.cpp blocks.cpp by_query.cpp chunks.cpp component.cpp copying.cpp
          entity_table.cpp fields.cpp float_search.cpp hierarchy.cpp iteration.cpp
          selection.cpp singleton.cpp state_hash.cpp storage.cpp type_registry.cpp write_log.cpp
  PUBLIC muster::core)

# So that a library which the program opens later shares its list of types. See type_registry.cpp.
if(muster_platform STREQUAL linux)
  target_link_options(muster_ecs INTERFACE LINKER:--export-dynamic-symbol=muster_known_types)
endif()
