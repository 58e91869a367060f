// The game without its looks: its state, its systems and its scene.
#pragma once

#include "muster/simulation.hpp"

namespace horde {
using namespace muster;

constexpr Box arena{{0, 0}, {96, 72}};
constexpr std::array<Box, 8> walls{{{{32, 24}, {42, 26}},
                                    {{54, 24}, {64, 26}},
                                    {{32, 46}, {42, 48}},
                                    {{54, 46}, {64, 48}},
                                    {{18, 28}, {20, 44}},
                                    {{76, 28}, {78, 44}},
                                    {{45, 10}, {51, 14}},
                                    {{45, 58}, {51, 62}}}};
constexpr std::array<std::uint32_t, 6> wave_sizes{50, 100, 200, 350, 600, 1100};
constexpr float wave_seconds = 28;
constexpr float dawn = 180;
constexpr float blast_radius = 8;
constexpr float blast_seconds = 8;
constexpr float dash_seconds = 4;
constexpr std::uint32_t zombie_team = 0;
constexpr std::uint32_t hero_team = 1;

MUSTER_SETTINGS(Rules, "", (std::uint32_t, seats, 2, Whole{1, 4}, "Heroes. Each makes the waves larger."),
                (std::uint32_t, people, 1, Whole{0, 4}, "Seats that start without a bot."));

struct Position {
  Vec2 at;
};
MUSTER_COMPONENT(Position, at);
struct Health {
  float left, full;
};
MUSTER_COMPONENT(Health, left, full);
struct Zombie {
  float bite_wait = 0;
};
MUSTER_COMPONENT(Zombie, bite_wait);
struct Hero {
  std::uint32_t seat = 0;
  Vec2 aim{};
  float shot_wait = 0, blast_wait = 0, dash_wait = 0;
};
MUSTER_COMPONENT(Hero, seat, aim, shot_wait, blast_wait, dash_wait);

// What the person or the bot in a seat wants. It outlives the hero.
struct Player {
  Vec2 way{};
  bool blast = false, dash = false, bot = false;
};
MUSTER_FIELDS(Player, way, blast, dash, bot);
struct Players {
  std::vector<Player> seats;
};
MUSTER_SINGLETON(Players, seats);

enum class Outcome : std::uint32_t { open, won, lost };
struct Night {
  float time = 0;
  std::uint32_t wave = 0, to_come = 0;
  Outcome outcome = Outcome::open;
};
MUSTER_SINGLETON(Night, time, wave, to_come, outcome);
struct Bodies : NeighbourIndex {};
MUSTER_DERIVED(Bodies);

struct Hit {
  float damage;
};
MUSTER_MESSAGE(Hit, damage);
struct Shot {
  Vec2 from, to;
  float radius;
};
MUSTER_EVENT(Shot, from, to, radius);
struct Blasted {
  Vec2 at;
};
MUSTER_EVENT(Blasted, at);
struct Died {
  Entity who;
  Vec2 at;
  int seat;  // -1 for a zombie.
};
MUSTER_EVENT(Died, who, at, seat);

// A dash passes through zombies and walls.
inline bool is_dashing(Hero hero) { return hero.dash_wait > dash_seconds - 0.6F; }

// Each wave also brings back the heroes who have fallen.
inline void start_wave(Write<Night> night, Read<Players> players, Query<Hero> heroes, Commands commands,
                       Random random) {
  if (night->wave == wave_sizes.size() || night->time < static_cast<float>(night->wave) * wave_seconds)
    return;
  const auto seats = static_cast<std::uint32_t>(players->seats.size());
  night->to_come += wave_sizes[night->wave++] * (seats + 1);
  for (std::uint32_t seat = 0; seat < seats; ++seat) {
    if (heroes.sum([seat](Hero hero) { return hero.seat == seat ? 1 : 0; }) > 0) continue;
    commands.create(Hero{.seat = seat}, Position{arena.centre() + random.direction() * 2}, Health{100, 100},
                    NavTarget{}, NavAgent{.radius = 0.5F, .team = hero_team});
  }
}

inline void raise_zombies(Write<Night> night, Commands commands, Random random) {
  for (std::uint32_t count = (night->to_come + 59) / 60; count > 0; --count, --night->to_come) {
    const Vec2 at = clamp(arena.centre() + random.direction() * 60, arena.grown(-1));
    const float speed = random.between(2.2F, 3.8F);
    commands.create(
        Zombie{}, Position{at}, Health{2, 2},
        NavAgent{.radius = 0.4F, .speed = speed, .goal = NavGoal::nearest(), .team = zombie_team});
  }
}

inline void index_bodies(Write<Bodies> bodies, Query<Position, NavAgent> all, Workers workers) {
  bodies->rebuild(workers, all, [](Position position, NavAgent agent) {
    return Placement{.at = position.at, .reach = 2, .layer = agent.team};
  });
}

// A bot backs away from zombies and toward the middle, and uses its skills when it is crowded.
inline void play_bots(Write<Players> players, Query<Hero, Position> heroes, Read<Bodies> bodies) {
  heroes.each([&](Hero hero, Position position) {
    Player& player = players->seats[hero.seat];
    if (!player.bot) return;
    Vec2 urge = (arena.centre() - position.at) * 0.02F;
    int near = 0;
    bodies->within(position.at, 5, Layers::only(zombie_team), [&](Neighbour zombie) {
      urge += (position.at - zombie.at) * (1 / (distance_squared(position.at, zombie.at) + 0.1F));
      ++near;
    });
    player.way = length(urge) > 0.1F ? urge : Vec2{};
    player.blast = near > 15;
    player.dash = near > 35;
  });
}

inline void move_hero(Hero& hero, NavAgent& agent, Position position, Read<Players> players, Dt dt) {
  const Player& player = players->seats[hero.seat];
  hero.dash_wait = player.dash && hero.dash_wait <= 0 ? dash_seconds : max(hero.dash_wait - dt, 0);
  const bool dashing = is_dashing(hero);
  const Vec2 ahead = clamp(position.at + direction_of(player.way) * 3, arena.grown(-0.5F));
  agent.goal = player.way == Vec2{} ? NavGoal::hold() : NavGoal::straight_to(ahead);
  agent.speed = dashing ? 18 : 7;
  agent.travel = dashing ? Travel::fly : Travel::walk;
}

// A shot bursts on the nearest zombie, more widely with each wave.
inline void shoot(Hero& hero, Position position, Read<Bodies> bodies, Read<Night> night,
                  Lookup<Position> positions, Outbox<Hit> hits, Events<Shot> shots, Dt dt) {
  const auto target = positions.find(bodies->nearest(position.at, 13, Layers::only(zombie_team)));
  hero.aim = target ? target->at - position.at : Vec2{};
  hero.shot_wait = max(hero.shot_wait - dt, 0);
  if (!target || hero.shot_wait > 0) return;
  hero.shot_wait = 0.18F;
  const float radius = 0.8F + 0.3F * static_cast<float>(night->wave);
  bodies->within(target->at, radius, Layers::only(zombie_team),
                 [&](Neighbour zombie) { hits.send(zombie.entity, {1}); });
  shots.emit({position.at, target->at, radius});
}

inline void blast(Hero& hero, Position position, Read<Players> players, Read<Bodies> bodies, Outbox<Hit> hits,
                  Events<Blasted> blasts, Dt dt) {
  hero.blast_wait = max(hero.blast_wait - dt, 0);
  if (!players->seats[hero.seat].blast || hero.blast_wait > 0) return;
  hero.blast_wait = blast_seconds;
  bodies->within(position.at, blast_radius, Layers::only(zombie_team),
                 [&](Neighbour zombie) { hits.send(zombie.entity, {2}); });
  blasts.emit({position.at});
}

inline void bite(Zombie& zombie, Position position, Read<Bodies> bodies, Outbox<Hit> hits, Dt dt) {
  zombie.bite_wait = max(zombie.bite_wait - dt, 0);
  if (zombie.bite_wait > 0) return;
  if (const Entity hero = bodies->nearest(position.at, 1.4F, Layers::only(hero_team))) {
    zombie.bite_wait = 0.8F;
    hits.send(hero, {5});
  }
}

inline void heal(Health& health, With<Hero> /*heroes*/, Dt dt) {
  health.left = min(health.left + 2 * dt, health.full);
}

inline void suffer(Health& health, Inbox<Hit> hits) {
  for (const Hit& hit : hits) health.left -= hit.damage;
}

inline void die(Entity self, Health health, Position position, const Hero* hero, Read<Night> night,
                Commands commands, Events<Died> deaths) {
  const bool in_sunlight = hero == nullptr && night->outcome == Outcome::won;
  if (health.left > 0 && !in_sunlight) return;
  commands.destroy(self);
  deaths.emit({self, position.at, hero != nullptr ? static_cast<int>(hero->seat) : -1});
}

inline void pass_time(Write<Night> night, Write<Players> players, Query<Hero> heroes, Query<Zombie> zombies,
                      Dt dt) {
  night->time += dt;
  for (Player& player : players->seats) player.blast = player.dash = false;
  const bool cleared = night->wave == wave_sizes.size() && night->to_come == 0 && zombies.count() == 0;
  if (cleared || night->time >= dawn) night->outcome = Outcome::won;
  if (heroes.count() == 0) night->outcome = Outcome::lost;
}

inline bool is_open(Read<Night> night) { return night->outcome == Outcome::open; }

struct Order {
  static constexpr std::string_view name = "order";
  std::uint32_t seat = 0;
  Vec2 way{};
  bool blast = false, dash = false;
};

struct Horde : SceneWith<Rules> {
  int tick_rate() const override { return 20; }

