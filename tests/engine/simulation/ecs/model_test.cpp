// Random operations, done both to a World and to a map that is plainly right.
#include <map>

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "engine/simulation/ecs/samples.hpp"

namespace muster::model_test {
namespace {

using namespace samples;

struct Row {
  std::optional<Count> count = {};
  std::optional<Mixed> mixed = {};
  std::optional<Packed> packed = {};
  std::optional<Marked> marked = {};
  bool prefab = false;
  std::optional<Heat> heat = {};  // these two are kept while they are disabled
  std::optional<Awake> awake = {};
  bool heat_disabled = false;
  bool awake_disabled = false;

  bool hot() const { return heat && !heat_disabled; }
  bool is_awake() const { return awake && !awake_disabled; }
  bool operator==(const Row&) const = default;
};

Mixed mixed_from(std::uint32_t number) {
  const auto real = static_cast<float>(number);
  return {~std::uint64_t{number},
          {real, -real},
          {'a', 'b', static_cast<char>(number)},
          number % 2 == 1,
          real / 2};
}

Packed packed_from(std::uint32_t number) { return {number, {{{1, 2}, {3, static_cast<float>(number)}}}}; }

void require(bool holds, const char* what) {
  if (!holds) RC_FAIL(what);
}

class Twins {
 public:
  void step(std::uint32_t choice) {
    const std::uint32_t number = choice / 24;
    const Entity target = handles_[number % handles_.size()];  // may be dead
    switch (choice % 24) {
      case 0: return expect_new(world_.create(), {});
      case 1:
        return expect_new(world_.create(mixed_from(number), Count{number}),
                          {Count{number}, mixed_from(number)});
      case 2:
        return expect_new(world_.create_prefab(Count{number}, packed_from(number)),
                          {Count{number}, {}, packed_from(number), {}, true});
      case 3: return create_many(number);
      case 4: return instantiate(target, number);
      case 5: return instantiate_many(target, number % 1500);
      case 6: world_.destroy(target); return forget(target);
      case 7: return destroy_many(number);
      case 8: return change(target, &Row::count, Count{number}, number);
      case 9: return change(target, &Row::mixed, mixed_from(number), number);
      case 10: return change(target, &Row::packed, packed_from(number), number);
      case 11: return change(target, &Row::marked, Marked{}, number);
      case 12: return write_through_a_query();
      case 13: return create_switched(number);
      case 14:
      case 15: return switch_many(number);
      case 16: return write_where_enabled();
      case 17: return by_query<>(number, [](const Row&) { return true; });
      case 18:
        return by_query<Count, Without<Marked>>(number,
                                                [](const Row& row) { return row.count && !row.marked; });
      case 19: return by_query<Heat>(number, [](const Row& row) { return row.hot(); });
      case 20: return by_query<Without<Heat>>(number, [](const Row& row) { return !row.hot(); });
      case 21:
      case 22:
        return by_query<With<Count, Awake>, Without<Heat>>(
            number, [](const Row& row) { return row.count && row.is_awake() && !row.hot(); });
      default: return compare_queries();
    }
  }

  void compare() const {
    for (const Entity entity : handles_) {
      const auto found = rows_.find(entity);
      require(world_.alive(entity) == (found != rows_.end()), "alive");
      const Row row{
          world_.find<Count>(entity),  world_.find<Mixed>(entity),       world_.find<Packed>(entity),
          world_.find<Marked>(entity), world_.has<Prefab>(entity),       world_.find<Heat>(entity),
          world_.find<Awake>(entity),  world_.is_disabled<Heat>(entity), world_.is_disabled<Awake>(entity)};
      Row expected = found != rows_.end() ? found->second : Row{};
      if (expected.heat_disabled) expected.heat.reset();
      if (expected.awake_disabled) expected.awake.reset();
      require(row == expected, "components");
    }
    compare_queries();
  }

  /// Brings out the values that disabled components have kept.
  void enable_everything() {
    for (auto& [entity, row] : rows_) {
      world_.enable<Heat>(entity);
      row.heat_disabled = false;
    }
  }

 private:
  Entity add(Row row) {
    Entity entity{unused_, 1};
    if (free_.empty()) {
      ++unused_;
    } else {
      entity = free_.back();
      free_.pop_back();
    }
    rows_[entity] = row;
    handles_.push_back(entity);
    return entity;
  }

  void expect_new(Entity made, Row row) { require(made == add(row), "the next handle"); }

  void forget(Entity entity) {
    if (rows_.erase(entity) > 0) free_.push_back({entity.index, entity.generation + 1});
  }

  Row copy_of(Entity original) const {
    Row row = rows_.at(original);
    row.prefab = false;
    return row;
  }

