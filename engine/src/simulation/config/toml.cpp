#include "simulation/config/toml.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/core.h>
#include <toml++/toml.h>

#include "muster/core/detail/float_rules.hpp"
#include "muster/core/error.hpp"
#include "muster/core/text.hpp"

namespace muster {
namespace {

constexpr int max_depth = 16;

// toml++ recurses once for each part of a dotted key, and has no limit of its own.
constexpr std::size_t max_dots = 20000;

Value convert(const toml::node& node, std::string_view source, bool with_lines, int depth = 0) {
  Value value;
  value.origin = with_lines ? fmt::format("{}:{}", source, node.source().begin.line) : source;
  if (depth > max_depth) {
    throw InputError(value.origin, "is nested too deeply", fmt::format("the limit is {} levels", max_depth));
  }
  node.visit([&]<class Node>(const Node& typed) {
    if constexpr (toml::is_table<Node>) {
      auto& table = value.data.emplace<Value::Table>();
      for (const auto& [key, element] : typed) {
        table.push_back({lower_case(key), convert(element, source, with_lines, depth + 1)});
      }
      sort_keys(table);
    } else if constexpr (toml::is_array<Node>) {
      auto& list = value.data.emplace<Value::List>();
      for (const toml::node& element : typed) list.push_back(convert(element, source, with_lines, depth + 1));
    } else if constexpr (toml::is_date<Node> || toml::is_time<Node> || toml::is_date_time<Node>) {
      value.data = (std::ostringstream() << typed).str();
    } else {
      value.data = typed.get();
    }
  });
  return value;
}

toml::table parse(std::string_view text, std::string_view source) {
  if (static_cast<std::size_t>(std::ranges::count(text, '.')) > max_dots) {
    throw InputError(source, "is too complex", fmt::format("the limit is {} dots", max_dots));
  }
  // TOML has no other use for a CR that stands alone than as the line end of an old editor.
  std::string lines(text);
  for (std::size_t place = 0; place < lines.size(); ++place) {
    if (lines[place] == '\r' && lines[place + 1] != '\n') lines[place] = '\n';
  }
  const detail::StandardFloatMode float_mode;
  return toml::parse(lines);
}

bool is_section(const Value& value) {
  const auto* list = value.as<Value::List>();
  return (list != nullptr && !list->empty() ? list->front() : value).as<Value::Table>() != nullptr;
}

void write_table(const Value& table, const std::string& prefix, std::string& out) {
  for (const auto& [key, value] : *table.as<Value::Table>()) {
    if (!is_section(value)) out += fmt::format("{} = {}\n", key, to_text(value));
  }
  for (const auto& [key, value] : *table.as<Value::Table>()) {
    if (!is_section(value)) continue;
    const std::string path = prefix + key;
    const auto write_section = [&](const Value& section, std::string_view open, std::string_view close) {
      out += fmt::format("{}{}{}{}\n", out.empty() ? "" : "\n", open, path, close);
      write_table(section, path + '.', out);
    };
    if (const auto* list = value.as<Value::List>()) {
      for (const Value& element : *list) write_section(element, "[[", "]]");
    } else {
      write_section(value, "[", "]");
    }
  }
}

}  // namespace

Value parse_toml(std::string_view text, std::string_view source) {
  try {
    return convert(parse(text, source), source, true);
  } catch (const toml::parse_error& error) {
    throw InputError(fmt::format("{}:{}", source, error.source().begin.line), error.description(),
                     "write TOML, such as count = 7 or name = \"text\", and save it as UTF-8");
  }
}

Value parse_toml_value(std::string_view text, std::string_view source) {
  const bool bare = text.find_first_of("[{\"'\n") == std::string_view::npos;
  std::string problem = "is more than one value";
  // A bare word goes through the parser too, in quotes, so that it is checked like any other text.
  for (const std::string_view quote : {"", "'"}) {
    try {
      const toml::table document = parse(fmt::format("value = {0}{1}{0}", quote, text), source);
      if (document.size() == 1) return convert(*document.get("value"), source, false);
    } catch (const toml::parse_error& error) {
      problem = error.description();
    }
    if (!bare) break;
  }
  throw InputError(source, problem, "write a TOML value, such as 7, true, word or [50, 100]");
}

std::string to_toml(const Value& table) {
  std::string out;
  write_table(table, "", out);
  return out;
}

}  // namespace muster
