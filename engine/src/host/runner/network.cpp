#include "host/runner/network.hpp"

#include <fmt/core.h>

#include "host/runner/desync_report.hpp"
#include "host/runner/seat_key.hpp"
#include "simulation/scene/script.hpp"

namespace muster::running {
namespace {

constexpr std::string_view address_place = "the address";

void require_seats(const Game& game, const SceneEntry& entry) {
  if (game.scene().seats(game.world()).empty())
    throw InputError(entry.name, "cannot be played over a network", "leave --host and --join out");
}

std::string place_text(std::optional<std::uint32_t> seat) {
  return seat ? fmt::format("player {}", *seat) : "a spectator";
}

PeerOptions with_password(PeerOptions self) {
  const char* given = std::getenv("MUSTER_PASSWORD");  // NOLINT(concurrency-mt-unsafe): the engine sets none
  if (given != nullptr && self.password.empty() && !self.open) self.password = given;
  return self;
}

}  // namespace

Network::Network(const Program& program, const Meeting& meeting, Play& hosted)
    : program_(&program),
      address_(net::listening_address(meeting.address, address_place)),
      first_tick_(hosted.game().ticks_run()) {
  require_seats(hosted.game(), hosted.entry());
  net::check_name(meeting.self.name, "the name");
  auto host = std::make_unique<net::Host>(net::listen(address_), hosted.game(), hosted.origin(),
                                          with_password(meeting.self));
  host_ = host.get();
  session_ = std::move(host);
  hosted.show_party(party());
  news_.push_back(fmt::format("Hosting on port {}.", address_.port));
  gather_news();
}

Network::Network(const Program& program, const Meeting& meeting, Kit kit)
    : program_(&program),
      address_(net::host_address(meeting.address, address_place)),
      kit_(std::move(kit)),
      script_(kit_.script ? read_file(*kit_.script, max_script_bytes) : "") {
  // What can be found wrong now should not start a game for everyone else.
  const SceneEntry& entry = *kit_.start.entry;
  const Play sample(program, {&entry}, *kit_.executor, {});
  require_seats(sample.game(), entry);
  check_script_form(script_, kit_.script.value_or(""), sample.game().commands());
  net::check_name(meeting.self.name, "the name");

  SettingSources& own = kit_.start.settings;
  const std::vector<std::string> kept = view_assignments_among(own.assignments, entry);
  if (kept != own.assignments || own.preset || own.config_file)
    news_.emplace_back("The host's settings rule. A guest keeps only what --set view.KEY gives.");
  own = {.assignments = kept};
  configured_scene(kit_.start);

  PeerOptions self = with_password(meeting.self);
  try {
    if (self.seat_key.empty()) self.seat_key = stored_seat_key(program.name);
  } catch (const std::exception& error) {
    news_.push_back(fmt::format("A restart would not get this guest's seat back. {}", error.what()));
  }
  auto guest = std::make_unique<net::Guest>(
      net::link_to(address_), net::identity_of(sample.game().scene(), entry.name, sample.origin().program),
      std::move(self));
  guest_ = guest.get();
  session_ = std::move(guest);
}

std::unique_ptr<Play> Network::poll() {
  try {
    session_->poll();
    gather_news();
    std::optional<net::Opening> opening = guest_ != nullptr ? guest_->take_opening() : std::nullopt;
    return opening ? open(std::move(*opening)) : nullptr;
  } catch (const InputError& error) {
    unopened_ = error.what();
    leave(1);
    throw;
  }
}

std::unique_ptr<Play> Network::open(net::Opening opening) {
  Start start = kit_.start;
  if (opening.save.empty()) {
    start.settings.stored = {opening.settings.text(), "the host's settings"};
  } else {
    start.recording =
        std::make_shared<const Recording>(std::move(opening.save), "the host's game", FileKind::save);
    start.settings.stored = settings_of(*start.recording).stored;
  }
  auto play = std::make_unique<Play>(*program_, std::move(start), *kit_.executor,
                                     SimulationOptions{opening.seed, kit_.simd});
  Game& game = play->game();
  if (game.scene().seats(game.world()).size() != party().seats.size())
    throw InputError("the host's game", "has other seats than its lobby",
                     "run the same build on both machines");
  game.send_script(script_, kit_.script.value_or(""));
  guest_->follow(game, play->origin());
  play->show_party(party());
  if (!first_tick_) first_tick_ = game.ticks_run();
  if (kit_.ticks) guest_->leave_at(*first_tick_ + std::min(*kit_.ticks, UINT64_MAX - *first_tick_));
  news_.push_back(fmt::format("Joined as {}, at tick {}.", place_text(party().own_seat()), game.ticks_run()));
  return play;
}

void Network::gather_news() {
  for (std::string& line : session_->take_news()) news_.push_back(std::move(line));
  for (const net::Desync& desync : session_->take_desyncs()) {
    desync_ticks_.push_back(desync.tick);
    news_.push_back(report_desync(program_->name, desync));
  }
}

float Network::speed(float seconds, float wished) {
  if (host_ == nullptr) return pacer_.speed(seconds, session_->ticks_ready(), party().speed);
  constexpr float fastest = 8;
  host_->set_speed(static_cast<std::uint8_t>(std::ceil(clamp(wished, 0, fastest))));
  return party().speed;
}

void Network::leave(double seconds) {
  net::Link& link = session_->link();
  const auto poll_until = [&](FunctionRef<bool()> done) {
    for (const double end = link.now() + seconds; link.now() < end; link.wait(0.005)) {
      session_->poll();
      if (done()) break;
    }
  };
  if (guest_ != nullptr && guest_->awaits_host_save())
    poll_until([&] { return !guest_->awaits_host_save(); });
  session_->leave();
  poll_until([&] { return session_->has_left(); });
  gather_news();
}

std::optional<std::string> Network::failure() const {
  if (guest_ != nullptr) return unopened_ ? unopened_ : guest_->failure();
  if (!host_->first_desync()) return std::nullopt;
  return fmt::format("desync at tick {}: a guest's game was not the same as this one",
                     *host_->first_desync());
}

void Network::throw_any_failure() const {
  if (const std::optional<std::string> why = failure())
    throw std::runtime_error(address_.text() + ": " + *why);
}

void Network::write_summary(JsonWriter& json) const {
  const net::Traffic traffic = session_->link().traffic();
  json.field("role", std::string_view(host_ != nullptr ? "host" : "guest")).key("seat");
  if (const std::optional<std::uint32_t> seat = party().own_seat()) {
    json.value(*seat);
  } else {
    json.value(nullptr);
  }
  json.field("first_tick", first_tick_.value_or(0));
  json.field("seconds", static_cast<float>(session_->link().now()));
  json.field("bytes_sent", traffic.sent).field("bytes_received", traffic.received);
  json.field("round_trip_ms", party().round_trip_ms).field("input_delay_ms", party().input_delay_ms);
  json.key("desyncs").array([&] {
    for (const std::uint64_t tick : desync_ticks_) json.value(tick);
  });
}

std::string Network::summary_line() const {
  const net::Traffic traffic = session_->link().traffic();
  return fmt::format("network   {} as {}; {} bytes sent and {} received in {:.1f} s\n",
                     host_ != nullptr ? "hosted" : "joined", place_text(party().own_seat()), traffic.sent,
                     traffic.received, session_->link().now());
}

}  // namespace muster::running
