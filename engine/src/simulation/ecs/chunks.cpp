#include "muster/ecs/detail/archetype.hpp"

namespace muster::detail {
namespace {

// So that an archetype which has shrunk to a few chunks holds no slab.
constexpr std::size_t always_loose = 4;

// Larger chunks would leave too much of a slab unused.
constexpr std::size_t least_chunks_a_slab = 8;

}  // namespace

Slab SlabPool::take() {
  if (count_ > 0) return std::move(spare_[--count_]);
  Slab slab = std::make_unique<Pages>(huge_page);
  forbid_access(slab->data(), huge_page);
  return slab;
}

void SlabPool::give_back(Slab slab) {
  forbid_access(slab->data(), huge_page);
  if (count_ < spare_.size()) spare_[count_++] = std::move(slab);
}

void Chunks::push(std::size_t expected) {
  if (starts_.size() == starts_.capacity()) starts_.reserve(std::max(expected, 2 * starts_.size()));
  const bool large = size() >= always_loose && chunks_a_slab() >= least_chunks_a_slab &&
                     expected * chunk_bytes_ >= huge_page / 2;
  if (slabs_.empty() && !large) {
    loose_.push_back(allocate_aligned(chunk_bytes_));
    starts_.push_back(loose_.back().get());
    return;
  }
  const std::size_t place = (size() - loose_.size()) % chunks_a_slab();
  if (place == 0) slabs_.push_back(pool_->take());
  starts_.push_back(slabs_.back()->data() + place * stride());
  allow_access(starts_.back(), chunk_bytes_);
}

void Chunks::pop() {
  const std::byte* last = starts_.back();
  starts_.pop_back();
  if (slabs_.empty()) {
    loose_.pop_back();
  } else if (last == slabs_.back()->data()) {
    pool_->give_back(std::move(slabs_.back()));
    slabs_.pop_back();
  } else {
    forbid_access(last, chunk_bytes_);
  }
}

void Chunks::drain(FunctionRef<void(std::uint32_t)> visit) {
  std::uint32_t index = 0;
  for (; index < loose_.size(); ++index) visit(index);
  for (Slab& slab : slabs_) {
    for (const std::size_t end = std::min(index + chunks_a_slab(), size()); index < end; ++index)
      visit(index);
    pool_->give_back(std::move(slab));
  }
  starts_.clear();
  loose_.clear();
  slabs_.clear();
}

}  // namespace muster::detail
