// The game as a player sees, hears and controls it.
#pragma once

#include "muster/engine.hpp"

#include "menus.hpp"
#include "rules.hpp"

namespace horde {

constexpr InputAction blast_action{"blast", "Blast", {.key = Key::space, .pad = PadButton::south}};
constexpr InputAction dash_action{"dash", "Dash", {.key = Key::e, .pad = PadButton::west}};

constexpr std::array seat_colors{Color::hex(0x4da3ff), Color::hex(0xffc23d), Color::hex(0xff6fb0),
                                 Color::hex(0xf2f2f2)};
constexpr Color rags = Color::hex(0x6b5877);
constexpr Color fire = Color::hex(0xffb347);

inline glm::vec3 above(Vec2 at, float height) { return {at.x, height, at.y}; }

inline std::optional<std::uint32_t> own_seat(const Frame& frame) {
  return frame.party != nullptr ? frame.party->own_seat() : 0;
}

struct HordeView : View {
  const AnimatedModel hero_model{with_simpler_levels(fitted(read_gltf(data_file("hero.glb")), 2.2F))};
  const AnimatedModel zombie_model{with_simpler_levels(fitted(read_gltf(data_file("zombie.glb")), 1.8F))};
  const Model block{box_mesh({1, 1, 1})};
  const Music music = read_music(data_file("night.ogg"));
  const Sound shot_sound = read_sound(data_file("shot.wav"));
  const Sound blast_sound = read_sound(data_file("blast.wav"));

  Camera camera{.target = arena.centre(), .distance = 42, .pitch = 0.95F};
  Tween tween;
  CrowdAnimator animator;
  FallenUnits fallen{3};
  ParticleBursts bursts;
  Menus menus;
  std::optional<Vec2> sent_way;
  std::vector<Shot> tracers;
  std::vector<std::pair<Sound, Vec2>> noises;

  void control(const Frame& frame) override {
    menus.control(frame);
    const auto seat = own_seat(frame);
    if (!seat || Menus::in_lobby(frame)) return;
    Order order{.seat = *seat};
    if (!menus.paused)
      order = {*seat, frame.input.direction(), frame.input.pressed(blast_action),
               frame.input.pressed(dash_action)};
    if (order.way != sent_way || order.blast || order.dash) frame.send(order);
    sent_way = order.way;
  }

  bool keep_paused() override {
    menus.paused = true;
    return true;
  }

  void before_tick(const World& world, Executor& executor) override {
    tween.remember<Position>(world, executor);
  }

  void after_tick(const World& world, EventLog events) override {
    const double now = world.seconds();
    tracers.clear();
    for (const Shot& shot : events.of<Shot>()) {
      tracers.push_back(shot);
      bursts.add(
          {.at = above(shot.to, 1), .color = fire, .count = 14, .seconds = 0.3F, .spread = shot.radius}, now);
      noises.emplace_back(shot_sound, shot.from);
    }
    for (const Blasted& blasted : events.of<Blasted>()) {
      bursts.add(
          {.at = above(blasted.at, 1), .color = fire, .count = 250, .radius = 0.3F, .spread = blast_radius},
          now);
      noises.emplace_back(blast_sound, blasted.at);
    }
    for (const Died& died : events.of<Died>()) {
      const Vec2 facing = animator.facing_of(died.who).value_or(Vec2{0, 1});
      const Color color = died.seat < 0 ? rags : seat_colors[died.seat];
      fallen.add(died.seat < 0 ? zombie_model : hero_model, {.at = died.at, .facing = facing, .color = color},
                 now);
    }
  }

  void after_jump(const World& /*world*/) override {
    animator.forget();
    fallen.clear();
    bursts.clear();
    sent_way.reset();
  }

  void draw(const Frame& frame, DrawList& list) override {
    animator.start_frame(frame);
    Ui ui(frame.input, list.overlay);
    draw_arena(list);
    draw_zombies(frame, list);
    draw_heroes(frame, list, ui);
    fallen.draw(frame.seconds(), list);
    bursts.draw(frame.seconds(), list);
    for (const Shot& shot : tracers) {
      const Vec2 at = lerp(shot.from, shot.to, frame.between_ticks);
      list.particles.push_back({.at = above(at, 1.4F), .radius = 0.3F, .color = fire});
    }
    list.camera = camera;
    if (!Menus::in_lobby(frame)) show_night(frame, ui);
    menus.show(frame, ui);
  }

