#include "simulation/core/wire.hpp"

#include <algorithm>

#include "muster/core/error.hpp"

namespace muster {

WireWriter& WireWriter::count(std::size_t count) {
  if (count > UINT32_MAX) throw std::length_error("a list is too long to be written");
  return number(static_cast<std::uint32_t>(count));
}

std::size_t WireReader::count(std::size_t least_bytes) {
  const std::size_t count = number<std::uint32_t>();
  if (count * least_bytes > rest_.size()) refuse("a list is longer than what holds it");
  return count;
}

std::string_view WireReader::text(std::size_t longest) {
  const std::size_t size = count(1);
  if (size > longest) refuse("a text is too long");
  return raw(size);
}

std::string_view WireReader::name(std::size_t longest) {
  const std::string_view name = text(longest);
  if (std::ranges::any_of(name, [](unsigned char letter) { return letter < ' '; }))
    refuse("a name has a control character");
  return name;
}

std::string_view WireReader::raw(std::size_t size) {
  if (size > rest_.size()) refuse("a part ends too soon");
  const std::string_view bytes = rest_.substr(0, size);
  rest_.remove_prefix(size);
  return bytes;
}

void WireReader::finish() const {
  if (!rest_.empty()) refuse("a part goes on past its end");
}

void WireReader::refuse(std::string_view problem) const { refuse_as_damaged(source_, problem); }

void refuse_as_damaged(std::string_view source, std::string_view problem) {
  throw InputError(source, "is damaged: " + std::string(problem), "use another copy");
}

}  // namespace muster
