// Times a GPU's work on frames, without waiting for it.
#pragma once

#include <array>

#include "host/render/gl.hpp"

namespace muster::rendering {

class GpuTimer {
 public:
  // Times the commands that `draw` gives, unless too many frames are still unfinished.
  template <class Draw>
  void time(const Draw& draw) {
    collect();
    if (!supported_ || started_ - collected_ == queries_.size()) return draw();
    const Running running(queries_[started_++ % queries_.size()]);
    draw();
  }

  // Of the latest frame that has finished. It is 0 until then, and where OpenGL ES has no timer.
  float seconds() const { return seconds_; }

 private:
  struct Running {
    explicit Running(const Object& query) { glBeginQuery(GL_TIME_ELAPSED, query.name()); }
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;
    ~Running() { glEndQuery(GL_TIME_ELAPSED); }
  };

  void collect() {
    for (; collected_ < started_; ++collected_) {
      const GLuint query = queries_[collected_ % queries_.size()].name();
      GLuint value = 0;
      glGetQueryObjectuiv(query, GL_QUERY_RESULT_AVAILABLE, &value);
      if (value == 0) return;
      glGetQueryObjectuiv(query, GL_QUERY_RESULT, &value);
      seconds_ = static_cast<float>(value) * 1e-9F;
    }
  }

  bool supported_ = has_timer();
  std::array<Object, 4> queries_{Object(ObjectKind::query), Object(ObjectKind::query),
                                 Object(ObjectKind::query), Object(ObjectKind::query)};
  std::size_t started_ = 0;
  std::size_t collected_ = 0;
  float seconds_ = 0;
};

}  // namespace muster::rendering
