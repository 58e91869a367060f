// Keeps data that is made from a model, such as its vertex buffers, for as long as the model is being drawn.
#pragma once

#include <list>

#include "muster/draw/model.hpp"

namespace muster::rendering {

constexpr int most_idle_frames = 120;

template <class Prepared>
class ModelCache {
 public:
  // Valid until the next `start_frame`.
  Prepared& operator[](const Model& model) {
    for (Entry& entry : entries_) {
      if (entry.model != model) continue;
      entry.idle_frames = 0;
      return entry.prepared;
    }
    return entries_.emplace_back(model).prepared;
  }

  template <class Visit>
  void each(const Visit& visit) {
    for (Entry& entry : entries_) visit(entry.prepared);
  }

  void start_frame() {
    for (Entry& entry : entries_) ++entry.idle_frames;
    entries_.remove_if([](const Entry& entry) { return entry.idle_frames > most_idle_frames; });
  }

 private:
  struct Entry {
    explicit Entry(const Model& source) : model(source), prepared(source) {}

    Model model;
    Prepared prepared;
    int idle_frames = 0;
  };

  std::list<Entry> entries_;
};

}  // namespace muster::rendering