  void play_sounds(const Frame& frame, SoundList& list) override {
    list.play_music(music, {.volume = menus.paused ? 0.3F : 0.6F});
    list.listener = listener_of(camera, frame.input.size);
    for (const auto& [sound, at] : std::exchange(noises, {})) list.play_at(sound, at);
  }

  void draw_arena(DrawList& list) const {
    list.sky = {Color::hex(0x10142a), Color::hex(0x1c2030)};
    list.ground = {.area = arena, .color = Color::hex(0x3a4048)};
    const auto add_wall = [&](Box box) {
      list.props.push_back({.model = block,
                            .at = above(box.centre(), 0),
                            .scale = above(box.size(), 1.2F),
                            .color = Color::hex(0x8a8690)});
    };
    for (const Box& wall : walls) add_wall(wall);
    const Box outer = arena.grown(1);
    add_wall({outer.low, {outer.high.x, arena.low.y}});
    add_wall({outer.low, {arena.low.x, outer.high.y}});
    add_wall({{outer.low.x, arena.high.y}, outer.high});
    add_wall({{arena.high.x, outer.low.y}, outer.high});
  }

  void draw_zombies(const Frame& frame, DrawList& list) {
    const std::span<Instance> crowd = list.add_crowd(zombie_model.model(), frame.world.count<Zombie>());
    frame.world.each(
        frame.executor, [&](Ordinal index, Entity self, Zombie zombie, Position position, NavAgent agent) {
          const Vec2 at = tween.at(self, position.at, frame.between_ticks);
          const UnitAction action = zombie.bite_wait > 0 ? UnitAction::attack : UnitAction::walk;
          crowd[index] = animator.animate(
              self, zombie_model, {.at = at, .toward = agent.heading, .action = action, .color = rags});
        });
  }

  void draw_heroes(const Frame& frame, DrawList& list, Ui& ui) {
    std::optional<Vec2> followed;  // The own hero, or else any.
    frame.world.each([&](Entity self, Hero hero, Position position, Health health, NavAgent agent) {
      const Vec2 at = tween.at(self, position.at, frame.between_ticks);
      const Color color = seat_colors[hero.seat];
      const bool aims = hero.aim != Vec2{};
      UnitPose pose{.at = at,
                    .toward = aims ? hero.aim : agent.heading,
                    .action = aims ? UnitAction::attack : UnitAction::idle,
                    .color = color};
      if (frame.world.singleton<Players>().seats[hero.seat].way != Vec2{}) pose.action = UnitAction::walk;
      list.add_crowd(hero_model.model(), 1)[0] = animator.animate(self, hero_model, pose);
      list.bars.push_back(
          {.at = above(at, 2.9F), .width = 2, .fill = health.left / health.full, .color = color});
      list.decals.push_back({.at = at, .radius = 1, .color = color, .ring_width = 0.15F});
      const bool own = hero.seat == own_seat(frame);
      if (own || !followed) followed = at;
      if (!own) return;
      ui.panel({Anchor::bottom, {0, 12}}, {}, [&] {
        ui.row({.gap = 30}, [&] {
          show_skill(frame, ui, blast_action, hero.blast_wait);
          show_skill(frame, ui, dash_action, hero.dash_wait);
        });
      });
    });
    camera.target = followed.value_or(camera.target);
  }

  static void show_skill(const Frame& frame, Ui& ui, const InputAction& action, float wait) {
    const std::string state =
        wait > 0 ? std::to_string(std::lround(std::ceil(wait))) : std::string(frame.input.name_of(action));
    ui.label(frame.translate(action.title) + ": " + state,
             {.color = wait > 0 ? Color::hex(0x909090) : theme::accent}, 190);
  }

  static void show_night(const Frame& frame, Ui& ui) {
    const auto& night = frame.world.singleton<Night>();
    ui.panel({Anchor::top_left, {12, 12}}, {}, [&] {
      ui.label(
          frame.translate("Wave {}", std::to_string(night.wave) + " / " + std::to_string(wave_sizes.size())));
      ui.label(frame.translate("{} zombies", std::to_string(frame.world.count<Zombie>())));
      ui.label(frame.translate("Dawn in {} s", std::to_string(std::lround(dawn - night.time))));
    });
  }
};

}  // namespace horde