  void create_many(std::uint32_t number) {
    const std::uint32_t count = number % 4 == 0 ? number % 1100 : number % 5;
    world_.create_many(count, Count{number}, mixed_from(number), Marked{});
    for (std::uint32_t made = 0; made < count; ++made) add({Count{number}, mixed_from(number), {}, Marked{}});
  }

  void instantiate(Entity original, std::uint32_t number) {
    if (!rows_.contains(original)) return;
    Row row = copy_of(original);
    if (!row.count) return expect_new(world_.instantiate(original), row);
    row.count = Count{number};
    expect_new(world_.instantiate(original, Count{number}), row);
  }

  void instantiate_many(Entity original, std::uint32_t count) {
    if (!rows_.contains(original)) return;
    world_.instantiate_many(original, count, [](Ordinal ordinal, Count* value) {
      if (value != nullptr) value->value += static_cast<std::uint32_t>(ordinal);
    });
    for (std::uint32_t made = 0; made < count; ++made) {
      Row row = copy_of(original);
      if (row.count) row.count->value += made;
      add(row);
    }
  }

  // The stride wraps around, so the list has repeats, the dead, and runs from several archetypes.
  void destroy_many(std::uint32_t number) {
    std::vector<Entity> doomed(number % 1300);
    for (std::size_t next = 0; next < doomed.size(); ++next) {
      doomed[next] = handles_[(number + next * (1 + number % 7)) % handles_.size()];
    }
    world_.destroy(doomed);
    for (const Entity entity : doomed) forget(entity);
  }

  template <class T>
  void change(Entity entity, std::optional<T> Row::*member, T value, std::uint32_t number) {
    const bool remove = number / 8 % 3 == 0;
    remove ? world_.remove<T>(entity) : world_.set(entity, value);
    if (rows_.contains(entity)) rows_[entity].*member = remove ? std::nullopt : std::optional(value);
  }

  void write_through_a_query() {
    world_.each([](Count& count, Packed* packed, Without<Marked>) {
      count.value += 3;
      if (packed != nullptr) packed->first ^= count.value;
    });
    for (auto& [entity, row] : rows_) {
      if (row.prefab || !row.count || row.marked) continue;
      row.count->value += 3;
      if (row.packed) row.packed->first ^= row.count->value;
    }
  }

  void create_switched(std::uint32_t number) {
    const std::uint32_t count = number % 3 == 0 ? number % 2300 : number % 9;
    world_.create_many(count, Count{number}, Heat{number}, Awake{});
    for (std::uint32_t made = 0; made < count; ++made)
      add({.count = Count{number}, .heat = Heat{number}, .awake = Awake{}});
  }

  // Among the newest handles: long runs, and scattered rows.
  void switch_many(std::uint32_t number) {
    const std::size_t stride = 1 + number / 7 % 3;
    for (std::size_t done = 0; done < number / 21 % 1200; ++done)
      switch_one(handles_[handles_.size() - 1 - done * stride % handles_.size()],
                 number + static_cast<std::uint32_t>(done) * 7);
  }

  void switch_one(Entity entity, std::uint32_t number) {
    Row dead;
    Row& row = rows_.contains(entity) ? rows_[entity] : dead;
    switch (number % 7) {
      case 0: world_.set(entity, Heat{number}); return heat_up(row, number);
      case 1: world_.remove<Heat>(entity); return cool_down(row);
      case 2:
        world_.enable<Heat>(entity);
        row.heat_disabled = false;
        return;
      case 3:
        world_.enable<Awake>(entity);
        row.awake_disabled = false;
        return;
      case 4:
        world_.disable<Awake>(entity);
        row.awake_disabled = row.awake.has_value();
        return;
      default:
        world_.disable<Heat>(entity);
        row.heat_disabled = row.heat.has_value();
        return;
    }
  }

  static void heat_up(Row& row, std::uint32_t degrees) {
    row.heat = Heat{degrees};
    row.heat_disabled = false;
  }

  static void cool_down(Row& row) {
    row.heat.reset();
    row.heat_disabled = false;
  }

