// A small scene that changes its world in every way that there is.
#pragma once

#include <gtest/gtest.h>

#include "muster/core/files.hpp"
#include "muster/playback/save.hpp"

namespace colony {

using namespace muster;

struct Ant {
  Vec2 at;
  std::uint32_t food = 3;
};
MUSTER_COMPONENT(Ant, at, food);

struct Carrying {
  Entity from;
  std::array<std::uint16_t, 4> crumbs{};
};
MUSTER_PACKED_COMPONENT(Carrying, from, crumbs);

struct Tired {};
MUSTER_TAG(Tired);

struct Crumb {
  std::uint32_t size;
};
MUSTER_MESSAGE(Crumb, size);

struct Smell {
  static Smell unpack(std::string_view bytes) { return {bytes.size()}; }
  std::size_t strength;
};

struct Day {
  std::string weather;
  std::vector<Entity> born;
};
MUSTER_FIELDS(Day, weather, born);

struct Nest {
  Entity queen;
  std::vector<Day> days;
  Asset<Smell> smell;
};
MUSTER_SINGLETON(Nest, queen, days, smell);

struct Rain {};
MUSTER_SINGLETON(Rain);

inline void roam(Ant& ant, Random random, Read<Nest> nest) {
  ant.at += random.direction() * static_cast<float>(nest->smell->strength);
}

inline void live(Entity self, const Ant& ant, Random random, Commands commands, Outbox<Crumb> crumbs,
                 const Carrying* load) {
  if (load != nullptr) crumbs.send(load->from, {load->crumbs[1]});
  switch (random.bits() % 24) {
    case 0: return commands.destroy(self);
    case 1: return commands.create(Ant{ant.at}, Carrying{self, {0, static_cast<std::uint16_t>(ant.food)}});
    case 2: return commands.set(self, Tired{});
    case 3: return commands.remove<Tired>(self);
    case 4: return commands.remove<Carrying>(self);
    default: return;
  }
}

inline void eat(Ant& ant, Inbox<Crumb> crumbs) {
  for (const Crumb& crumb : crumbs) ant.food = ant.food * 3 + crumb.size;
}

inline void chronicle(World& world) {
  const std::uint64_t tick = world.singleton<Clock>().tick;
  if (tick % 7 == 0) world.set_singleton(Rain{});
  if (tick % 7 == 3) world.remove_singleton<Rain>();
  auto& nest = world.singleton<Nest>();
  if (tick % 5 == 0) nest.days.push_back({std::string(tick % 11, 'x'), {world.instantiate(nest.queen)}});
  if (nest.days.size() > 6) nest.days.erase(nest.days.begin(), nest.days.begin() + 4);
}

struct Hatch {
  static constexpr std::string_view name = "hatch";
  std::uint32_t count = 1;
};

struct Sniff {
  static constexpr std::string_view name = "sniff";
  std::string file;
};

struct Colony : Scene {
  void declare_settings(Form& form) override { form.field("ants", ants, Whole{0, 100'000}, ""); }

  void add_systems(Schedule& schedule) const override {
    schedule.add<roam>("roam").add<live>("live").add<eat>("eat").add<chronicle>("chronicle");
  }

  void add_commands(CommandTable& table) const override {
    table.add<Hatch>(
        "",
        [](Form& form, Hatch& hatch) {
          form.field("count", hatch.count, Whole{0, 5000}, "");
        },
        [](World& world, const Hatch& hatch, Random random) -> Refusal {
          if (hatch.count == 0) return "no eggs";
          world.create_many(hatch.count, Ant{random.direction()});
          return {};
        });
    table
        .add<Sniff>(
            "", [](Form& form, Sniff& sniff) { form.required("file", sniff.file, Text{4096}, ""); },
            [](World& world, const Sniff& sniff, Random /*random*/) -> Refusal {
              world.singleton<Nest>().smell = Asset<Smell>(read_file(sniff.file, 1 << 20));
              return {};
            })
        .reads_files();
  }

  void populate(World& world, Random /*random*/) const override {
    world.set_singleton(Nest{world.create_prefab(Ant{}), {}, Asset<Smell>("a")});
    world.create_many(ants, Ant{});
  }

  Refusal check(const World& world) const override {
    const auto queen = world.find<Ant>(world.singleton<Nest>().queen);
    return queen && queen->food > 0 ? Refusal{} : "the queen has no food";
  }

  std::uint32_t ants = 40;
};

/// A game of a scene like Colony, new or loaded.
template <class SceneType = Colony>
struct Running {
  explicit Running(std::uint64_t seed = 1) : game(scene, executor, {seed}) {}
  explicit Running(Game::Start start) : game(scene, executor, {}, start) {}

  std::uint64_t run(std::uint64_t ticks) {
    for (; ticks > 0; --ticks) game.tick();
    return hash();
  }

  std::uint64_t hash() const { return game.world().hash(); }
  Origin origin() { return origin_of(scene, "colony", "test 1"); }
  std::string save() { return save_bytes(game, origin()); }
  void load(std::string bytes) { load_save(game, Recording(std::move(bytes), "old.save", FileKind::save)); }

  SceneType scene;
  InlineExecutor executor;
  Game game;
};

}  // namespace colony
