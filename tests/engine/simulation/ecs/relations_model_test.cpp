// Hierarchies, buffers and watching, against maps and vectors that do the same in the obvious way.
#include <map>

#include <rapidcheck.h>

#include "muster/persist/snapshot.hpp"

#include "engine/simulation/schedule/rig.hpp"
#include "simulation/persist/encoding.hpp"

namespace muster::relations_model_test {
namespace {

using namespace samples;

/// Who, what happened, and a value.
using Remark = std::tuple<Entity, char, std::uint32_t>;

struct Remarked {
  Entity who;
  std::uint32_t kind;
  std::uint32_t value;
};
MUSTER_EVENT(Remarked, who, kind, value);

constexpr std::uint32_t was_new = 999;

void on_changed(Entity self, Changed<Heat> heat, Events<Remarked> out) {
  out.emit({self, 'c', heat.before ? heat.before->degrees : was_new});
}
void on_added(Entity self, Added<Heat> /*new*/, Events<Remarked> out) { out.emit({self, 'a', 0}); }
void on_both(Observer<Heat> heats, Events<Remarked> out) {
  for (const auto& [entity, heat] : heats.added) out.emit({entity, '+', heat.degrees});
  for (const auto& [entity, heat] : heats.removed) out.emit({entity, '-', heat.degrees});
}
void age(Buffer<Count>& counts) {
  for (Count& count : counts) ++count.value;
}

struct Naive {
  struct One {
    Entity parent = {};
    std::vector<Entity> children = {};
    std::optional<std::uint32_t> heat = {};
    std::optional<std::vector<Count>> counts = {};
  };

  void set_parent(Entity child, Entity parent) {
    if (all[child].parent == parent) return;
    if (all[child].parent) std::erase(all[all[child].parent].children, child);
    all[child].parent = parent;
    if (parent) all[parent].children.push_back(child);
  }

  void destroy(Entity entity) {
    if (!all.contains(entity)) return;
    while (!all[entity].children.empty()) destroy(all[entity].children.back());
    set_parent(entity, {});
    all.erase(entity);
  }

  bool is_under(Entity low, Entity high) { return low && (low == high || is_under(all[low].parent, high)); }

  std::vector<Remark> tick() {
    std::vector<Remark> remarks;
    std::map<Entity, std::uint32_t> now;
    for (auto& [entity, one] : all) {
      for (std::size_t at = 0; one.counts && at < one.counts->size(); ++at) ++(*one.counts)[at].value;
      if (!one.heat) continue;
      now[entity] = *one.heat;
      if (!seen.contains(entity))
        remarks.insert(remarks.end(), {{entity, 'c', was_new}, {entity, 'a', 0}, {entity, '+', *one.heat}});
      else if (seen[entity] != *one.heat)
        remarks.emplace_back(entity, 'c', seen[entity]);
    }
    for (const auto& [entity, heat] : seen) {
      if (!now.contains(entity)) remarks.emplace_back(entity, '-', heat);
    }
    seen = now;
    std::ranges::sort(remarks);
    return remarks;
  }

  std::map<Entity, One> all;
  std::map<Entity, std::uint32_t> seen;
};

class Pair {
 public:
  explicit Pair(const support::Machine& machine) : machine_(&machine) { start(); }

  void step(std::uint32_t choice) {
    Random random(choice, 0, 0, 0);
    const std::uint32_t kind = random.below(16);
    const std::uint32_t value = random.below(3);
    if (naive_.all.empty() || kind < 2) {
      naive_.all[world().create(Heat{value})].heat = value;
      return;
    }
    const auto pick = [&] {
      return std::next(naive_.all.begin(), random.below(static_cast<std::uint32_t>(naive_.all.size())))
          ->first;
    };
    const Entity a = pick();
    const Entity b = pick();
    Naive::One& one = naive_.all[a];
    switch (kind) {
      case 2:
      case 3:
      case 4: return adopt(a, value == 0 ? Entity{} : b);
      case 5: world().destroy(a); return naive_.destroy(a);
      case 6: one.heat = value; return world().set(a, Heat{value});
      case 7: one.heat = {}; return value == 0 ? world().remove<Heat>(a) : world().disable<Heat>(a);
      case 8:
        one.counts = one.counts.value_or(std::vector<Count>());
        one.counts->push_back({value});
        return add_buffer<Count>(world(), a).push_back({value});
      case 9: one.counts = {}; return world().remove<HasBuffer<Count>>(a);
      case 10: return mirror(a, world().instantiate(a));
      case 11: return value == 0 ? destroy_cold() : tick();
      case 12: return rewind(a);
      case 13: return reload();
      default: return tick();
    }
  }

