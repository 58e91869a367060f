// Lists of any length that belong to an entity.
#pragma once

#include "muster/ecs/detail/attachment.hpp"
#include "muster/ecs/detail/type_registry.hpp"

namespace muster {

/// The tag of the entities that have a Buffer<T>. Adding it gives an empty buffer, and removing it drops the
/// contents.
template <class T>
struct HasBuffer {
  static_assert(detail::role_of<T> != detail::Role::undeclared && std::is_trivially_copyable_v<T>,
                "A buffer's element must be a trivially copyable struct. Declare one with MUSTER_FIELDS.");

  friend constexpr auto muster_describe(detail::Describe<HasBuffer> /*type*/) {
    return detail::Description<>{detail::wrapped_name<detail::buffer_tag_name, T>, detail::Role::component,
                                 ""};
  }
};

/// An entity's list of T. A system or `each` takes it as `Buffer<T>&` or `const Buffer<T>&`, and so runs for
/// the entities that have one. A position out of range throws Misuse. Pointers into it last until its size
/// changes.
template <class T>
class Buffer {
 public:
  using value_type = T;

  std::size_t size() const { return items_.size(); }
  bool empty() const { return items_.empty(); }
  T* begin() { return items_.data(); }
  T* end() { return items_.data() + size(); }
  const T* begin() const { return items_.data(); }
  const T* end() const { return items_.data() + size(); }

  T& operator[](std::size_t position) { return items_[checked(position, size())]; }
  const T& operator[](std::size_t position) const { return items_[checked(position, size())]; }
  T& front() { return (*this)[0]; }
  const T& front() const { return (*this)[0]; }
  T& back() { return (*this)[size() - 1]; }
  const T& back() const { return (*this)[size() - 1]; }

  void push_back(const T& element) { items_.push_back(element); }
  void pop_back() { erase(size() - 1); }
  void clear() { items_.clear(); }
  void resize(std::size_t count) { items_.resize(count); }
  void reserve(std::size_t count) { items_.reserve(count); }

  /// These keep the order of the others.
  void insert(std::size_t position, const T& element) {
    items_.insert(items_.begin() + static_cast<std::ptrdiff_t>(checked(position, size() + 1)), element);
  }

  void erase(std::size_t position) {
    items_.erase(items_.begin() + static_cast<std::ptrdiff_t>(checked(position, size())));
  }

  template <class Test>
  std::size_t erase_if(Test test) {
    return std::erase_if(items_, test);
  }

 private:
  static std::size_t checked(std::size_t position, std::size_t limit) {
    if (position >= limit)
      misuse({"a buffer of ", type_name<T>, " has no such element; check its size first"});
    return position;
  }

  std::vector<T> items_;

 public:
  // For the engine's own modules.
  static constexpr detail::Description<&Buffer::items_> description{"Buffer", detail::Role::fields, "items"};

  /// Clears it, and keeps no more memory than the next owner is likely to need.
  void vacate() {
    constexpr std::size_t kept_bytes = 1024;
    items_.capacity() * sizeof(T) > kept_bytes ? std::vector<T>().swap(items_) : clear();
  }
};

template <class T>
constexpr auto muster_describe(detail::Describe<Buffer<T>> /*type*/) {
  return Buffer<T>::description;
}

namespace detail {

/// Every entity with the tag has a place here, and all other places are empty.
template <class T>
struct Buffers {
  std::vector<Buffer<T>> by_index;
};

template <class T>
constexpr auto muster_describe(Describe<Buffers<T>> /*type*/) {
  return Description<&Buffers<T>::by_index>{wrapped_name<buffers_name, T>, Role::singleton, "by_index"};
}

/// Adds the place if there is none.
template <class T>
Buffer<T>& place_buffer(SingletonTable& singletons, Entity entity);

template <class T>
void translate_handles_in(T& value, const CopyMap& map) {
  if constexpr (std::is_same_v<T, Entity>) {
    value = map.translate(value);
  } else if constexpr (is_array<T>) {
    for (auto& element : value) translate_handles_in(element, map);
  } else if constexpr (!Scalar<T>) {
    for_each_field(value, [&](auto& field) { translate_handles_in(field, map); });
  }
}

template <class T>
struct AttachedTag<HasBuffer<T>> {
  using Data = Buffers<T>;

  static void added(const Rows& rows, std::size_t end) {
    for (std::size_t row = rows.begin; row < end; ++row)
      place_buffer<T>(rows.archetype->singletons(), rows.entity(row));
  }

  static void removed(World& world, Entity entity) {
    Data* data = world.find_singleton<Data>();
    if (data != nullptr && entity.index < data->by_index.size()) data->by_index[entity.index].vacate();
  }

