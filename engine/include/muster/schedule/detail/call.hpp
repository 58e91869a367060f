// What a system's generated loop is given.
#pragma once

#include "muster/core/simd.hpp"
#include "muster/ecs/world.hpp"

namespace muster::detail {

/// One message on its way into a system. Deliveries are sorted by `place`.
struct Delivery {
  std::uint32_t place;    // the receiver: its range's number, times the rows in a chunk, plus its row
  std::uint32_t message;  // its position among the messages sent
};

/// One system's work on one range of rows. A system that runs once a tick has no archetype.
struct Call : Rows {
  World* world = nullptr;
  Clock clock;
  std::uint32_t period = 1;  // the ticks from one run of the system to the next
  std::uint64_t stream = 0;  // for randomness: the hash of the system's name
  Executor* executor = nullptr;
  Simd simd = Simd::scalar;

  // What the system puts out, with one buffer for each of these terms.
  std::span<const Term> outputs;
  ByteBuffer* buffers = nullptr;

  // For a system with an inbox: this range's deliveries, and their messages in the same order.
  std::span<const Delivery> deliveries;
  const std::byte* messages = nullptr;

  // For naming the entity of an exception. A loop that does not set it notes the entity itself.
  mutable std::size_t row_at_work = SIZE_MAX;

  ByteBuffer& buffer(TypeId type) const {
    std::size_t output = 0;
    while (outputs[output].type != type) ++output;
    return buffers[output];
  }
};

/// A base for an argument that can keep the system from being called for its row.
struct RowFilter {
  bool admitted;
};

template <class Argument>
[[gnu::always_inline]] constexpr bool admits([[maybe_unused]] const Argument& argument) {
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
