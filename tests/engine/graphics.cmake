# One program in one translation unit, lightly optimised: most of the cost of a test file is its headers.
# So names in these files' anonymous namespaces must differ from file to file.
muster_test(graphics
  SOURCES
    presentation/audio/sound_file_test.cpp presentation/audio/sound_test.cpp
    presentation/draw/camera_test.cpp presentation/draw/draw_list_test.cpp presentation/draw/mesh_test.cpp
    presentation/draw/text_test.cpp
    presentation/gltf/gltf_test.cpp presentation/gltf/prepare_test.cpp
    presentation/gltf/compression_test.cpp presentation/gltf/materials_test.cpp presentation/gltf/skeleton_test.cpp
    presentation/draw/clips_test.cpp presentation/draw/effects_test.cpp presentation/view/animator_test.cpp
    host/render/animation_test.cpp host/render/world_marks_test.cpp
    presentation/input/input_test.cpp
    host/platform/events_test.cpp host/platform/speaker_test.cpp host/platform/window_test.cpp
    host/render/crowd_test.cpp presentation/draw/image_test.cpp host/render/overlay_test.cpp host/raster/quality_test.cpp
    host/render/picture_test.cpp host/render/piece_test.cpp host/render/scene_test.cpp
    presentation/draw/camera_2d_test.cpp host/platform/gamepads_test.cpp host/render/sprite_2d_test.cpp
    presentation/tile_view/map_art_test.cpp
    host/runner/bindings_test.cpp host/runner/timing_test.cpp
    presentation/view/selection_test.cpp presentation/view/view_test.cpp
  LIBRARIES muster::gltf muster::runner muster::render muster::tile_view
            PkgConfig::epoxy PkgConfig::sdl PkgConfig::stb PkgConfig::sndfile PkgConfig::draco PkgConfig::webp meshoptimizer::meshoptimizer
            $<TARGET_NAME_IF_EXISTS:library_leaks>)
target_compile_definitions(test_graphics PRIVATE MUSTER_BOLD_FONT="${MUSTER_BOLD_FONT}")

muster_test(ui SOURCES presentation/ui/ui_test.cpp LIBRARIES muster::ui)
muster_test(tools SOURCES host/tools/inspector_test.cpp host/tools/time_control_test.cpp LIBRARIES muster::tools)
