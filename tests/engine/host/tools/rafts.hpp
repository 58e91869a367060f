// A small game with an inspector, run frame by frame as the window's loop runs it.
#pragma once

#include "host/tools/inspector.hpp"
#include "support/errors.hpp"
#include "support/played.hpp"

namespace rafts {

using namespace muster;

struct Position {
  Vec2 at;
};
MUSTER_COMPONENT(Position, at);

struct Cargo {
  std::int32_t crates = 3;
};
MUSTER_COMPONENT(Cargo, crates);

struct River {
  std::string name = "Wye";
  Vec2 flow{1, 0};
  std::vector<float> depths = std::vector<float>(1000, 2.5F);
};
MUSTER_SINGLETON(River, name, flow, depths);

inline void drift(Position& position, Read<River> river) { position.at += river->flow; }
inline void flood(Write<River> /*river*/) {}
inline void load(Cargo& /*cargo*/) {}
inline void sound(Read<River> /*river*/) {}
inline void ebb(Write<River> /*river*/) {}

class RaftScene final : public Scene {
 public:
  void declare_settings(Form& /*form*/) override {}
  void add_systems(Schedule& schedule) const override {
    schedule.add<flood>("flood").add<drift>("drift").add<load>("load").add<sound>("sound").add<ebb>("ebb");
  }
  void populate(World& world, Random /*random*/) const override {
    world.create(Position{{100, 100}}, Cargo{});
    world.create(Position{{100, 110}}, Cargo{7});
    world.create(Cargo{9});
    world.create_prefab(Position{{300, 300}});
    world.set_singleton(River{});
  }
  Refusal check(const World& world) const override {
    Refusal refusal;
    if (world.singleton<River>().flow.x < 0) refusal = "the river runs uphill";
    world.each([&](Cargo cargo) {
      if (cargo.crates < 0) refusal = "a raft has fewer than no crates";
    });
    return refusal;
  }
};

struct BareView final : View {
  void draw(const Frame& /*frame*/, DrawList& /*list*/) override {}
};

class Rafts : public testing::Test {
 protected:
  Rafts() { input.size = {800, 600}; }

  /// Time runs at a tick a frame. Every key and button is let go afterwards.
  void frame() {
    for_game = inspector->control(input, game_runs);
    tools::TimeControl& time_control = inspector->time_control();
    time_control.seek([] { return false; });
    const bool running = inspector->has_time() ? inspector->speed() > 0 : game_runs;
    for (std::uint64_t due = running ? 1 : time_control.steps_due(); due > 0; --due) {
      const bool past = game.in_past();
      timeline->step();
      time_control.after_tick(past);
    }
    list.clear();
    const Frame now(game, launch, for_game, executor, requests);
    inspector->draw(input, list.overlay, [&](Entity entity) { return view.locate(now, list, entity); });
    input.start_frame();
    input.release_all();
  }

  void frames(int count) {
    for (; count > 0; --count) frame();
  }

  void press(Key key) {
    input.set(key, true);
    frame();
  }

  void type(std::string text) {
    input.text = std::move(text);
    frame();
  }

  void click(Vec2 at) {
    input.mouse = at;
    input.set(Button::left, true);
    frames(2);
  }

  void click(std::string_view label) {
    for (const Overlay::Item& item : list.overlay.items()) {
      const auto* text = std::get_if<Overlay::Text>(&item);
      if (text != nullptr && list.overlay.characters(*text) == label) return click(text->at + Vec2{0, 6});
    }
    ADD_FAILURE() << "there is no " << label << " in " << shown();
  }

  std::string shown() const {
    std::string all = "|";
    for (const Overlay::Item& item : list.overlay.items()) {
      if (const auto* text = std::get_if<Overlay::Text>(&item))
        (all += list.overlay.characters(*text)) += '|';
    }
    return all;
  }

  testing::AssertionResult shows(support::Phrases phrases) const {
    return support::mentions(shown(), phrases);
  }
  tools::TimeControl& time_control() { return inspector->time_control(); }
  std::int32_t crates() const { return game.world().get<Cargo>(first).crates; }

  support::Played<RaftScene> played;
  Game& game = played.game;
  const Entity first = entities_by_index<Position>(game.world()).front();
  std::optional<Timeline> timeline{std::in_place, game};
  std::optional<tools::Inspector> inspector{std::in_place, game, *timeline};
  bool game_runs = true;
  BareView view;
  InlineExecutor executor;
  Launch launch;
  Requests requests;
  DrawList list;
  Input input;
  Input for_game;
};

}  // namespace rafts
