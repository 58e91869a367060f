#include "simulation/scene/script.hpp"

#include <fmt/core.h>

#include "muster/config/json.hpp"
#include "muster/core/text.hpp"

namespace muster {
namespace {

void each_script_line(std::string_view text, std::string_view source, FunctionRef<void(const Value&)> take) {
  text = without_byte_order_mark(text);
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    if (line.find_first_not_of(" \t") == std::string_view::npos) continue;

    const std::string origin = fmt::format("{}:{}", source, number);
    if (line.size() > max_script_line_bytes) {
      throw InputError(origin, "the line is too long",
                       fmt::format("write one command a line, in at most {} bytes", max_script_line_bytes));
    }
    take(parse_json(line, origin));
  }
}

}  // namespace

std::vector<Command> parse_script(std::string_view text, std::string_view source, const CommandTable& table) {
  std::vector<Command> commands;
  each_script_line(text, source, [&](const Value& line) { commands.push_back(table.read(line)); });
  return commands;
}

void check_script_form(std::string_view text, std::string_view source, const CommandTable& table) {
  each_script_line(text, source, [&](const Value& line) { table.reread(line); });
}

}  // namespace muster
