#include "presentation/gltf/accessor.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>

#include <fmt/core.h>

namespace muster::gltf {
namespace {

constexpr std::size_t most_sparse_elements = 10'000'000;

template <class Number>
double number_at(const unsigned char* bytes, bool normalised) {
  Number number{};
  std::memcpy(&number, bytes, sizeof number);
  const auto value = static_cast<double>(number);
  return normalised ? std::max(value / static_cast<double>(std::numeric_limits<Number>::max()), -1.0) : value;
}

double component_at(const unsigned char* bytes, int type, bool normalised) {
  switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE: return number_at<std::int8_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return number_at<std::uint8_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_SHORT: return number_at<std::int16_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return number_at<std::uint16_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return number_at<std::uint32_t>(bytes, normalised);
    default: return number_at<float>(bytes, false);
  }
}

bool is_unsigned(int type) {
  return type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE || type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT ||
         type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
}

bool is_signed(int type) {
  return type == TINYGLTF_COMPONENT_TYPE_BYTE || type == TINYGLTF_COMPONENT_TYPE_SHORT ||
         type == TINYGLTF_COMPONENT_TYPE_FLOAT;
}

std::size_t bytes_in(int type) { return tinygltf::GetComponentSizeInBytes(type); }

}  // namespace

Bytes bytes_of_view(const tinygltf::Model& document, int view) {
  const tinygltf::BufferView& part = item(document.bufferViews, view, "buffer view");
  const Bytes buffer = item(document.buffers, part.buffer, "buffer").data;
  if (part.byteOffset > buffer.size() || part.byteLength > buffer.size() - part.byteOffset) {
    throw FormatError(fmt::format("buffer view {} runs past the end of its buffer", view));
  }
  return buffer.subspan(part.byteOffset, part.byteLength);
}

Accessor::Accessor(const tinygltf::Model& document, int index) : index_(index) {
  const tinygltf::Accessor& source = item(document.accessors, index, "accessor");
  size_ = source.count;
  components_ = tinygltf::GetNumComponentsInType(source.type);
  type_ = source.componentType;
  normalised_ = source.normalized;
  if (components_ < 1 || (!is_unsigned(type_) && !is_signed(type_))) fail("has an unknown type");
  element_bytes_ = components_ * bytes_in(type_);
  if (source.bufferView != -1) {
    const Bytes view = bytes_of_view(document, source.bufferView);
    stride_ = document.bufferViews[source.bufferView].byteStride;
    if (stride_ == 0) stride_ = element_bytes_;
    if (stride_ < element_bytes_) fail("has elements that are longer than its stride");
    dense_ = elements_in(view, source.byteOffset, size_, element_bytes_, stride_);
  }
  if (source.sparse.isSparse) read_sparse(document, source);
}

void Accessor::read_sparse(const tinygltf::Model& document, const tinygltf::Accessor& source) {
  const auto& [count, is_sparse, indices, values] = source.sparse;
  if (!is_unsigned(indices.componentType)) fail("has sparse indices of an unknown type");
  const std::size_t width = bytes_in(indices.componentType);
  const Bytes places =
      elements_in(bytes_of_view(document, indices.bufferView), indices.byteOffset, count, width, width);
  replacements_ = elements_in(bytes_of_view(document, values.bufferView), values.byteOffset, count,
                              element_bytes_, element_bytes_);
  for (int number = 0; number < count; ++number) {
    const auto place =
        static_cast<std::uint32_t>(component_at(&places[number * width], indices.componentType, false));
    if (place >= size_ || (number > 0 && place <= replaced_.back()))
      fail("has a sparse index out of range or out of order");
    replaced_.push_back(place);
  }
}

Bytes Accessor::elements_in(Bytes view, std::size_t offset, std::size_t count, std::size_t size,
                            std::size_t stride) const {
  if (count == 0) return {};
  if (offset > view.size() || size > view.size() - offset ||
      count - 1 > (view.size() - offset - size) / stride) {
    fail("runs past the end of its buffer view");
  }
  return view.subspan(offset);
}

bool Accessor::holds_indices() const { return components_ == 1 && is_unsigned(type_) && !normalised_; }

glm::dvec3 Accessor::operator[](std::size_t element) const {
  if (element >= size_) fail(fmt::format("has {} elements, so index {} is out of range", size_, element));
  const auto replaced = std::ranges::lower_bound(replaced_, element);
  const bool is_replaced = replaced != replaced_.end() && *replaced == element;
  glm::dvec3 value(0);
  if (!is_replaced && dense_.empty()) return value;

  const unsigned char* bytes = is_replaced ? &replacements_[(replaced - replaced_.begin()) * element_bytes_]
                                           : &dense_[element * stride_];
  for (int component = 0; component < std::min(components_, 3); ++component) {
    value[component] = component_at(bytes + component * bytes_in(type_), type_, normalised_);
  }
  if (!std::isfinite(value.x + value.y + value.z)) fail("holds a number that is not finite");
  return value;
}

void Accessor::fail(std::string_view problem) const {
  throw FormatError(fmt::format("accessor {} {}", index_, problem));
}

const Accessor& Accessors::operator[](int index) {
  if (const auto found = checked_.find(index); found != checked_.end()) return found->second;
  const auto& sparse = item(document_.accessors, index, "accessor").sparse;
  if (sparse.isSparse) sparse_elements_ += std::max(sparse.count, 0);
  if (sparse_elements_ > most_sparse_elements) fail_over_limit(most_sparse_elements, "sparse elements");
  return checked_.try_emplace(index, document_, index).first->second;
}

}  // namespace muster::gltf