  void compare() {
    RC_ASSERT(world().count<>() == naive_.all.size());
    for (const auto& [entity, one] : naive_.all) {
      RC_ASSERT(world().alive(entity) && parent_of(world(), entity) == one.parent);
      RC_ASSERT(std::ranges::equal(children_of(world(), entity), one.children));
      RC_ASSERT(world().has<HasBuffer<Count>>(entity) == one.counts.has_value());
      if (one.counts) RC_ASSERT(std::ranges::equal(buffer_of<Count>(world(), entity), *one.counts));
    }
  }

  World& world() { return simulation_->world(); }

 private:
  void start() {
    Schedule schedule;
    schedule.add<on_changed>("changed").add<on_added>("added").add<on_both>("both").add<age>("age");
    simulation_ = std::make_unique<Simulation>(schedule, *machine_->executor, options_for(*machine_));
  }

  void adopt(Entity child, Entity parent) {
    if (naive_.is_under(parent, child)) {
      RC_ASSERT_THROWS_AS(set_parent(world(), child, parent), Misuse);
      return;
    }
    set_parent(world(), child, parent);
    naive_.set_parent(child, parent);
  }

  void mirror(Entity original, Entity copy) {
    const Naive::One one = naive_.all[original];
    RC_ASSERT(naive_.all.emplace(copy, Naive::One{{}, {}, one.heat, one.counts}).second);
    RC_ASSERT(children_of(world(), copy).size() == one.children.size());
    std::size_t next = 0;
    for (const Entity child : children_of(world(), copy)) {
      mirror(one.children[next++], child);
      naive_.set_parent(child, copy);
    }
  }

  void destroy_cold() {
    world().destroy_all<Without<Heat>>();
    for (const auto& [entity, one] : std::map(naive_.all)) {
      if (!one.heat) naive_.destroy(entity);
    }
  }

  void rewind(Entity victim) {
    Snapshot snapshot;
    snapshot.take(world());
    world().destroy(victim);
    simulation_->tick();
    snapshot.restore(world());
  }

  void reload() {
    const std::uint64_t hash = world().hash();
    World loaded;
    rebuild(file_format::decode(file_format::encode(capture(world())), "save", max_state_bytes), loaded,
            "save");
    Snapshot snapshot;
    snapshot.take(loaded);
    start();
    snapshot.restore(world());
    RC_ASSERT(world().hash() == hash);
  }

  void tick() {
    simulation_->tick();
    std::vector<Remark> remarks;
    for (const Remarked& one : simulation_->events().of<Remarked>())
      remarks.emplace_back(one.who, static_cast<char>(one.kind), one.value);
    std::ranges::sort(remarks);
    const bool alike = remarks == naive_.tick();
    RC_ASSERT(alike);
  }

  const support::Machine* machine_;
  std::unique_ptr<Simulation> simulation_;
  Naive naive_;
};

TEST(Relations, BehaveLikeMapsOnEveryMachineThroughRestoresAndLoads) {
  const std::vector<support::Machine> machines = support::machines();
  EXPECT_TRUE(rc::check([&] {
    const auto choices = *rc::gen::container<std::vector<std::uint32_t>>(
        rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint32_t>()));
    std::optional<std::uint64_t> hash;
    for (const support::Machine& machine : machines) {
      Pair pair(machine);
      for (const std::uint32_t choice : choices) {
        pair.step(choice);
        pair.compare();
      }
      RC_ASSERT(pair.world().hash() == hash.value_or(pair.world().hash()));
      hash = pair.world().hash();
    }
  }));
}

}  // namespace
}  // namespace muster::relations_model_test
