// Reflected types and their numbers as run-time data, so that one piece of code can save, load, show and edit
// every one of them.
#pragma once

#include <bit>
#include <string>

#include "muster/core/asset.hpp"
#include "muster/core/reflect.hpp"

namespace muster {

/// An enum counts as its underlying type, and `char` as unsigned on every processor.
template <detail::Scalar T>
constexpr NumberType number_type_of() {
  // On 64-bit Linux these are std::int64_t and std::uint64_t, so it is the other platforms that can tell.
  static_assert(
      sizeof(long) == 8 || !(std::is_same_v<T, long> || std::is_same_v<T, unsigned long>),
      "A field of type long, std::size_t or std::ptrdiff_t has another width here than on Linux, so the "
      "game would differ. Use std::int64_t or std::uint64_t.");
  static_assert(sizeof(wchar_t) == 4 || !std::is_same_v<T, wchar_t>,
                "A field of type wchar_t has another width here than on Linux. Use char32_t.");
  if constexpr (std::is_enum_v<T>) {
    return number_type_of<std::underlying_type_t<T>>();
  } else if constexpr (std::is_same_v<T, bool>) {
    return NumberType::flag;
  } else if constexpr (std::is_floating_point_v<T>) {
    return sizeof(T) == sizeof(float) ? NumberType::f32 : NumberType::f64;
  } else {
    const NumberType smallest =
        std::is_signed_v<T> && !std::is_same_v<T, char> ? NumberType::i8 : NumberType::u8;
    return static_cast<NumberType>(static_cast<int>(smallest) + std::countr_zero(sizeof(T)));
  }
}

std::size_t size_of(NumberType type);

/// Converts `count` numbers. One that does not fit becomes the nearest that does.
void convert_numbers(NumberType from, const void* source, NumberType to, void* target, std::size_t count);

/// With the fewest digits that read back as the same number.
std::string number_text(NumberType type, const void* number);

/// Returns false, and stores nothing, unless all of `text` is a finite number that the type can hold.
bool parse_number(NumberType type, std::string_view text, void* number);

/// What `parse_number` takes, for messages.
std::string number_range(NumberType type);

}  // namespace muster

namespace muster::detail {

struct Shape {
  enum class Kind { number, record, list, asset };
  using Get = const Shape& (*)();
  using Packed = std::shared_ptr<const PackedAsset>;

  struct Member {
    std::string_view name;
    std::size_t offset;
    Get shape;
  };

  struct Elements {
    const void* first;
    std::size_t count;
  };

  Kind kind = Kind::number;
  std::size_t size = 0;
  NumberType number = NumberType::flag;
  std::vector<Member> members;

  // Of a string, a vector or an array. `refill` gives it `count` default elements, unless it is an array.
  Get element = nullptr;
  Elements (*elements)(const void*) = nullptr;
  void (*refill)(void*, std::size_t count) = nullptr;

  const Packed& (*packed)(const void*) = nullptr;
  void (*unpack)(void*, Packed) = nullptr;
  void (*share)(void* to, const void* from) = nullptr;
};

template <class T>
const Shape& shape_of();

template <class T>
MUSTER_COLD Shape make_shape() {
  Shape shape;
  shape.size = sizeof(T);
  if constexpr (Scalar<T>) {
    shape.number = number_type_of<T>();
  } else if constexpr (is_asset<T>) {
    shape.kind = Shape::Kind::asset;
    shape.packed = [](const void* asset) -> const Shape::Packed& {
      return static_cast<const T*>(asset)->packed();
    };
    shape.unpack = [](void* asset, Shape::Packed packed) { *static_cast<T*>(asset) = T(std::move(packed)); };
    shape.share = [](void* to, const void* from) { *static_cast<T*>(to) = *static_cast<const T*>(from); };
  } else if constexpr (role_of<T> != Role::undeclared) {
    shape.kind = Shape::Kind::record;
    const auto sample = std::make_unique<const T>();
    for_each_field(*sample, [&]<class Field>(const Field& field) {
      const auto offset = reinterpret_cast<const char*>(&field) - reinterpret_cast<const char*>(sample.get());
      shape.members.push_back({description<T>.field_name(shape.members.size()),
                               static_cast<std::size_t>(offset), shape_of<Field>});
    });
  } else if constexpr (std::is_same_v<T, std::string_view>) {
    static_assert(sizeof(T) == 0, "A singleton must own its text. Make this field a std::string.");
  } else if constexpr (is_array<T> || is_growing<T>) {
    shape.kind = Shape::Kind::list;
    shape.element = shape_of<typename T::value_type>;
    shape.elements = [](const void* list) {
      return Shape::Elements{static_cast<const T*>(list)->data(), static_cast<const T*>(list)->size()};
    };
    shape.refill = []([[maybe_unused]] void* list, [[maybe_unused]] std::size_t count) {
      if constexpr (is_growing<T>) static_cast<T*>(list)->assign(count, typename T::value_type{});
    };
  }
  return shape;
}

template <class T>
const Shape& shape_of() {
  static const Shape shape = make_shape<T>();
  return shape;
}

}  // namespace muster::detail
