// The operations on EnTT at its best: room reserved, storages looked up once, the forms that take ranges, and
// an owning group only where one helps.
#include <cstring>
#include <vector>

#include <entt/entity/registry.hpp>
#include <entt/entity/snapshot.hpp>

#include "muster/core/time.hpp"

#include "bench/operations/store.hpp"

namespace bench::operations {
namespace {

/// These go through a buffer that is known to be large enough.
struct Writer {
  std::byte* next;

  template <class T>
  void operator()(const T& value) {
    std::memcpy(next, &value, sizeof value);
    next += sizeof value;
  }
};

struct Reader {
  const std::byte* next;

  template <class T>
  void operator()(T& value) {
    std::memcpy(&value, next, sizeof value);
    next += sizeof value;
  }
};

class EnttStore final : public EntityStore {
 public:
  explicit EnttStore(std::size_t entities) : handles_(entities) {}

  [[gnu::flatten]] void create_in_bulk() override {
    reserve();
    registry_.create(handles_.begin(), handles_.end());
    positions_.insert(handles_.begin(), handles_.end(), first_position);
    velocities_.insert(handles_.begin(), handles_.end(), first_velocity);
  }

  [[gnu::flatten]] void create_singly() override {
    reserve();
    for (std::size_t number = 0; number < handles_.size(); ++number) {
      const entt::entity entity = handles_[number] = registry_.create();
      positions_.emplace(entity, position_of(number));
      velocities_.emplace(entity, first_velocity);
    }
  }

  void choose(std::span<const std::uint32_t> numbers) override {
    for (const std::uint32_t number : numbers) chosen_.push_back(handles_[number]);
  }

  void prepare_to_iterate() override { registry_.group<Position, Velocity>(); }

  void add_cargo() override {
    registry_.insert(handles_.begin(), handles_.end(), first_cargo);
    constexpr std::size_t each =
        4 * sizeof(entt::entity) + sizeof(Position) + sizeof(Velocity) + sizeof(Cargo);
    archive_.resize((handles_.size() + 1) * each);
  }

  void scribble() override {
    for (Position& position : positions_) position = {};
  }

  [[gnu::flatten]] std::uint64_t get() override {
    std::uint64_t sum = 0;
    for (const entt::entity entity : chosen_) sum += sum_of_bits(positions_.get(entity));
    return sum;
  }

  [[gnu::flatten]] void iterate() override {
    registry_.group<Position, Velocity>().each([](Position& position, const Velocity& velocity) {
      position.x += velocity.x * muster::tick_seconds;
      position.y += velocity.y * muster::tick_seconds;
      position.z += velocity.z * muster::tick_seconds;
    });
  }

  [[gnu::flatten]] void save() override {
    Writer writer{archive_.data()};
    entt::snapshot{registry_}
        .get<entt::entity>(writer)
        .get<Position>(writer)
        .get<Velocity>(writer)
        .get<Cargo>(writer);
  }

  [[gnu::flatten]] void restore() override {
    for (const auto& [type, storage] : registry_.storage()) storage.clear();
    registry_.storage<entt::entity>().clear();
    Reader reader{archive_.data()};
    entt::snapshot_loader{registry_}
        .get<entt::entity>(reader)
        .get<Position>(reader)
        .get<Velocity>(reader)
        .get<Cargo>(reader);
  }

  std::uint64_t census() override {
    return registry_.storage<entt::entity>().free_list() + sum_of<Position>() + sum_of<Velocity>() +
           sum_of<Cargo>() + sum_of<Burning>();
  }

  [[gnu::flatten]] void destroy_singly() override {
    for (const entt::entity entity : chosen_) registry_.destroy(entity);
  }

  [[gnu::flatten]] void destroy_as_list() override { registry_.destroy(chosen_.begin(), chosen_.end()); }

  [[gnu::flatten]] void add_singly() override {
    auto& burning = registry_.storage<Burning>();
    for (const entt::entity entity : chosen_) burning.emplace(entity, first_burning);
  }

  [[gnu::flatten]] void remove_singly() override {
    auto& burning = registry_.storage<Burning>();
    for (const entt::entity entity : chosen_) burning.erase(entity);
  }

  [[gnu::flatten]] void add_to_all() override {
    registry_.insert(positions_.data(), positions_.data() + positions_.size(), first_burning);
  }

  [[gnu::flatten]] void remove_from_all() override { registry_.clear<Burning>(); }

 private:
  void reserve() {
    registry_.storage<entt::entity>().reserve(handles_.size());
    positions_.reserve(handles_.size());
    velocities_.reserve(handles_.size());
  }

  // Makes no storage, which destroying would then have to look into.
  template <class T>
  std::uint64_t sum_of() const {
    std::uint64_t sum = 0;
    registry_.view<T>().each([&](const T& value) { sum += sum_of_bits(value); });
    return sum;
  }

  entt::registry registry_;
  entt::storage_for_t<Position>& positions_ = registry_.storage<Position>();
  entt::storage_for_t<Velocity>& velocities_ = registry_.storage<Velocity>();
  std::vector<entt::entity> handles_;
  std::vector<entt::entity> chosen_;
  std::vector<std::byte> archive_;
};

}  // namespace

std::unique_ptr<EntityStore> entt_store(std::size_t entities) {
  return std::make_unique<EnttStore>(entities);
}

}  // namespace bench::operations