  void add_systems(Schedule& schedule) const override {
    schedule.add<start_wave>("start_wave").run_if(is_open);
    schedule.add<raise_zombies>("raise_zombies").run_if(is_open);
    schedule.add<index_bodies>("index_bodies").add<play_bots>("play_bots").add<move_hero>("move_hero");
    schedule.add<shoot>("shoot").add<blast>("blast").add<bite>("bite");
    schedule.add<heal>("heal").add<suffer>("suffer").add<die>("die");
    schedule.add<navigate<&Position::at>>("navigate");
    schedule.add<pass_time>("pass_time").run_if(is_open);
  }

  void populate(World& world, Random /*random*/) const override {
    NavGrid& grid =
        world.set_singleton(NavGrid::open(static_cast<int>(arena.high.x), static_cast<int>(arena.high.y)));
    for (const Box& wall : walls) grid.fill({grid.cell_at(wall.low), grid.cell_at(wall.high)}, NavCell::wall);
    Players players;
    for (std::uint32_t seat = 0; seat < settings().seats; ++seat)
      players.seats.push_back({.bot = seat >= settings().people});
    world.set_singleton(players);
    world.set_singleton(Night{});
  }

  void add_commands(CommandTable& table) const override {
    const auto fields = [](Form& form, Order& order) {
      form.required("seat", order.seat, Whole{0, 3}, "Whose hero.");
      form.field("way", order.way, Pair{-1, 1}, "Where it walks from now on.");
      form.field("blast", order.blast, Flag{}, "Whether it blasts.");
      form.field("dash", order.dash, Flag{}, "Whether it dashes.");
    };
    const auto apply = [](World& world, const Order& order, Random /*random*/) -> Refusal {
      auto& seats = world.singleton<Players>().seats;
      if (order.seat >= seats.size()) return "there is no such seat";
      seats[order.seat].way = order.way;
      seats[order.seat].blast |= order.blast;
      seats[order.seat].dash |= order.dash;
      return {};
    };
    table.add<Order>("Steers a hero.", fields, apply).by_seat(&Order::seat);
    add_hand_over(table, [](World& world, const HandOver& command) -> Refusal {
      auto& seats = world.singleton<Players>().seats;
      if (command.seat >= seats.size()) return "there is no such seat";
      seats[command.seat] = {.bot = command.bot};
      return {};
    });
  }

  std::vector<Seat> seats(const World& world) const override {
    std::vector<Seat> all;
    for (const Player& player : world.singleton<Players>().seats)
      all.push_back({"Heroes", player.bot ? "helper" : ""});
    return all;
  }

  bool finished(const World& world) const override {
    return world.singleton<Night>().outcome != Outcome::open;
  }
};

}  // namespace horde
