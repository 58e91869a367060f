// What a system sends. Messages go to other entities, within a tick. Events go to views, and nothing flows
// back.
#pragma once

#include <deque>

#include "muster/schedule/detail/call.hpp"

/// Declares a message. It is gone when the tick ends, so a schedule must have its readers after its
/// senders.
#define MUSTER_MESSAGE(Type, ...) MUSTER_DETAIL_DESCRIBE(Type, message, check_plain, __VA_ARGS__)

/// Declares an event, which systems emit and views read after the tick.
#define MUSTER_EVENT(Type, ...) MUSTER_DETAIL_DESCRIBE(Type, event, check_plain, __VA_ARGS__)

namespace muster {

/// A type that is declared with MUSTER_MESSAGE.
template <class T>
concept Message = detail::role_of<T>
== detail::Role::message;

/// A system parameter that sends messages.
template <Message T>
class Outbox {
 public:
  explicit Outbox(detail::ByteBuffer& buffer) : buffer_(&buffer) {}

  /// A message to an entity that is not alive when it would be read is dropped.
  void send(Entity to, const T& message) const { buffer_->append(to, message); }

 private:
  detail::ByteBuffer* buffer_;
};

/// A system parameter: the entity's messages, ordered by sending system and then by sender. A system that
/// takes it runs only for the entities that have some.
template <Message T>
class Inbox : public std::span<const T> {
 public:
  using std::span<const T>::span;
};

/// A type that is declared with MUSTER_EVENT.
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

template <class T>
struct Binding<Outbox<T>> : OutputBinding<Outbox<T>, type_id<T>> {
  using OutputBinding<Outbox<T>, type_id<T>>::OutputBinding;
  static constexpr std::array terms{
      Term{Use::message, true, type_id<T>, type_name<T>, sizeof(Entity) + sizeof(T)}};
};

template <class T>
struct Binding<Inbox<T>> : BasicBinding {
  static constexpr bool independent = false;
  static constexpr std::array terms{
      Term{Use::message, false, type_id<T>, type_name<T>, sizeof(Entity) + sizeof(T)}};

  explicit Binding(const Call& call)
      : deliveries(call.deliveries), messages(reinterpret_cast<const T*>(call.messages)) {}

  // Rows come in the order of the deliveries, so this row's are the next ones.
  Inbox<T> load(std::size_t /*row*/) {
    const std::size_t first = next++;
    while (next < deliveries.size() && deliveries[next].place == deliveries[first].place) ++next;
    return {messages + first, next - first};
  }

  std::span<const Delivery> deliveries;
  const T* messages;
  std::size_t next = 0;
};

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
