// What a system's generated loop is given.
#pragma once

#include <bit>

#include "muster/core/simd.hpp"
#include "muster/ecs/world.hpp"

namespace muster::detail {

/// The messages of one row. They start where those of the row before end.
struct Delivery {
  std::uint32_t row;
  std::uint32_t end;
};

/// One system's work on one range of rows. A system that runs once a tick has no archetype.
struct Call : Rows {
  std::uint32_t chunk_index = 0;  // in its archetype
  World* world = nullptr;
  Clock clock;
  float seconds = 0;         // from one run of the system to the next
  std::uint64_t stream = 0;  // for randomness: the hash of the system's name
  Executor* executor = nullptr;
  Simd simd = Simd::scalar;

  // What the system puts out, with one buffer for each of these terms.
  std::span<const Term> outputs;
  ByteBuffer* buffers = nullptr;

  // For a system with an inbox: this range's deliveries by ascending row, and their messages in the same
  // order.
  std::span<const Delivery> deliveries;
  const std::byte* messages = nullptr;

  mutable void* held_letters = nullptr;  // set by the loop of a system that has HeldLetters

  // For naming the entity of an exception. A loop that does not set it notes the entity itself.
  mutable std::size_t row_at_work = SIZE_MAX;

  ByteBuffer& buffer(TypeId type) const {
    std::size_t output = 0;
    while (outputs[output].type != type) ++output;
    return buffers[output];
  }
};

/// Calls `visit(number)` for each bit that is set, in order.
template <class Visit>
MUSTER_INLINE inline void for_each_set_bit(std::span<const std::uint64_t> words, Visit visit) {
  for (std::size_t word = 0; word < words.size(); ++word) {
    for (std::uint64_t left = words[word]; left != 0; left &= left - 1)
      visit(64 * word + std::countr_zero(left));
  }
}

/// A bit for each of 64 bytes, which are 0 or 1.
inline std::uint64_t bits_of_flags(const std::uint8_t* flags) {
  const auto word = [flags](std::size_t number) {
    const auto* bytes = reinterpret_cast<const std::byte*>(flags + 8 * number);
    return take<std::uint64_t>(bytes);
  };
  std::uint64_t bits = 0;
  for (std::size_t number = 0; number < 8; ++number) bits |= word(number);
  if (bits == 0) return 0;
  bits = 0;
  constexpr std::uint64_t gather = 0x0102040810204080;  // takes the lowest bit of each byte to the top byte
  for (std::size_t number = 0; number < 8; ++number) bits |= word(number) * gather >> 56U << 8 * number;
  return bits;
}

/// A base for an argument that can keep the system from being called for its row.
struct RowFilter {
  bool admitted;
};

template <class Argument>
MUSTER_INLINE constexpr bool admits([[maybe_unused]] const Argument& argument) {
  if constexpr (std::is_base_of_v<RowFilter, Argument>) {
    return argument.admitted;
  } else {
    return true;
  }
}

/// Runs before a system does. `call` has no rows yet.
template <class Parameter>
void prepare_parameter(const Call& call) {
  Binding<Parameter>::prepare(*call.world);
  if constexpr (requires { Binding<Parameter>::observe(call); }) Binding<Parameter>::observe(call);
}

/// For a parameter that is a handle to the range's buffer for `Type`.
template <class Handle, TypeId Type>
struct OutputBinding : BasicBinding {
  static constexpr bool independent = false;

  explicit OutputBinding(const Call& call) : handle(call.buffer(Type)) {}
  Handle load(std::size_t /*row*/) const { return handle; }

  Handle handle;
};

}  // namespace muster::detail
