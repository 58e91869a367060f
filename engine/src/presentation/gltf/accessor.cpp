#include "presentation/gltf/accessor.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>

#include <fmt/core.h>

namespace muster::gltf {
namespace {

constexpr std::size_t most_sparse_elements = 10'000'000;

enum ComponentType : std::size_t { int8 = 5120, uint8, int16, uint16, uint32 = 5125, float32 };

template <class Number>
double number_at(const char* bytes, bool normalised) {
  Number number{};
  std::memcpy(&number, bytes, sizeof number);
  const auto value = static_cast<double>(number);
  return normalised ? std::max(value / static_cast<double>(std::numeric_limits<Number>::max()), -1.0) : value;
}

double component_at(const char* bytes, std::size_t type, bool normalised) {
  switch (type) {
    case int8: return number_at<std::int8_t>(bytes, normalised);
    case uint8: return number_at<std::uint8_t>(bytes, normalised);
    case int16: return number_at<std::int16_t>(bytes, normalised);
    case uint16: return number_at<std::uint16_t>(bytes, normalised);
    case uint32: return number_at<std::uint32_t>(bytes, normalised);
    default: return number_at<float>(bytes, false);
  }
}

bool is_unsigned(std::size_t type) { return type == uint8 || type == uint16 || type == uint32; }
bool is_signed(std::size_t type) { return type == int8 || type == int16 || type == float32; }
std::size_t bytes_in(std::size_t type) { return type <= uint8 ? 1 : type <= uint16 ? 2 : 4; }

int components_in(std::string_view type) {
  if (type == "VEC2" || type == "VEC3" || type == "VEC4") return type.back() - '0';
  return type == "SCALAR" ? 1 : type == "MAT4" ? 16 : 0;
}

}  // namespace

Accessor::Accessor(Document& document, std::size_t index) : index_(index) {
  const Json source = document["accessors"][index];
  size_ = source["count"].whole();
  components_ = components_in(source["type"].text());
  type_ = source["componentType"].whole();
  normalised_ = source["normalized"].flag();
  if (components_ < 1 || (!is_unsigned(type_) && !is_signed(type_))) fail("has an unknown type");
  element_bytes_ = components_ * bytes_in(type_);
  if (const Json view = source["bufferView"]) {
    stride_ = document.item("bufferViews", view, "buffer view")["byteStride"].whole(0);
    if (stride_ == 0) stride_ = element_bytes_;
    if (stride_ < element_bytes_) fail("has elements that are longer than its stride");
    dense_ = elements_in(document.view(view), source["byteOffset"], size_, element_bytes_, stride_);
  }
  if (source["sparse"]) read_sparse(document, source["sparse"]);
}

Accessor::Accessor(std::span<const float> numbers, int components, std::size_t index)
    : index_(index),
      size_(numbers.size() / components),
      components_(components),
      type_(float32),
      stride_(components * sizeof(float)),
      dense_(reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes()) {}

void Accessor::read_sparse(Document& document, Json sparse) {
  const std::size_t count = sparse["count"].whole();
  const Json indices = sparse["indices"];
  const Json values = sparse["values"];
  const std::size_t type = indices["componentType"].whole();
  if (!is_unsigned(type)) fail("has sparse indices of an unknown type");
  const std::size_t width = bytes_in(type);
  const std::string_view places =
      elements_in(document.view(indices["bufferView"]), indices["byteOffset"], count, width, width);
  replacements_ = elements_in(document.view(values["bufferView"]), values["byteOffset"], count,
                              element_bytes_, element_bytes_);
  for (std::size_t number = 0; number < count; ++number) {
    const auto place = static_cast<std::uint32_t>(component_at(&places[number * width], type, false));
    if (place >= size_ || (number > 0 && place <= replaced_.back()))
      fail("has a sparse index out of range or out of order");
    replaced_.push_back(place);
  }
}

std::string_view Accessor::elements_in(std::string_view view, Json offset, std::size_t count,
                                       std::size_t size, std::size_t stride) const {
  if (count == 0) return {};
  const std::size_t start = offset.whole(0);
  if (start > view.size() || size > view.size() - start || count - 1 > (view.size() - start - size) / stride)
    fail("runs past the end of its buffer view");
  return view.substr(start);
}

bool Accessor::holds_indices() const { return components_ == 1 && is_unsigned(type_) && !normalised_; }

glm::dvec4 Accessor::get(std::size_t element, int first) const {
  if (element >= size_) fail(fmt::format("has {} elements, so index {} is out of range", size_, element));
  const auto replaced = std::ranges::lower_bound(replaced_, element);
  const bool is_replaced = replaced != replaced_.end() && *replaced == element;
  glm::dvec4 value(0);
  if (!is_replaced && dense_.empty()) return value;

  const char* bytes = is_replaced ? &replacements_[(replaced - replaced_.begin()) * element_bytes_]
                                  : &dense_[element * stride_];
  for (int component = first; component < std::min(components_, first + 4); ++component)
    value[component - first] = component_at(bytes + component * bytes_in(type_), type_, normalised_);
  if (!std::isfinite(value.x + value.y + value.z + value.w)) fail("holds a number that is not finite");
  return value;
}

void Accessor::fail(std::string_view problem) const {
  throw FormatError(fmt::format("accessor {} {}", index_, problem));
}

const Accessor& Accessors::get(Json reference, int components) {
  const Json source = document_.item("accessors", reference, "accessor");
  const std::size_t index = reference.whole();
  if (!checked_.contains(index)) sparse_elements_ += source["sparse"]["count"].whole(0);
  if (sparse_elements_ > most_sparse_elements) fail_over_limit(most_sparse_elements, "sparse elements");
  const Accessor& accessor = checked_.try_emplace(index, document_, index).first->second;
  if (accessor.components() < components)
    throw FormatError(fmt::format("accessor {} has too few components for its use", index));
  return accessor;
}

}  // namespace muster::gltf
