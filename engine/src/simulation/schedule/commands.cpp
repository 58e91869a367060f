#include "muster/schedule/commands.hpp"

namespace muster::detail {
namespace {

class ChangeReader {
 public:
  explicit ChangeReader(std::span<const std::byte> changes)
      : next_(changes.data()), end_(next_ + changes.size()) {}

  bool done() const { return next_ == end_; }
  bool at(Change::Kind kind) const { return !done() && peek().kind == kind; }
  const std::byte* values() const { return next_ + sizeof(Change); }
  void skip() { next_ = values() + peek().size; }

  Change peek() const {
    const std::byte* copy = next_;
    return take<Change>(copy);
  }

 private:
  const std::byte* next_;
  const std::byte* end_;
};

void instantiate_run(World& world, ChangeReader& reader) {
  const Entity prefab = reader.peek().entity;
  ChangeReader run = reader;
  std::uint32_t count = 0;
  // A batch would give descendants other handles than they get one by one.
  const std::uint32_t most = children_of(world, prefab).empty() ? UINT32_MAX : 1;
  for (; count < most && reader.at(Change::Kind::instantiate) && reader.peek().entity == prefab;
       reader.skip())
    ++count;
  if (!prefab) misuse({"the prefab's handle was never set; keep the one that create_prefab returns"});
  if (!world.alive(prefab)) return;

  const Location first = world.make_copies(prefab, count, {});
  for (std::uint32_t copy = 0; copy < count; ++copy, run.skip()) {
    run.peek().apply(world, world.storage().entity_at({first.archetype, first.row + copy}), run.values());
  }
}

}  // namespace

void apply_changes(World& world, std::span<const std::span<const std::byte>> parts, Executor& executor,
                   std::vector<Entity>& doomed) {
  constexpr std::size_t most_doomed = 4096;
  doomed.reserve(most_doomed);
  doomed.clear();
  const auto destroy_doomed = [&] {
    doomed.size() == 1 ? world.destroy(doomed.front()) : world.destroy(doomed, executor);
    doomed.clear();
  };
  for (const std::span<const std::byte> part : parts) {
    for (ChangeReader reader(part); !reader.done();) {
      const Change change = reader.peek();
      if (!doomed.empty() && (change.kind != Change::Kind::destroy || doomed.size() == most_doomed))
        destroy_doomed();
      if (change.kind == Change::Kind::instantiate) {
        instantiate_run(world, reader);
        continue;
      }
      change.kind == Change::Kind::destroy ? doomed.push_back(change.entity)
                                           : change.apply(world, change.entity, reader.values());
      reader.skip();
    }
  }
  if (!doomed.empty()) destroy_doomed();
}

}  // namespace muster::detail
