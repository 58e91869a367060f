#include "explore/view/narrator.hpp"

#include <fmt/core.h>
#include <fmt/ranges.h>

#include "explore/sim/quest.hpp"
#include "explore/view/actions.hpp"

namespace explore {
namespace {

constexpr Color speaker_color = Color::hex(0x9fd8ff);

std::optional<Message> shut_door_near(const World& world, Box reach) {
  std::optional<Message> message;
  world.each([&](Fixture fixture, Source source) {
    const tiles::Object& door = map_of(world).objects[source.object];
    if (overlap(reach, fixture.box).empty() || role_of(door) != Role::door) return;
    const std::vector<std::string_view> missing = still_missing(world, door, "needs");
    if (missing.empty()) return;
    message = {title_or(door, "A door"), std::string(door.properties.text("text")), theme::warning,
               fmt::format("Needs: {}", fmt::join(missing, ", "))};
  });
  return message;
}

}  // namespace

void Narrator::announce(Message message, double from, double seconds) {
  news_ = std::move(message);
  news_until_ = from + seconds;
}

// Each line of the property is a page. Someone with nothing to say afterwards repeats their last words.
void Narrator::add_speech(const tiles::Object& person, Spoke::Line line) {
  constexpr std::array properties{"text", "thanks", "after"};
  auto said = static_cast<std::size_t>(line);
  while (line == Spoke::Line::after && said > 0 && person.properties.text(properties.at(said)).empty())
    --said;
  for (std::string_view rest = trimmed(person.properties.text(properties.at(said))); !rest.empty();) {
    const std::size_t end = std::min(rest.find('\n'), rest.size());
    pages_.push_back({title_or(person, "Someone"), std::string(trimmed(rest.substr(0, end))), speaker_color});
    rest = trimmed(rest.substr(end));
  }
}

void Narrator::after_tick(const World& world, EventLog events) {
  constexpr double seconds = 4;
  const Terrain& terrain = world.singleton<Terrain>();
  const auto object_of = [&](const auto& event) -> const tiles::Object& {
    return terrain.asset(event.map)->objects[event.object];
  };
  const double now = static_cast<double>(world.singleton<Clock>().tick - 1) / ticks_per_second;
  if (!events.of<Spoke>().empty() || (is_talking() && !person_near(world))) pages_.clear();
  for (const Spoke speech : events.of<Spoke>()) add_speech(object_of(speech), speech.line);
  for (const Opened opening : events.of<Opened>()) {
    const tiles::Object& door = object_of(opening);
    const std::string_view text = door.properties.text("opened");
    announce({title_or(door, "A door"), std::string(text.empty() ? "It opens." : text)}, now, seconds);
  }
  for (const Found find : events.of<Found>()) {
    Message message{title_or(object_of(find), "A treasure"),
                    std::string(object_of(find).properties.text("text"))};
    if (find.is_gift()) message.title = "You are given: " + message.title;
    find.is_gift() ? pages_.push_back(message) : announce(message, now, seconds);
  }
  const std::string_view title = terrain.here().properties.text("title");
  if (!events.of<Travelled>().empty() && !title.empty()) announce({std::string(title), ""}, now, seconds / 2);
}

std::optional<Message> Narrator::message(const Frame& frame, std::span<const std::uint32_t> signs) const {
  const std::string key = frame.input.name_of(actions::talk);
  if (is_talking()) {
    Message page = pages_.front();
    page.footer = fmt::format("{} or click: {}", key, pages_.size() > 1 ? "more" : "close");
    return page;
  }
  if (frame.seconds() < news_until_) return news_;
  const tiles::Map& map = map_of(frame.world);
  if (const std::optional<std::uint32_t> person = person_near(frame.world))
    return Message{fmt::format("{}: talk to {}", key, title_or(map.objects[*person], "them")), "",
                   speaker_color};
  const Box reach = player_square(frame.world).grown(reach_on(map));
  for (const std::uint32_t index : signs) {
    const tiles::Object& sign = map.objects[index];
    if (touches(sign, reach)) return Message{sign.name, std::string(sign.properties.text("text"))};
  }
  return shut_door_near(frame.world, reach);
}

}  // namespace explore