  template <class... Filter>
  void by_query(std::uint32_t number, FunctionRef<bool(const Row&)> fits) {
    // The model does not know the order of iteration, in which handles are released.
    std::vector<Entity> fitting;
    std::size_t expected = 0;
    world_.each([&](Entity entity) {
      if (fits(rows_.at(entity))) fitting.push_back(entity);
    });
    for (const auto& [entity, row] : rows_) expected += !row.prefab && fits(row) ? 1 : 0;
    require(fitting.size() == expected && world_.count<Filter...>() == expected, "count of a filter");

    const auto each = [&](FunctionRef<void(Row&)> alter) {
      for (const Entity entity : fitting) alter(rows_.at(entity));
    };
    switch (number % 10) {
      case 0:
        world_.destroy_all<Filter...>();
        for (const Entity entity : fitting) forget(entity);
        return;
      case 1: world_.set_all<Filter...>(Marked{}); return each([](Row& row) { row.marked = Marked{}; });
      case 2: world_.remove_all<Marked, Filter...>(); return each([](Row& row) { row.marked.reset(); });
      case 3:
        world_.set_all<Filter...>(mixed_from(number));
        return each([&](Row& row) { row.mixed = mixed_from(number); });
      case 4: world_.remove_all<Mixed, Filter...>(); return each([](Row& row) { row.mixed.reset(); });
      case 5: world_.set_all<Filter...>(Heat{number}); return each([&](Row& row) { heat_up(row, number); });
      case 6: world_.remove_all<Heat, Filter...>(); return each([](Row& row) { cool_down(row); });
      case 7: world_.enable_all<Heat, Filter...>(); return each([](Row& row) { row.heat_disabled = false; });
      case 8:
        world_.disable_all<Heat, Filter...>();
        return each([](Row& row) { row.heat_disabled = row.heat.has_value(); });
      default:
        world_.disable_all<Awake, Filter...>();
        return each([](Row& row) { row.awake_disabled = row.awake.has_value(); });
    }
  }

  void write_where_enabled() {
    world_.each([](Count& count, Heat* heat, With<Awake>) {
      if (heat != nullptr) heat->degrees += ++count.value;
    });
    for (auto& [entity, row] : rows_) {
      if (!row.prefab && row.count && row.is_awake() && row.hot()) row.heat->degrees += ++row.count->value;
    }
  }

  void compare_switched_queries() const {
    std::vector<Entity> expected;
    for (const auto& [entity, row] : rows_) {
      if (!row.prefab && row.hot() && !row.is_awake()) expected.push_back(entity);
    }
    std::vector<Entity> visited;
    world_.each([&](Entity entity, Ordinal ordinal, Heat heat, Without<Awake>) {
      require(rows_.at(entity).heat == heat, "an enabled component");
      require(ordinal == visited.size(), "the ordinal among the enabled");
      visited.push_back(entity);
    });
    for (std::size_t place = 0; place <= visited.size(); place += 1 + visited.size() / 8) {
      require(world_.nth<Heat, Without<Awake>>(place) == (place < visited.size() ? visited[place] : Entity{}),
              "nth among the enabled");
    }
    std::ranges::sort(visited);
    require(visited == expected, "the enabled entities that fit");
  }

  void compare_queries() const {
    compare_switched_queries();
    std::vector<Entity> expected;
    std::size_t marked = 0;
    std::size_t prefabs = 0;
    for (const auto& [entity, row] : rows_) {
      if (!row.prefab && row.count && !row.packed) expected.push_back(entity);
      marked += !row.prefab && row.marked ? 1 : 0;
      prefabs += row.prefab ? 1 : 0;
    }
    require(world_.count<With<Marked>>() == marked, "count of a tag");
    require(world_.count<With<Prefab>>() == prefabs, "count of prefabs");
    require(world_.count<>() == rows_.size() - prefabs, "count of all");

    std::vector<Entity> visited;
    world_.each([&](Entity entity, Ordinal ordinal, const Count& count, const Mixed* mixed, Without<Packed>) {
      const Row& row = rows_.at(entity);
      require(row.count == count, "a required component");
      require(mixed != nullptr ? row.mixed == *mixed : !row.mixed, "an optional component");
      require(ordinal == visited.size(), "the ordinal");
      visited.push_back(entity);
    });
    const std::size_t middle = visited.size() / 2;
    require(world_.nth<Count, Without<Packed>>(middle) == (visited.empty() ? Entity{} : visited[middle]),
            "nth");
    require(!world_.nth<Count, Without<Packed>>(visited.size()), "nth past the end");
    std::ranges::sort(visited);
    require(visited == expected, "the entities that fit");
  }

  World world_;
  std::map<Entity, Row> rows_;
  std::vector<Entity> handles_{Entity{}};  // all that were ever given out
  std::vector<Entity> free_;
  std::uint32_t unused_ = 0;
};

TEST(World, BehavesLikeAMapUnderRandomOperations) {
  EXPECT_TRUE(rc::check([] {
    const auto choice = rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint32_t>());
    Twins twins;
    for (const std::uint32_t one : *rc::gen::container<std::vector<std::uint32_t>>(choice)) twins.step(one);
    twins.compare();
    twins.enable_everything();
    twins.compare();
  }));
}

}  // namespace
}  // namespace muster::model_test
