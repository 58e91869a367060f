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

void destroy_run(World& world, ChangeReader& reader) {
  const Entity first = reader.peek().entity;
  reader.skip();
  if (!reader.at(Change::Kind::destroy)) return world.destroy(first);

  std::array<Entity, 64> batch{first};
  std::size_t count = 1;
  for (; count < batch.size() && reader.at(Change::Kind::destroy); reader.skip()) {
    batch[count++] = reader.peek().entity;
  }
  world.destroy({batch.data(), count});
}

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

void apply_changes(World& world, std::span<const std::byte> changes) {
  for (ChangeReader reader(changes); !reader.done();) {
    const Change change = reader.peek();
    switch (change.kind) {
      case Change::Kind::destroy: destroy_run(world, reader); break;
      case Change::Kind::instantiate: instantiate_run(world, reader); break;
      case Change::Kind::other:
        change.apply(world, change.entity, reader.values());
        reader.skip();
        break;
    }
  }
}

}  // namespace muster::detail
