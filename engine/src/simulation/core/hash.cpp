#include "muster/core/hash.hpp"

#include <xxhash.h>

namespace muster {

Hasher::Hasher() : state_(XXH3_createState(), [](XXH3_state_t* state) { XXH3_freeState(state); }) {
  if (!state_) throw std::bad_alloc();
  XXH3_64bits_reset(state_.get());
}

void Hasher::add_bytes(const void* bytes, std::size_t size) { XXH3_64bits_update(state_.get(), bytes, size); }

std::uint64_t Hasher::digest() const { return XXH3_64bits_digest(state_.get()); }

std::uint64_t hash_bytes(const void* bytes, std::size_t size) { return XXH3_64bits(bytes, size); }

}  // namespace muster
