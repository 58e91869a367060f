#include "network/sweep/plan.hpp"

#include <fmt/core.h>

#include "muster/config/form.hpp"
#include "muster/core/text.hpp"
#include "muster/scene/game.hpp"

#include "simulation/config/layers.hpp"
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

std::size_t count_combinations(const std::vector<Variation>& variations) {
  std::size_t count = 1;
  for (const Variation& variation : variations) {
    if (std::ranges::count(variations, variation.key, &Variation::key) > 1)
      throw InputError("--vary " + variation.key, "is given twice", "list all its values in one --vary");
    count *= variation.options.size();
    if (count > max_combinations) {
      throw InputError("--vary", fmt::format("makes more than {} combinations", max_combinations),
                       "give fewer values, or split the sweep");
    }
  }
  return count;
}

void check_matches(const Request& request, std::size_t combinations) {
  if (request.matches == 0 || request.matches > max_matches / combinations) {
    throw InputError("--matches", fmt::format("cannot be {}", request.matches),
                     fmt::format("give 1 to {}, since a sweep holds at most {} matches in all",
                                 max_matches / combinations, max_matches));
  }
  if (request.matches - 1 > UINT64_MAX - request.first_seed)
    throw InputError("--seed", "leaves too few seeds after it", "give a lower one");
}

Value shared_settings(const Plan& plan, std::string_view defaults) {
  SettingSources sources = plan.request.settings;
  const std::vector<std::string> assignments = std::exchange(sources.assignments, {});
  sources.stored = {std::string(defaults), "the sweep's defaults"};
  Value settings = layered_settings(*plan.request.scene.make(), sources);
  if (plan.options.adjust_settings != nullptr) plan.options.adjust_settings(settings);
  for (const std::string& assignment : assignments) apply_assignment(settings, assignment, "--set");
  return settings;
}

std::vector<Variation::Option> options_of(const std::vector<Variation>& variations, std::size_t combination) {
  std::vector<Variation::Option> chosen(variations.size());
  for (std::size_t place = variations.size(); place-- > 0;) {
    const auto& options = variations[place].options;
    chosen[place] = options[combination % options.size()];
    combination /= options.size();
  }
  return chosen;
}

std::unique_ptr<Scene> scene_for(const Combination& combination, const Request& request, Value settings) {
  for (std::size_t place = 0; place < request.variations.size(); ++place) {
    apply_assignment(settings, request.variations[place].key + '=' + combination.options[place].typed,
                     "--vary");
  }
  std::unique_ptr<Scene> scene = request.scene.make();
  read_settings(*scene, settings);
  return scene;
}

// In a list, from each of its tables.
void erase_key(Value& settings, std::string_view dotted) {
  if (auto* list = settings.as<Value::List>()) {
    for (Value& element : *list) erase_key(element, dotted);
  } else if (const std::size_t dot = dotted.find('.'); dot != std::string_view::npos) {
    if (Value* inner = settings.find(dotted.substr(0, dot))) erase_key(*inner, dotted.substr(dot + 1));
  } else if (auto* table = settings.as<Value::Table>()) {
    std::erase_if(*table, [&](const Value::Entry& entry) { return entry.key == dotted; });
  }
}