  static void copy(const World& from, Entity original, World& to, Entity copy, const CopyMap& map) {
    if (!from.has<HasBuffer<T>>(original)) return;
    Buffer<T>& buffer = place_buffer<T>(to.singletons(), copy);
    buffer = from.singleton<Data>().by_index[original.index];
    for (T& element : buffer) translate_handles_in(element, map);
  }

  static void describe(const World& world, Entity entity, std::vector<ComponentText>& components) {
    const auto tag = std::ranges::find(components, type_name<HasBuffer<T>>, &ComponentText::name);
    if (!world.has<HasBuffer<T>>(entity) || tag == components.end()) return;
    std::size_t number = 0;
    for (const T& element : world.singleton<Data>().by_index[entity.index])
      describe_value(shape_of<T>(), &element, std::to_string(number++), tag->fields);
  }

  static void check(const World& world) {
    const std::vector<Buffer<T>>& buffers = world.singleton<Data>().by_index;
    bool sound = buffers.size() <= world.storage().entities().slots();
    std::size_t unowned = 0;
    for (const Buffer<T>& buffer : buffers) unowned += buffer.size();
    for (const Archetype* archetype : world.storage().archetypes()) {
      for (std::uint32_t row = 0; sound && archetype->has(type_id<HasBuffer<T>>) && row < archetype->size();
           ++row) {
        sound = archetype->entity(row).index < buffers.size();
        if (sound) unowned -= buffers[archetype->entity(row).index].size();
      }
    }
    if (!sound || unowned != 0) misuse({"its buffers of ", type_name<T>, " do not fit its entities"});
  }

  static constexpr Attachment attachment{removed, copy, describe, check};
};

template <class T>
inline constexpr const Attachment* attachment_of<Buffers<T>> = &AttachedTag<HasBuffer<T>>::attachment;

template <class T>
Buffer<T>& place_buffer(SingletonTable& singletons, Entity entity) {
  static_cast<void>(&known_singleton<Buffers<T>>);
  const SingletonInfo& info = singleton_info<Buffers<T>>;
  void* found = singletons.find(info.id);
  if (found == nullptr) found = singletons.insert(info, {info.make(), info.destroy});
  std::vector<Buffer<T>>& buffers = static_cast<Buffers<T>*>(found)->by_index;
  if (entity.index >= buffers.size()) buffers.resize(std::size_t{entity.index} + 1);
  return buffers[entity.index];
}

/// `Passed` is the buffer, const or not.
template <class T, class Passed>
struct BufferBinding : BasicBinding {
  static constexpr bool independent = false;
  static constexpr std::array terms{term<HasBuffer<T>>(Use::required, !std::is_const_v<Passed>)};

  explicit BufferBinding(const Rows& rows)
      : handles(rows.handles()),
        buffers(static_cast<Buffers<T>*>(rows.archetype->singletons().find(type_id<Buffers<T>>))
                    ->by_index.data()) {}
  Passed* load(std::size_t row) const { return buffers + detail::load<Entity>(handles, row).index; }
  static Passed& pass(Passed* buffer) { return *buffer; }

  ColumnSet handles;
  Passed* buffers;
};

template <class T>
struct Binding<Buffer<T>&> : BufferBinding<T, Buffer<T>> {
  using BufferBinding<T, Buffer<T>>::BufferBinding;
};

template <class T>
struct Binding<const Buffer<T>&> : BufferBinding<T, const Buffer<T>> {
  using BufferBinding<T, const Buffer<T>>::BufferBinding;
};

template <class T>
struct Binding<Buffer<T>> : Binding<const Buffer<T>&> {
  static_assert(sizeof(T) == 0, "This would copy the buffer. Take it as Buffer<T>& or const Buffer<T>&.");
  using Binding<const Buffer<T>&>::Binding;
};

template <class T>
void require_buffer(const World& world, Entity entity) {
  world.require_no_race<HasBuffer<T>>();
  if (!world.has<HasBuffer<T>>(entity))
    misuse({"the entity is not alive or has no buffer of ", type_name<T>, "; give it one with add_buffer"});
}

}  // namespace detail

/// Throws Misuse if the entity has none. The reference lasts until another entity gets a buffer of T.
template <class T>
Buffer<T>& buffer_of(World& world, Entity entity) {
  detail::require_buffer<T>(world, entity);
  return world.singleton<detail::Buffers<T>>().by_index[entity.index];
}

/// The entity's Buffer<T>, to read. Throws Misuse if it has none.
template <class T>
const Buffer<T>& buffer_of(const World& world, Entity entity) {
  detail::require_buffer<T>(world, entity);
  return world.singleton<detail::Buffers<T>>().by_index[entity.index];
}

/// The same, after giving the entity an empty one if it has none.
template <class T>
Buffer<T>& add_buffer(World& world, Entity entity) {
  world.set(entity, HasBuffer<T>{});
  return buffer_of<T>(world, entity);
}

}  // namespace muster
