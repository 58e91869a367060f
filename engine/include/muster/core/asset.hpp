// Large data that never changes, such as a map, as a field of a singleton.
#pragma once

#include "muster/core/hash.hpp"

namespace muster {

namespace detail {

/// An asset as files hold it.
struct PackedAsset {
  explicit PackedAsset(std::string content)
      : bytes(std::move(content)), checksum(hash_bytes(bytes.data(), bytes.size())) {}

  std::string bytes;
  std::uint64_t checksum;
};

}  // namespace detail

/// Copies and snapshots share the value, and a save or a replay holds its bytes once. T has
///
///     static T unpack(std::string_view bytes);  // throws InputError
///     std::uint64_t hash() const;               // optional; without it, the bytes are hashed
template <class T>
class Asset {
 public:
  /// Holds nothing.
  Asset() = default;

  explicit Asset(std::string bytes) : Asset(std::make_shared<const detail::PackedAsset>(std::move(bytes))) {}

  /// For a value that is at hand. It must be what `bytes` unpack to.
  Asset(T value, std::string bytes)
      : packed_(std::make_shared<const detail::PackedAsset>(std::move(bytes))),
        value_(std::make_shared<const T>(std::move(value))) {}

  explicit operator bool() const { return value_ != nullptr; }
  const T& operator*() const { return *value_; }
  const T* operator->() const { return value_.get(); }

  /// Keeps the value alive after the world has let go of it.
  const std::shared_ptr<const T>& shared() const { return value_; }

  std::uint64_t hash() const {
    if (!value_) return 0;
    if constexpr (requires { value_->hash(); }) return value_->hash();
    return packed_->checksum;
  }

  // For the engine's own modules.
  explicit Asset(std::shared_ptr<const detail::PackedAsset> packed)
      : packed_(std::move(packed)), value_(std::make_shared<const T>(T::unpack(packed_->bytes))) {}
  const std::shared_ptr<const detail::PackedAsset>& packed() const { return packed_; }

 private:
  std::shared_ptr<const detail::PackedAsset> packed_;
  std::shared_ptr<const T> value_;
};

template <class T>
inline constexpr bool detail::is_asset<Asset<T>> = true;

}  // namespace muster
