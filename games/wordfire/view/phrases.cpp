#include "wordfire/view/phrases.hpp"

#include <algorithm>

#include "muster/ui/ui.hpp"

namespace wordfire {

std::string grouped(std::uint64_t number, Language language) {
  constexpr Phrase separator{",", " ", "."};
  std::string digits = muster::with_commas(number);
  std::ranges::replace(digits, ',', say(separator, language).front());
  return digits;
}

std::string percent(float part) { return std::to_string(static_cast<int>(part * 100 + 0.001F)) + '%'; }

std::string rounded(float number) { return std::to_string(std::lround(number)); }

}  // namespace wordfire
