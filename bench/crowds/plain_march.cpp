#include <numeric>

#include "bench/crowds/peer_rules.hpp"

namespace bench {
namespace {

using namespace peer;

class PlainMarch final : public Marchers {
 public:
  PlainMarch(const March& march, muster::Executor& executor)
      : executor_(&executor), width_(march.width), ground_(ground_of(march)), sorted_(march.places.size()) {
    for (const Vec2 at : march.places) bodies_.push_back({at, 1, 0});
  }

  void tick() override {
    in_parallel([this](std::size_t number) {
      Body& body = bodies_[number];
      body.at += headings[ground_[cell_of(body.at)] & 15U] * (body.pace * stride);
      body.cell = cell_of(body.at);
    });
    starts_.assign(ground_.size() + 3, 0);
    for (const Body& body : bodies_) ++starts_[body.cell + 2];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (std::uint32_t number = 0; number < bodies_.size(); ++number)
      sorted_[starts_[bodies_[number].cell + 1]++] = {bodies_[number].at, number};
    in_parallel([this](std::size_t slot) { separate(slot); });
  }

  std::vector<Vec2> places() const override {
    std::vector<Vec2> all(bodies_.size());
    std::ranges::transform(bodies_, all.begin(), &Body::at);
    return all;
  }

 private:
  struct Body {
    Vec2 at;
    float pace;
    int cell;
  };
  struct Copy {
    Vec2 at;
    std::uint32_t number;
  };

  int cell_of(Vec2 at) const { return static_cast<int>(at.y) * width_ + static_cast<int>(at.x); }

  template <class Work>
  void in_parallel(const Work& work) {
    constexpr std::size_t tasks = 64;
    executor_->run(tasks, [&](std::size_t task) {
      for (std::size_t one = bodies_.size() * task / tasks; one < bodies_.size() * (task + 1) / tasks; ++one)
        work(one);
    });
  }

  void separate(std::size_t slot) {
    Vec2 at = sorted_[slot].at;
    const int cell = cell_of(at);
    const Vec2 heading = headings[ground_[cell] & 15U];
    Vec2 push;
    float against = 0;
    for (const int middle : {cell - width_, cell, cell + width_}) {
      for (std::size_t other = starts_[middle - 1]; other < starts_[middle + 2]; ++other) {
        const Vec2 away = at - sorted_[other].at;
        if (other == slot || length_squared(away) >= diameter * diameter) continue;
        const Vec2 overlap = away * (diameter / std::sqrt(length_squared(away) + 1e-12F) - 1);
        push += overlap;
        against = std::min(against, dot(overlap, heading));
      }
    }
    at += clamp(push * stiffness, {{-longest_push, -longest_push}, {longest_push, longest_push}});
    keep_off_walls(at.x, at.y, at.x - std::floor(at.x), at.y - std::floor(at.y), ground_[cell_of(at)] >> 8,
                   [](float square) { return std::sqrt(square); });
    bodies_[sorted_[slot].number] = {at, std::max(1 + against / stopping_overlap, 0.0F), 0};
  }

  muster::Executor* executor_;
  int width_;
  std::vector<std::uint16_t> ground_;
  std::vector<Body> bodies_;
  std::vector<Copy> sorted_;
  std::vector<std::uint32_t> starts_;
};

}  // namespace

std::unique_ptr<Marchers> plain_march(const March& march, muster::Executor& executor) {
  return std::make_unique<PlainMarch>(march, executor);
}

}  // namespace bench
