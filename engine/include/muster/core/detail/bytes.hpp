// Raw memory: buffers that start on a cache line, and large arrays in huge pages where the system has them.
#pragma once

#include <algorithm>
#include <cstring>
#include <memory>
#include <new>

#include "muster/core/detail/compiler.hpp"
#include "muster/core/error.hpp"
#include "muster/core/reflect.hpp"

namespace muster::detail {

struct FreeAligned {
  void operator()(std::byte* bytes) const { ::operator delete (bytes, std::align_val_t{cache_line}); }
};

using AlignedBytes = std::unique_ptr<std::byte, FreeAligned>;

/// Uninitialised, so pages that are never used are never touched.
inline AlignedBytes allocate_aligned(std::size_t size) {
  return AlignedBytes(static_cast<std::byte*>(::operator new (size, std::align_val_t{cache_line})));
}

inline constexpr std::size_t huge_page = std::size_t{2} << 20U;

/// Uninitialised memory that starts on a cache line. Less than a huge page comes from the heap. More comes
/// straight from the system and goes straight back, and takes far fewer page faults and address translations.
class Pages {
 public:
  Pages() = default;
  explicit Pages(std::size_t least_size);
  Pages(Pages&& other) noexcept { swap(other); }
  Pages& operator=(Pages other) noexcept {
    swap(other);
    return *this;
  }
  ~Pages();

  std::byte* data() const { return data_; }
  std::size_t size() const { return size_; }

 private:
  void swap(Pages& other) noexcept {
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
  }

  std::byte* data_ = nullptr;
  std::size_t size_ = 0;
};

/// Bytes that are appended to, then cleared and used again. Two buffers never share a cache line, so threads
/// can fill neighbouring ones.
class alignas(cache_line) ByteBuffer {
 public:
  const std::byte* data() const { return bytes_.data(); }
  std::size_t size() const { return size_; }
  void clear() { size_ = 0; }

  void reserve(std::size_t capacity) {
    if (capacity > capacity_) [[unlikely]] {
      grow(capacity);
    }
  }

  /// Adds `count` bytes for the caller to fill.
  std::byte* extend(std::size_t count) {
    reserve(size_ + count);
    std::byte* added = bytes_.data() + size_;
    size_ += count;
    return added;
  }

  /// Adds the values end to end, with no padding.
  template <class... T>
  void append(const T&... values) {
    std::byte* next = extend((sizeof(T) + ...));
    ((std::memcpy(next, static_cast<const void*>(&values), sizeof(T)), next += sizeof(T)), ...);
  }

  /// While it is locked it seems to have no room, so appending finds out at no cost, and throws Misuse.
  void set_locked(bool locked) {
    if (std::exchange(locked_, locked) != locked) std::swap(capacity_, hidden_capacity_);
  }

 private:
  MUSTER_NOINLINE void grow(std::size_t needed) {
    if (locked_) {
      misuse(
          {"Commands, an Outbox and Events cannot be used by work on the workers, which would race; leave "
           "`workers` out, or use a system that runs for each entity"});
    }
    const std::size_t capacity = std::max(needed, 2 * capacity_);
    Pages larger(capacity);
    if (size_ > 0) std::memcpy(larger.data(), bytes_.data(), size_);
    bytes_ = std::move(larger);
    capacity_ = capacity;
  }

  Pages bytes_;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
  std::size_t hidden_capacity_ = 0;
  bool locked_ = false;
};

/// Reads a value that ByteBuffer::append wrote, and moves `next` past it.
template <class T>
T take(const std::byte*& next) {
  T value;
  std::memcpy(static_cast<void*>(&value), next, sizeof(T));
  next += sizeof(T);
  return value;
}

/// Working space, uninitialised.
template <class T>
class Scratch {
 public:
  /// The contents are lost if it has to grow. It then takes some more, so that it seldom does.
  void reserve(std::size_t count) {
    if (count * sizeof(T) <= pages_.size()) return;
    pages_ = {};
    pages_ = Pages((count + count / 2) * sizeof(T));
  }

  T* data() const { return reinterpret_cast<T*>(pages_.data()); }
  T& operator[](std::size_t index) const { return data()[index]; }

 private:
  Pages pages_;
};

/// Tell AddressSanitizer which parts of some Pages are out of bounds. In other builds they do nothing.
void forbid_access(const std::byte* bytes, std::size_t size);
void allow_access(const std::byte* bytes, std::size_t size);

}  // namespace muster::detail