// The combination's settings as that release would have printed them. Empty if it could not have read them.
std::optional<std::string> earlier_text(const Combination& combination, const Plan& plan,
                                        const SweepOptions::EarlierSettings& earlier) {
  try {
    const std::unique_ptr<Scene> scene =
        scene_for(combination, plan.request, shared_settings(plan, earlier.defaults));
    Value settings = Form::write([&](Form& form) {
      scene->declare_groups(form);
      scene->declare_settings(form);
    });
    for (const std::string_view key : earlier.added_keys) erase_key(settings, key);
    return to_toml(settings);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::uint64_t fingerprint_of(const std::string& settings, const Request& request, std::uint64_t revision) {
  Hasher hasher;
  hasher.add(settings);
  hasher.add(request.max_ticks);
  hasher.add(revision);
  return hasher.digest();
}

// Fills in a combination from its options, and returns the outcome before its first tick.
MatchOutcome set_up(Combination& combination, const Plan& plan, const Value& settings) {
  const Request& request = plan.request;
  const std::unique_ptr<Scene> scene = scene_for(combination, request, settings);
  combination.settings = settings_text(*scene);
  for (const SweepOptions::EarlierSettings& earlier : plan.options.earlier_settings) {
    const std::optional<std::string> text = earlier_text(combination, plan, earlier);
    for (std::uint64_t revision = 0; text && revision <= earlier.last_revision; ++revision)
      combination.fingerprints.push_back(fingerprint_of(*text, request, revision));
  }
  for (std::uint64_t revision = 0; revision <= scene->revisions().size(); ++revision)
    combination.fingerprints.push_back(fingerprint_of(combination.settings, request, revision));
  InlineExecutor executor;
  MatchOutcome outcome = scene->match_outcome(Game(*scene, executor, {request.first_seed}).world());
  combination.tick_rate = scene->tick_rate();
  combination.bots = outcome.bots;
  for (const MatchOutcome::Number& type : outcome.by_type) combination.types.push_back(type.name);
  return outcome;
}

void add_combination(Plan& plan, const Value& shared) {
  Combination next;
  next.options = options_of(plan.request.variations, plan.combinations.size());
  MatchOutcome outcome;
  try {
    outcome = set_up(next, plan, shared);
  } catch (const InputError& error) {
    // With one key, the message shows its value already.
    if (next.options.size() < 2) throw;
    throw InputError("with " + plan.label(next), error.what(), "every combination must be playable");
  }
  const auto twin = std::ranges::find(plan.combinations, next.settings, &Combination::settings);
  if (twin != plan.combinations.end()) {
    throw InputError("--vary",
                     fmt::format("{} gives the same settings as {}", plan.label(next), plan.label(*twin)),
                     "give each value once, and vary a whole list before a part of it");
  }
  plan.teams = std::max(plan.teams, outcome.teams);
  for_each_metric(outcome, [&](const Metric& metric, std::span<const double> /*values*/) {
    if (std::ranges::count(plan.metrics, metric) > 0) return;
    if (metric.kind == Metric::Kind::per_type) {
      plan.types.push_back(plan.metrics.size());
    } else if (plan.options.show_numbers) {
      plan.shown_numbers.push_back(plan.metrics.size());
    }
    plan.metrics.push_back(metric);
  });
  plan.combinations.push_back(std::move(next));
}

// The double that is written with the same digits as this float. A sweep then adds up the same values
// whether it plays a row or reads it from the CSV.
double with_float_digits(double value) {
  return std::get<double>(Number::write(static_cast<float>(value)).data);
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

SweepOptions NamedScene::options() const {
  SweepOptions described{name};
  make()->describe_sweep(described);
  return described;
}

void for_each_metric(const MatchOutcome& outcome,
                     FunctionRef<void(const Metric&, std::span<const double> values)> visit) {
  if (outcome.winner >= outcome.teams)
    misuse({"Scene::match_outcome names a winner that is not one of its teams"});
  std::vector<Metric> seen;
  const auto check_and_visit = [&](const MatchOutcome::Number& number, Metric::Kind kind) {
    const Metric& metric = seen.emplace_back(Metric{number.name, kind});
    if (std::ranges::count(seen, metric) > 1)
      misuse({"Scene::match_outcome has two numbers named ", number.name});
    if (kind != Metric::Kind::single && (outcome.teams == 0 || number.values.size() != outcome.teams))
      misuse({"in Scene::match_outcome, ", number.name, " must have a value for each of the `teams`"});
    std::vector<double> values = number.values;
    if (number.is_float) std::ranges::transform(values, values.begin(), with_float_digits);
    visit(metric, values);
  };
  for (const MatchOutcome::Number& number : outcome.numbers)
    check_and_visit(number, number.values.size() == 1 ? Metric::Kind::single : Metric::Kind::per_team);
  for (const MatchOutcome::Number& type : outcome.by_type) check_and_visit(type, Metric::Kind::per_type);
}

std::string Plan::label(const Combination& combination) const {
  std::string text;
  for (std::size_t place = 0; place < combination.options.size(); ++place) {
    text += fmt::format("{}{}={}", place == 0 ? "" : ", ", request.variations[place].key,
                        combination.options[place].shown);
  }
  return text;
}

std::vector<std::string> Plan::columns(const Metric& metric) const {
  if (metric.kind == Metric::Kind::single) return {metric.name};
  std::vector<std::string> names(teams);
  for (std::uint32_t team = 0; team < teams; ++team) {
    names[team] = metric.kind == Metric::Kind::per_team
                      ? fmt::format("{}_{}", metric.name, team)
                      : fmt::format("{}_{}_{}", options.types.measure, team, metric.name);
  }
  return names;
}

Plan make_plan(const Request& request) {
  const std::size_t combinations = count_combinations(request.variations);
  check_matches(request, combinations);
  Plan plan{request, request.scene.options()};
  const Value shared = shared_settings(plan, plan.options.default_settings);
  while (plan.combinations.size() < combinations) add_combination(plan, shared);
  const bool has_bots =
      std::ranges::any_of(plan.combinations, [](const Combination& one) { return !one.bots.empty(); });
  for (Combination& combination : plan.combinations) combination.bots.resize(has_bots ? plan.teams : 0);
  return plan;
}

}  // namespace muster::sweep
