#include "muster/scene/entity_list.hpp"

#include <charconv>

#include <fmt/format.h>

namespace muster {
namespace {

constexpr std::uint64_t id_limit = std::uint64_t{max_entities} << 24U;

}  // namespace

EntityList::EntityList(std::span<const Entity> entities) {
  std::vector<std::uint64_t> ids;
  ids.reserve(entities.size());
  for (const Entity entity : entities) {
    if (entity) ids.push_back(entity_id(entity));
  }
  assign(std::move(ids));
}

void EntityList::assign(std::vector<std::uint64_t> ids) {
  std::ranges::sort(ids);
  ids.erase(std::ranges::unique(ids).begin(), ids.end());
  size_ = ids.size();
  std::uint64_t last = 0;
  for (const std::uint64_t id : ids) {
    const std::uint64_t step = id - std::exchange(last, id);
    if (runs_.size() < 2 || runs_.back().step != step) runs_.push_back({step, 0});
    ++runs_.back().count;
  }
}

// Returns false if the text is no such list, or is one of too many.
bool EntityList::assign(std::string_view steps, std::size_t most) {
  const auto take_number = [&steps](std::uint64_t& number) {
    const auto [end, error] = std::from_chars(steps.data(), steps.data() + steps.size(), number);
    steps.remove_prefix(end - steps.data());
    return error == std::errc{};
  };
  const auto take = [&steps](char mark) {
    const bool found = steps.starts_with(mark);
    steps.remove_prefix(found ? 1 : 0);
    return found;
  };
  std::uint64_t room = id_limit - 1;
  do {
    Run run{0, 1};
    if (!take_number(run.step) || (take('x') && !take_number(run.count))) return false;
    const bool repeats_an_id = run.step == 0 && size_ + run.count > 1;
    if (run.count == 0 || run.count > most - size_ || run.step > room / run.count || repeats_an_id)
      return false;
    room -= run.step * run.count;
    size_ += run.count;
    runs_.push_back(run);
  } while (take(' '));
  return steps.empty();
}

void EntityIds::read(const Place& place, EntityList& member) const {
  member = {};
  if (const auto* steps = place.value.as<std::string>()) {
    if (!member.assign(*steps, most)) place.refuse("is no list of ids", "give " + expects());
    return;
  }
  std::vector<std::uint64_t> ids;
  ListOf{Whole{0, id_limit - 1}, 0, most}.read(place, ids);
  member.assign(std::move(ids));
}

Value EntityIds::write(const EntityList& member) {
  constexpr std::size_t longest_plain_list = 16;
  if (member.size() <= longest_plain_list) {
    Value::List ids;
    member.each([&](Entity entity) { ids.push_back(Whole::write(entity_id(entity))); });
    return {std::move(ids)};
  }
  std::string steps;
  for (const EntityList::Run run : member.runs_) {
    steps.append(steps.empty() ? "" : " ").append(fmt::format_int(run.step).c_str());
    if (run.count > 1) steps.append("x").append(fmt::format_int(run.count).c_str());
  }
  return {std::move(steps)};
}

std::string EntityIds::expects() const { return fmt::format("a list of up to {} ids", most); }

}  // namespace muster
