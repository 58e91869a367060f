#include "simulation/schedule/outputs.hpp"

#include "muster/schedule/commands.hpp"

namespace muster::detail {

Outputs::Outputs(std::span<const Term> terms) {
  for (const Term& term : terms) {
    if (term.record_size > 0 && term.writes) terms_.push_back(term);
  }
}

// With room for a record a row from the start, a system that puts out no more than that never allocates. Of
// many threads, none is expected to do more than four shares.
void Outputs::reset(std::size_t ranges, std::size_t rows, std::size_t workers, Channels& channels) {
  constexpr std::size_t most_shares = 4;
  stretches_.assign(ranges * terms_.size(), {});
  parts_.reserve(ranges);
  offsets_.reserve(ranges);
  buffers_.resize(std::max(buffers_.size(), workers * terms_.size()));
  for (ByteBuffer& buffer : buffers_) buffer.clear();
  for (std::size_t output = 0; output < terms_.size(); ++output) {
    const Term& term = terms_[output];
    const std::size_t room = std::min(term.record_size, cache_line) * rows;
    for (std::size_t worker = 0; worker < workers; ++worker)
      buffers_[worker * terms_.size() + output].reserve(room / std::max(workers, most_shares) * most_shares);
    if (term.use == Use::commands) continue;
    Channel& channel = channels.open(term.type);
    term.use == Use::event ? channel.events.reserve(room) : channel.messages.reserve(ranges);
  }
}

void Outputs::open(std::size_t range, std::size_t worker, Call& call) {
  call.outputs = terms_;
  call.buffers = &buffers_[worker * terms_.size()];
  for (std::size_t output = 0; output < terms_.size(); ++output)
    stretches_[range * terms_.size() + output] = {&call.buffers[output], call.buffers[output].size()};
}

void Outputs::close(std::size_t range) {
  for (Stretch& stretch : std::span(stretches_).subspan(range * terms_.size(), terms_.size()))
    stretch.size = stretch.buffer->size() - stretch.first;
}

void Outputs::merge(World& world, Channels& channels, Executor& executor) {
  for (std::size_t output = 0; output < terms_.size(); ++output) {
    const Term& term = terms_[output];
    parts_.clear();
    auto& parts = term.use == Use::message ? channels.open(term.type).messages : parts_;
    for (std::size_t next = output; next < stretches_.size(); next += terms_.size()) {
      if (stretches_[next].size > 0) parts.push_back(stretches_[next].bytes());
    }
    if (term.use == Use::commands) apply_changes(world, parts, executor, doomed_);
    if (term.use == Use::event) merge_events(channels.open(term.type).events, executor);
  }
}

void Outputs::merge_events(ByteBuffer& events, Executor& executor) {
  constexpr std::size_t worth_threads = 65536;
  std::size_t total = 0;
  offsets_.clear();
  for (const std::span<const std::byte> part : parts_)
    offsets_.push_back(std::exchange(total, total + part.size()));
  std::byte* first = events.extend(total);
  InlineExecutor here;
  (total < worth_threads ? here : executor).run(parts_.size(), [&](std::size_t part) {
    std::ranges::copy(parts_[part], first + offsets_[part]);
  });
}

}  // namespace muster::detail
