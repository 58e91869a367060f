// Parses `--vary KEY=a,b,c`.
#include "muster/core/text.hpp"

#include "network/sweep/plan.hpp"
#include "simulation/config/toml.hpp"

namespace muster::sweep {
namespace {

// Where the first value ends. What is left open runs to the end, for the TOML reader to refuse.
std::size_t value_length(std::string_view values) {
  int depth = 0;
  char quote = 0;
  for (std::size_t at = 0; at < values.size(); ++at) {
    const char letter = values[at];
    if (quote != 0) {
      if (letter == '\\' && quote == '"') ++at;
      if (letter == quote) quote = 0;
      continue;
    }
    if (letter == '"' || letter == '\'') quote = letter;
    if (letter == '[' || letter == '{') ++depth;
    if (letter == ']' || letter == '}') --depth;
    if (letter == ',' && depth <= 0) return at;
  }
  return values.size();
}

Variation::Option read_option(std::string_view typed, const std::string& place) {
  if (typed.empty())
    throw InputError(place, "has an empty value", "write a value on both sides of each comma");
  const Value value = parse_toml_value(typed, place);
  const auto* text = value.as<std::string>();
  const bool plain =
      text != nullptr && std::ranges::none_of(*text, [](unsigned char byte) { return byte < ' '; });
  return {std::string(typed), plain ? *text : to_text(value),
          value.as<std::int64_t>() != nullptr || value.as<double>() != nullptr};
}

}  // namespace

Variation parse_variation(std::string_view text) {
  const std::size_t equals = text.find('=');
  Variation variation{muster::lower_case(trimmed(text.substr(0, equals))), {}};
  if (equals == std::string_view::npos || variation.key.empty()) {
    throw InputError("--vary", excerpt({std::string(text)}) + " is not KEY=a,b,c",
                     "write a dotted key and its values, such as units.archer.cost=12,15,18");
  }
  for (std::size_t start = equals + 1; start <= text.size();) {
    const std::string_view value = text.substr(start, value_length(text.substr(start)));
    variation.options.push_back(read_option(trimmed(value), "--vary " + variation.key));
    start += value.size() + 1;
  }
  return variation;
}

}  // namespace muster::sweep
