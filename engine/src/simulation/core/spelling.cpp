#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "muster/core/text.hpp"

namespace muster {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replace = diagonal + (letter == b[i - 1] ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({replace, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

std::string_view last_part(std::string_view key) { return key.substr(key.rfind('.') + 1); }

}  // namespace

std::string suggest(std::string_view typed, std::span<const std::string> known) {
  constexpr std::size_t longest_compared = 80;
  constexpr std::size_t most_listed = 12;
  if (known.empty()) return "remove it";
  const std::string word = lower_case(typed.substr(0, longest_compared));
  // The last part counts twice, so that a key in the wrong table still finds its own.
  const auto distance = [&](const std::string& name) {
    const std::size_t ending = edit_distance(last_part(word), last_part(name));
    return ending == 0 ? std::pair{ending, edit_distance(word, name)}
                       : std::pair{ending + edit_distance(word, name), ending};
  };
  std::string advice = fmt::format("did you mean {}?", *std::ranges::min_element(known, {}, distance));
  if (known.size() > 1 && known.size() <= most_listed)
    advice += fmt::format(" (known: {})", fmt::join(known, ", "));
  return advice;
}

}  // namespace muster
