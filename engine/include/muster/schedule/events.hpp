// Events: how a simulation tells views and callbacks what happened. Nothing flows back.
#pragma once

#include <deque>

#include "muster/schedule/detail/call.hpp"

#define MUSTER_EVENT(Type, ...) MUSTER_DETAIL_DESCRIBE(Type, event, check_plain, __VA_ARGS__)

namespace muster {

template <class T>
concept Event = detail::role_of<T>
== detail::Role::event;

/// A system parameter that emits events.
template <Event T>
class Events {
 public:
  explicit Events(detail::ByteBuffer& buffer) : buffer_(&buffer) {}

  void emit(const T& event) const { buffer_->append(event); }

 private:
  detail::ByteBuffer* buffer_;
};

namespace detail {

/// One tick's messages or events, merged, with a buffer for each type.
class Channels {
 public:
  const ByteBuffer* find(TypeId type) const {
    for (const Channel& channel : channels_) {
      if (channel.type == type) return &channel.buffer;
    }
    return nullptr;
  }

  /// Adds the buffer if there is none. It keeps its address.
  ByteBuffer& open(TypeId type) {
    for (Channel& channel : channels_) {
      if (channel.type == type) return channel.buffer;
    }
    return channels_.emplace_back(Channel{{}, type}).buffer;
  }

  void clear() {
    for (Channel& channel : channels_) channel.buffer.clear();
  }

 private:
  struct Channel {
    ByteBuffer buffer;
    TypeId type;
  };

  std::deque<Channel> channels_;
};

template <class T>
struct Binding<Events<T>> : OutputBinding<Events<T>, type_id<T>> {
  using OutputBinding<Events<T>, type_id<T>>::OutputBinding;
  static constexpr std::array terms{Term{Use::event, true, type_id<T>, type_name<T>, sizeof(T)}};
};

}  // namespace detail

/// The events of the last tick. It and what it returns are good until the next tick starts.
class EventLog {
 public:
  explicit EventLog(const detail::Channels& channels) : channels_(&channels) {}

  /// Ordered by emitting system, and then by entity.
  template <Event T>
  std::span<const T> of() const {
    const detail::ByteBuffer* buffer = channels_->find(type_id<T>);
    if (buffer == nullptr) return {};
    return {reinterpret_cast<const T*>(buffer->data()), buffer->size() / sizeof(T)};
  }

 private:
  const detail::Channels* channels_;
};

}  // namespace muster
