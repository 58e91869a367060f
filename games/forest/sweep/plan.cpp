#include "forest/sweep/plan.hpp"

#include <fmt/core.h>

#include "muster/core/text.hpp"

#include "simulation/config/layers.hpp"

namespace forest::sweep {
namespace {

std::size_t count_combinations(const std::vector<Variation>& variations) {
  std::size_t count = 1;
  for (const Variation& variation : variations) {
    if (std::ranges::count(variations, variation.key, &Variation::key) > 1)
      throw InputError("--vary " + variation.key, "is given twice", "list all its values in one --vary");
    count *= variation.options.size();
    if (count > most_combinations) {
      throw InputError("--vary", fmt::format("makes more than {} combinations", most_combinations),
                       "give fewer values, or split the sweep");
    }
  }
  return count;
}

void check_matches(const Question& question, std::size_t combinations) {
  if (question.matches == 0 || question.matches > most_matches / combinations) {
    throw InputError("--matches", fmt::format("cannot be {}", question.matches),
                     fmt::format("give 1 to {}, since a sweep holds at most {} matches in all",
                                 most_matches / combinations, most_matches));
  }
  if (question.matches - 1 > UINT64_MAX - question.first_seed)
    throw InputError("--seed", "leaves too few seeds after it", "give a lower one");
}

/// The defaults, and files made from them, leave a seat for a person. Only the command line can keep it
/// empty.
Value common_settings(SettingSources sources) {
  const std::vector<std::string> assignments = std::exchange(sources.assignments, {});
  Value settings = layered_settings(ForestScene(), sources);
  const auto seat = [](Value& bot) {
    auto* level = bot.as<std::string>();
    if (level != nullptr && lower_case(*level) == "none") *level = "normal";
  };
  if (Value* match = settings.find("match")) {
    if (Value* others = match->find("other_bots")) seat(*others);
    if (Value* bots = match->find("bots"); bots != nullptr && bots->as<Value::List>() != nullptr)
      std::ranges::for_each(*bots->as<Value::List>(), seat);
  }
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

void settle(Combination& combination, const Question& question, Value settings) {
  for (std::size_t place = 0; place < question.variations.size(); ++place)
    apply_assignment(settings, question.variations[place].key + '=' + combination.options[place].typed,
                     "--vary");
  ForestScene scene;
  read_settings(scene, settings);

  combination.settings = settings_text(scene);
  combination.unit_ids = ids_of(scene.rules().units);
  for (std::uint32_t player = 0; player < scene.setup().team_size * team_count; ++player) {
    std::string& levels = combination.bots[player % team_count];
    if (!levels.empty()) levels += ' ';
    levels += bot_names[static_cast<std::size_t>(scene.setup().bot_of(player))];
  }
  const auto fingerprint_at = [&](std::uint64_t revision) {
    Hasher hasher;
    hasher.add(combination.settings);
    hasher.add(question.most_ticks);
    hasher.add(revision);
    return hasher.digest();
  };
  const std::size_t current = scene.revisions().size();
  combination.fingerprint = fingerprint_at(current);
  for (std::size_t revision = 0; revision < current; ++revision)
    combination.earlier_fingerprints.push_back(fingerprint_at(revision));
}

void add_combination(Plan& plan, const Value& common) {
  Combination next;
  next.options = options_of(plan.question.variations, plan.combinations.size());
  try {
    settle(next, plan.question, common);
  } catch (const InputError& error) {
    // With one key, the message shows its value already.
    if (next.options.size() < 2) throw;
    throw InputError("with " + plan.label(next), error.what(), "every combination must be playable");
  }
  const auto twin = std::ranges::find(plan.combinations, next.fingerprint, &Combination::fingerprint);
  if (twin != plan.combinations.end()) {
    throw InputError("--vary",
                     fmt::format("{} gives the same settings as {}", plan.label(next), plan.label(*twin)),
                     "give each value once, and vary a whole list before a part of it");
  }
  for (const std::string& id : next.unit_ids) {
    if (std::ranges::count(plan.unit_ids, id) == 0) plan.unit_ids.push_back(id);
  }
  plan.combinations.push_back(std::move(next));
}

}  // namespace

std::string Plan::label(const Combination& combination) const {
  std::string text;
  for (std::size_t place = 0; place < combination.options.size(); ++place) {
    text += fmt::format("{}{}={}", place == 0 ? "" : ", ", question.variations[place].key,
                        combination.options[place].shown);
  }
  return text;
}

Plan make_plan(Question question) {
  const std::size_t combinations = count_combinations(question.variations);
  check_matches(question, combinations);
  const Value common = common_settings(question.settings);
  Plan plan{std::move(question), {}, {}};
  while (plan.combinations.size() < combinations) add_combination(plan, common);
  return plan;
}

}  // namespace forest::sweep
