// What a system sends. Messages go to other entities, within a tick. Events go to views, and nothing flows
// back.
#pragma once

#include <deque>

#include "muster/schedule/detail/held_letters.hpp"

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
  void send(Entity to, const T& message) const {
    if (!holds_) return buffer_->append(to, message);
    if (std::exchange(held_->written, true)) held_->all->send_now(held_->row, held_->letter);
    held_->letter = {to, message};
  }

 private:
  friend detail::Binding<detail::RowLetter<T>>;
  Outbox() = default;

  detail::ByteBuffer* buffer_ = nullptr;
  bool holds_ = false;
  detail::RowLetter<T>* held_ = nullptr;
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

/// Stands in for the Outbox of a system that might vectorise.
template <class T>
struct Binding<RowLetter<T>> : BasicBinding {
  static constexpr auto terms = Binding<Outbox<T>>::terms;

  explicit Binding(const Call& call) : all(static_cast<HeldLetters<T>*>(call.held_letters)) {}
  RowLetter<T> load(std::size_t row) const { return {all, row}; }
  void save(std::size_t row, const RowLetter<T>& local) const { all->hold(row, local.letter); }

  static Outbox<T> pass(RowLetter<T>& local) {
    Outbox<T> outbox;
    outbox.holds_ = true;
    outbox.held_ = &local;
    return outbox;
  }

  HeldLetters<T>* all;
};

template <class T>
struct Binding<Inbox<T>> : BasicBinding {
  static constexpr bool independent = false;
  static constexpr std::array terms{
      Term{Use::message, false, type_id<T>, type_name<T>, sizeof(Entity) + sizeof(T)}};

  explicit Binding(const Call& call)
      : next(call.deliveries.data()), messages(reinterpret_cast<const T*>(call.messages)) {}

  // Rows come in the order of the deliveries, so this row's are the next ones.
  Inbox<T> load(std::size_t /*row*/) {
    const std::size_t first = std::exchange(end, next++->end);
    return {messages + first, end - first};
  }

  const Delivery* next;
  const T* messages;
  std::size_t end = 0;
};

/// One tick's messages or events of one type.
struct Channel {
  ByteBuffer events;                                 // end to end
  std::vector<std::span<const std::byte>> messages;  // in order, and still in their senders' buffers
  TypeId type = 0;
};

class Channels {
 public:
  const Channel* find(TypeId type) const {
    const auto found = std::ranges::find(channels_, type, &Channel::type);
    return found != channels_.end() ? &*found : nullptr;
  }

  /// Adds the channel if there is none. It keeps its address.
  Channel& open(TypeId type) {
    const auto found = std::ranges::find(channels_, type, &Channel::type);
    return found != channels_.end() ? *found : channels_.emplace_back(Channel{{}, {}, type});
  }

  void clear() {
    for (Channel& channel : channels_) {
      channel.events.clear();
      channel.messages.clear();
    }
  }

 private:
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
    const detail::Channel* channel = channels_->find(type_id<T>);
    if (channel == nullptr) return {};
    return {reinterpret_cast<const T*>(channel->events.data()), channel->events.size() / sizeof(T)};
  }

 private:
  const detail::Channels* channels_;
};

}  // namespace muster
