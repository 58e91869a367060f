#include <charconv>
#include <cmath>
#include <cstring>
#include <limits>
#include <utility>

#include <fmt/core.h>
#if defined(MUSTER_HAS_FAST_FLOAT)
#include <fast_float/fast_float.h>
#endif

#include "muster/core/detail/shape.hpp"

namespace muster {
namespace {

/// Calls `work` with a zero of the type.
template <class Work>
auto with_number_type(NumberType type, Work work) {
  switch (type) {
    case NumberType::flag: return work(false);
    case NumberType::i8: return work(std::int8_t{});
    case NumberType::i16: return work(std::int16_t{});
    case NumberType::i32: return work(std::int32_t{});
    case NumberType::i64: return work(std::int64_t{});
    case NumberType::u8: return work(std::uint8_t{});
    case NumberType::u16: return work(std::uint16_t{});
    case NumberType::u32: return work(std::uint32_t{});
    case NumberType::u64: return work(std::uint64_t{});
    case NumberType::f32: return work(float{});
    case NumberType::f64: break;
  }
  return work(double{});
}

template <class T>
T read_number(const void* bytes) {
  if constexpr (std::is_same_v<T, bool>) {
    return read_number<std::uint8_t>(bytes) != 0;
  } else {
    T value;
    std::memcpy(&value, bytes, sizeof value);
    return value;
  }
}

template <class T, class From>
T nearest_number(From value) {
  using Limits = std::numeric_limits<T>;
  if constexpr (std::is_same_v<T, bool>) {
    return value != From{};
  } else if constexpr (std::is_same_v<From, bool> ||
                       (std::is_integral_v<From> && std::is_floating_point_v<T>)) {
    return static_cast<T>(value);
  } else if constexpr (std::is_integral_v<From>) {
    return std::in_range<T>(value) ? static_cast<T>(value) : value > 0 ? Limits::max() : Limits::lowest();
  } else {
    const double wide = value;
    if (std::is_floating_point_v<T> && !std::isfinite(wide)) return static_cast<T>(wide);
    if (std::isnan(wide)) return 0;
    if (wide >= static_cast<double>(Limits::max())) return Limits::max();
    if (wide <= static_cast<double>(Limits::lowest())) return Limits::lowest();
    return static_cast<T>(std::is_integral_v<T> ? std::round(wide) : wide);
  }
}

template <class T>
bool read_whole_text(std::string_view text, T& value) {
  const char* const first = text.data();
  const char* const last = first + text.size();
  const auto [end, error] = [&] {
#if defined(MUSTER_HAS_FAST_FLOAT)  // libc++ 19 reads only whole numbers
    if constexpr (std::is_floating_point_v<T>)
      return fast_float::from_chars(first, last, value);
    else
#endif
      return std::from_chars(first, last, value);
  }();
  return error == std::errc{} && end == last;
}

}  // namespace

std::size_t size_of(NumberType type) {
  return with_number_type(type, [](auto zero) { return sizeof zero; });
}

void convert_numbers(NumberType from, const void* source, NumberType to, void* target, std::size_t count) {
  if (count == 0) return;
  const std::size_t from_size = size_of(from);
  if (from == to && to != NumberType::flag) {
    std::memcpy(target, source, count * from_size);
    return;
  }
  for (std::size_t index = 0; index < count; ++index) {
    with_number_type(from, [&]<class From>(From /*zero*/) {
      const From value = read_number<From>(static_cast<const char*>(source) + index * from_size);
      with_number_type(to, [&]<class T>(T /*zero*/) {
        const T converted = nearest_number<T>(value);
        std::memcpy(static_cast<char*>(target) + index * sizeof(T), &converted, sizeof(T));
      });
    });
  }
}

std::string number_text(NumberType type, const void* number) {
  return with_number_type(type,
                          [&]<class T>(T /*zero*/) { return fmt::format("{}", read_number<T>(number)); });
}

bool parse_number(NumberType type, std::string_view text, void* number) {
  return with_number_type(type, [&]<class T>(T value) {
    if constexpr (std::is_same_v<T, bool>) {
      value = text == "true" || text == "1";
      if (!value && text != "false" && text != "0") return false;
    } else {
      if (!read_whole_text(text, value) || !std::isfinite(static_cast<double>(value))) return false;
    }
    std::memcpy(number, &value, sizeof value);
    return true;
  });
}

std::string number_range(NumberType type) {
  if (type == NumberType::flag) return "true or false";
  return with_number_type(type, []<class T>(T /*zero*/) {
    if (std::is_floating_point_v<T>) return std::string("a finite number");
    return fmt::format("a whole number from {} to {}", std::numeric_limits<T>::lowest(),
                       std::numeric_limits<T>::max());
  });
}

}  // namespace muster
