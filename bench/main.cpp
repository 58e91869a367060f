// Times whole ticks. Its arguments are names of workloads or of other tables, an instruction
// set, and a number of rounds, in any order.
#include <charconv>
#include <set>

#include <fmt/core.h>

#include "muster/schedule/executors.hpp"

#include "bench/tables.hpp"

namespace bench {
namespace {

struct Choices {
  std::vector<Workload> workloads;
  std::set<std::string_view> tables;
  muster::Simd simd = muster::best_simd();
  int rounds = 5;

  void take(std::string_view word) {
    std::string known = "patterns smoothness march groups extremes";
    if (word == "patterns" || word == "smoothness" || word == "march" || word == "groups" ||
        word == "extremes") {
      tables.insert(word);
      return;
    }
    for (const Workload& workload : bench::workloads()) {
      if (workload.name == word) return workloads.push_back(workload);
      known += fmt::format(" {}", workload.name);
    }
    for (const muster::Simd supported : muster::supported_simd()) {
      known += fmt::format(" {}", name_of(supported));
      if (name_of(supported) != word) continue;
      simd = supported;
      return;
    }
    if (std::from_chars(word.begin(), word.end(), rounds).ptr == word.end() && rounds > 0) return;
    throw muster::InputError(word, "means nothing here", "give a number of rounds, or any of: " + known);
  }
};

void run(std::span<char* const> words) {
  Choices choices;
  for (const char* word : words) choices.take(word);
  const bool all = choices.workloads.empty() && choices.tables.empty();
  if (all) choices.workloads = workloads();
  const auto executor = muster::make_executor();
  if (!choices.workloads.empty()) print_ticks(choices.workloads, *executor, choices.simd, choices.rounds);
  if (all || choices.tables.contains("patterns")) print_patterns(*executor, choices.simd, choices.rounds);
  if (all || choices.tables.contains("smoothness")) print_smoothness(*executor, choices.simd, choices.rounds);
  for (const std::string_view table : {"march", "groups"}) {
    if (all || choices.tables.contains(table)) print_crowds(table, *executor, choices.simd, choices.rounds);
  }
  if (all || choices.tables.contains("extremes")) print_extremes(*executor, choices.simd);
}

}  // namespace
}  // namespace bench

int main(int count, char** arguments) {
  try {
    bench::run(std::span(arguments, count).subspan(1));
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "muster_bench: %s\n", error.what());
    return dynamic_cast<const muster::InputError*>(&error) != nullptr ? 2 : 1;
  }
}
