// The keys and the overlay of Pills.
#pragma once

#include "sandbox/view/actions.hpp"
#include "sandbox/view/arena.hpp"

namespace sandbox {

class PillsView : public View {
 public:
  explicit PillsView(const PillsScene& scene) : arena_(scene) {}

  void control(const Frame& frame) override;
  void before_tick(const World& world, Executor& executor) override { arena_.before_tick(world, executor); }
  void draw(const Frame& frame, DrawList& list) override;
  std::optional<Box> locate(const Frame& frame, const DrawList& list, Entity entity) const override {
    return arena_.locate(frame, list.camera, entity);
  }

 protected:
  struct Row {
    std::string_view label;
    std::string value;
    Color color;
  };

  // For the top of the overlay's figures, and of its keys.
  virtual void add_rows(const Frame& /*frame*/, std::vector<Row>& /*figures*/,
                        std::vector<Row>& /*keys*/) const {}

  virtual bool is_commanding() const { return false; }

  const Arena& arena() const { return arena_; }
  Arena& arena() { return arena_; }

 private:
  static constexpr float repeat_seconds = 0.05F;

  void draw_overlay(const Frame& frame, Overlay& overlay) const;

  Arena arena_;
  Repeater repeater_{repeat_seconds};
  bool keys_shown_ = true;
};

}  // namespace sandbox
