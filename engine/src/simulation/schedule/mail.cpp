#include "simulation/schedule/mail.hpp"

#include <numeric>

namespace muster::detail {
namespace {

// A stable counting sort. `starts` comes in as zeros, two more than there are keys, and leaves with where
// each key's deliveries start.
template <class Key>
void sort_by(Key key, std::span<const Delivery> from, std::span<Delivery> to,
             std::span<std::uint32_t> starts) {
  for (const Delivery& delivery : from) ++starts[key(delivery) + 2];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  for (const Delivery& delivery : from) to[starts[key(delivery) + 1]++] = delivery;
}

}  // namespace

void Mail::sort(const ByteBuffer& sent, std::size_t record_size, const EntityTable& entities,
                std::span<const std::uint32_t> first_ranges, std::size_t ranges) {
  // With room for a message a row from the start, the tick in which a fight begins allocates nothing.
  message_size_ = record_size - sizeof(Entity);
  deliveries_.clear();
  messages_.clear();
  deliveries_.reserve(ranges * chunk_rows);
  by_row_.reserve(ranges * chunk_rows);
  messages_.reserve(ranges * chunk_rows * message_size_);
  starts_.assign(ranges + 2, 0);

  const auto count = static_cast<std::uint32_t>(sent.size() / record_size);
  for (std::uint32_t message = 0; message < count; ++message) {
    const std::byte* record = sent.data() + message * record_size;
    const Location receiver = entities.locate(take<Entity>(record));
    if (receiver.archetype == EntityTable::nowhere || first_ranges[receiver.archetype] == no_range) continue;
    deliveries_.push_back({first_ranges[receiver.archetype] * chunk_rows + receiver.row, message});
  }
  if (deliveries_.empty()) return;

  by_row_.resize(deliveries_.size());
  std::array<std::uint32_t, chunk_rows + 2> row_starts{};
  sort_by([](Delivery delivery) { return delivery.place % chunk_rows; }, deliveries_, by_row_, row_starts);
  sort_by([](Delivery delivery) { return delivery.place / chunk_rows; }, by_row_, deliveries_, starts_);

  std::byte* next = messages_.extend(deliveries_.size() * message_size_);
  for (const Delivery& delivery : deliveries_) {
    std::memcpy(next, sent.data() + delivery.message * record_size + sizeof(Entity), message_size_);
    next += message_size_;
  }
}

void Mail::deliver(std::size_t range, Call& call) const {
  call.deliveries = std::span(deliveries_).subspan(starts_[range], starts_[range + 1] - starts_[range]);
  call.messages = messages_.data() + starts_[range] * message_size_;
}

}  // namespace muster::detail
