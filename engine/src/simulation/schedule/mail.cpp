#include "simulation/schedule/mail.hpp"

#include "simulation/ecs/value_size.hpp"

namespace muster::detail {
namespace {

constexpr std::size_t smallest_batch = 4096;
constexpr std::size_t most_batches = 64;

}  // namespace

void Mail::sort(Executor& executor, std::span<const std::span<const std::byte>> sent, std::size_t record_size,
                const EntityTable& entities, std::span<const std::uint32_t> first_ranges,
                std::size_t ranges) {
  sent_ = sent;
  message_size_ = record_size - sizeof(Entity);
  ranges_ = ranges;
  part_starts_.reserve(std::max(sent.size(), ranges) + 1);
  part_starts_.assign(1, 0);
  for (const std::span<const std::byte> part : sent)
    part_starts_.push_back(part_starts_.back() + part.size() / record_size);
  const std::size_t count = part_starts_.back();
  batches_ = std::min((count + smallest_batch - 1) / smallest_batch, most_batches);

  // With room for a message a row from the start, the tick in which a fight begins allocates nothing.
  const std::size_t room = std::max(count, std::min(ranges * chunk_rows, entities.living()));
  places_.reserve(room);
  rows_.reserve(room);
  messages_.reserve(room * message_size_);
  overflow_.reserve(room * message_size_);
  starts_.reserve(std::min(room / smallest_batch + 1, most_batches) * (ranges + 2));
  executor.run(batches_, [&](std::size_t batch) { sort_batch(batch, entities, first_ranges); });
}

/// Calls `visit(number, end, record)` for messages that lie together, with the record of the first.
template <class Visit>
void Mail::for_each_stretch(std::size_t first, std::size_t end, Visit visit) const {
  for (auto part = std::ranges::upper_bound(part_starts_, first) - part_starts_.begin() - 1; first < end;
       ++part) {
    const std::size_t stop = std::min(end, part_starts_[part + 1]);
    visit(first, stop, sent_[part].data() + (first - part_starts_[part]) * (sizeof(Entity) + message_size_));
    first = stop;
  }
}

// A stable counting sort. Messages that nobody will read go to one more range, after the last.
void Mail::sort_batch(std::size_t batch, const EntityTable& entities,
                      std::span<const std::uint32_t> first_ranges) {
  const std::size_t first = part_starts_.back() * batch / batches_;
  const std::size_t end = part_starts_.back() * (batch + 1) / batches_;
  const auto unread = static_cast<std::uint32_t>(ranges_ * chunk_rows);
  std::uint32_t* places = places_.data();
  std::uint32_t* starts = starts_of(batch);
  std::uint32_t* next = starts + 1;
  std::fill_n(next, ranges_ + 1, 0);
  for_each_stretch(first, end, [&](std::size_t number, std::size_t stop, const std::byte* record) {
    const std::size_t record_size = sizeof(Entity) + message_size_;
    const auto receiver_in = [](const std::byte* copy) { return take<Entity>(copy); };
    constexpr std::size_t ahead = 48;
    for (std::size_t soon = 0; soon < std::min(ahead, stop - number); ++soon)
      entities.prefetch(receiver_in(record + soon * record_size));
    for (; number < stop; ++number, record += record_size) {
      if (number + ahead < stop) entities.prefetch(receiver_in(record + ahead * record_size));
      const Location at = entities.locate(receiver_in(record));
      const std::uint32_t range =
          at.archetype != EntityTable::nowhere ? first_ranges[at.archetype] : no_range;
      places[number] = range != no_range ? range * chunk_rows + at.row : unread;
      ++next[places[number] / chunk_rows];
    }
  });

  auto total = starts[0] = static_cast<std::uint32_t>(first);
  for (std::size_t range = 0; range <= ranges_; ++range) total += std::exchange(next[range], total);

  for_each_stretch(first, end, [&](std::size_t number, std::size_t stop, const std::byte* record) {
    with_size(message_size_, [=, rows = rows_.data(), messages = messages_.data()](auto size) mutable {
      for (; number < stop; ++number, record += sizeof(Entity) + size) {
        const std::uint32_t place = places[number];
        const std::size_t to = next[place / chunk_rows]++;
        rows[to] = place % chunk_rows;
        std::memcpy(messages + to * size, record + sizeof(Entity), size);
      }
    });
  });
}

bool Mail::deliver(std::size_t range, Tray& tray, Call& call) const {
  struct Part {
    std::uint32_t first;
    std::uint32_t end;
  };
  std::array<Part, most_batches + 1> found;
  std::size_t parts = 0;
  std::size_t earlier = 0;  // messages for the ranges before this one
  for (std::size_t batch = 0; batch < batches_; ++batch) {
    const std::uint32_t* starts = starts_of(batch);
    found[parts] = {starts[range], starts[range + 1]};
    parts += starts[range] != starts[range + 1] ? 1 : 0;
    earlier += starts[range] - starts[0];
  }
  if (parts == 0) return false;

  const std::uint16_t* rows = rows_.data();
  std::array<std::uint32_t, chunk_rows> next{};
  std::array<std::uint64_t, chunk_rows / 64> receives{};
  for (const Part part : std::span(found).first(parts)) {
    for (const std::size_t row : std::span(rows + part.first, rows + part.end)) {
      ++next[row];
      receives[row / 64] |= std::uint64_t{1} << row % 64;
    }
  }
  std::size_t receivers = 0;
  std::uint32_t total = 0;
  for_each_set_bit(receives, [&](std::size_t row) {
    total += std::exchange(next[row], total);
    tray.deliveries[receivers++] = {static_cast<std::uint32_t>(row), total};
  });

  std::byte* sorted = total * message_size_ <= tray.messages.size() ? tray.messages.data()
                                                                    : &overflow_[earlier * message_size_];
  with_size(message_size_, [&, messages = messages_.data()](auto size) {
    for (const Part part : std::span(found).first(parts)) {
      for (std::size_t from = part.first; from < part.end; ++from)
        std::memcpy(sorted + next[rows[from]]++ * size, messages + from * size, size);
    }
  });
  call.deliveries = {tray.deliveries.data(), receivers};
  call.messages = sorted;
  return true;
}

}  // namespace muster::detail
