// Culls the crowds, gives each instance its level of detail (dot, impostor or mesh), and sorts them for
// drawing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "host/raster/impostor_cache.hpp"
#include "host/raster/model_cache.hpp"
#include "host/raster/pile_culler.hpp"
#include "host/raster/quality.hpp"

namespace muster::rendering {

// A dot or an impostor, within its row of the picture.
struct Mark {
  std::uint32_t color = 0;  // the instance's, as 0xRRGGBB; a dot has its area above that
  std::uint32_t place = 0;  // its column, plus `margin`, in the upper half; the lower half is as below

  // An impostor's number is in that lower half, with its top byte above the colour. A dot's lower half is how
  // far right and down it lies, in 256ths of a pixel.
  static constexpr int column_shift = 16;
  static constexpr float area_steps = 16;  // in a pixel

  // How far outside the picture, in pixels, an instance can stand while its impostor still shows. The point
  // where it stands is its "foot".
  static constexpr int margin = 4 * static_cast<int>(ImpostorCache::largest);

  int column() const { return static_cast<int>(place >> column_shift) - margin; }
  std::uint32_t impostor() const { return color >> 24 << column_shift | (place & 0xffff); }
};

// An instance as shaders/mesh.glsl reads it.
struct MeshInstance {
  MeshInstance() = default;
  MeshInstance(const Instance& instance, const ClipSet& clips, bool blends_frames)
      : at(instance.at), facing(instance.facing), color(instance.color) {
    const ClipPlayback& playback = instance.animation;
    const ClipSet::Moment moment =
        blends_frames ? clips.moment_of(playback) : ClipSet::Moment{clips.frame_of(playback)};
    frames = {moment.frame, moment.blend, 0, 0};
    if (playback.from_frame < clips.frames())
      frames += glm::vec4(0, 0, playback.from_frame, playback.fade / 255.0);
  }

  Vec2 at;
  Vec2 facing;
  Color color;
  glm::vec4 frames{0};  // a frame, the share of the next, the frame that it fades from, and the share of that
};

// Instances of one level of one model, from near to far.
struct MeshBatch {
  const Model* model = nullptr;
  std::size_t level = 0;
  std::size_t first = 0;  // among the mesh instances
  std::size_t count = 0;
};

class CrowdSorter {
 public:
  // A range of the instances of one crowd, which is sorted on its own.
  struct Part {
    std::size_t crowd = 0;
    std::size_t first = 0;
    std::size_t count = 0;
    std::size_t first_mark = 0;
    ImpostorCache* cache = nullptr;
    int dot_height = 0;  // as alpha holds it
  };

  // The results refer to `crowds`, and hold until the next call.
  FrameStats sort(std::span<const Crowd> crowds, const Viewpoint& view, const Quality& quality,
                  Executor& executor);

  std::span<const Part> parts() const { return parts_; }

  // The dots that lie on this row, from -1 to the last, and the next.
  std::span<const Mark> dots(std::size_t part, int row) const { return bucket(part, row + 1); }

  // The impostors whose feet are on this row, which can be up to `Mark::margin` outside the picture.
  std::span<const Mark> impostors(std::size_t part, int row) const {
    return bucket(part, buckets_.impostors + Mark::margin + row);
  }

  std::span<const MeshBatch> mesh_batches() const { return batches_; }
  std::span<const MeshInstance> mesh_instances() const { return {mesh_instances_.data(), mesh_count_}; }

  // Where each kind starts among the buckets that a part is sorted into. Dots come first.
  struct Buckets {
    int impostors = 0;
    int meshes = 0;
    int culled = 0;
  };

 private:
  struct Scratch {
    std::vector<Mark> marks;
    std::vector<std::uint16_t> buckets;
    std::vector<std::uint16_t> next;
  };

  std::size_t starts_per_part() const { return buckets_.culled + 1; }

  std::span<const Mark> bucket(std::size_t part, int number) const {
    const std::uint16_t* start = &starts_[part * starts_per_part() + number];
    const Mark* marks = marks_.data() + parts_[part].first_mark;
    return {marks + start[0], marks + start[1]};
  }

  void divide(std::span<const Crowd> crowds, const Viewpoint& view, const Quality& quality,
              Executor& executor);
  void limit_memory();
  void order(std::size_t part, Scratch& scratch);
  void batch_meshes(std::span<const Crowd> crowds, const Quality& quality);
  void gather_meshes(std::size_t part, const Crowd& crowd, const Quality& quality);

  Buckets buckets_;
  std::vector<Part> parts_;
  std::vector<PileCuller> piles_;  // one for each crowd
  std::vector<Mark> marks_;        // a mesh's `place` is its index in the part
  std::vector<std::uint16_t> starts_;
  PerThread<Scratch> workers_;

  ModelCache<ImpostorCache> caches_;
  std::vector<ImpostorCache*> caches_in_use_;
  bool has_sorted_ = false;
  ImpostorBaker dot_baker_;
  PerThread<ImpostorBaker> bakers_;

  std::vector<MeshBatch> batches_;
  std::vector<std::size_t> mesh_places_;  // where each part's mesh buckets go among the mesh instances
  std::vector<MeshInstance> mesh_instances_;
  std::size_t mesh_count_ = 0;
};

}  // namespace muster::rendering
