#include "host/runner/session/network.hpp"

#include <fmt/core.h>

#include "host/runner/cli/console.hpp"
#include "host/runner/storage/storage.hpp"
#include "simulation/os/os.hpp"
#include "simulation/scene/script.hpp"

namespace muster::running {
namespace {

constexpr std::string_view address_place = "the address";

void require_seats(const Game& game, const SceneEntry& entry) {
  if (game.scene().seats(game.world()).empty())
    throw InputError(entry.name, "cannot be played over a network", "leave --host and --join out");
}

PeerOptions with_password(PeerOptions self) {
  if (self.password.empty() && !self.open) self.password = os::environment_variable("MUSTER_PASSWORD");
  return self;
}

}  // namespace

Network::Network(const RunContext& run, const Meeting& meeting, RunningGame& hosted)
    : run_(&run),
      address_(net::listening_address(meeting.address, address_place)),
      first_tick_(hosted.game().ticks_run()) {
  require_seats(hosted.game(), hosted.entry());
  net::check_name(meeting.self.name, "the name");
  auto host = std::make_unique<net::Host>(net::listen(address_), hosted.game(), hosted.origin(),
                                          with_password(meeting.self));
  host_ = host.get();
  session_ = std::move(host);
  hosted_ = &hosted;
  needs_password_ = !join_code().empty() || !with_password(meeting.self).password.empty();
  if (meeting.self.listed) announcer_.emplace(address_, hosted.origin().program);
  news_.push_back(fmt::format("Hosting on port {}{}.", address_.port,
                              address_.host.empty() ? "" : " of " + address_.host));
  gather_news();
}

Network::Network(const RunContext& run, const Meeting& meeting, GameSetup setup,
                 const std::optional<std::string>& script_path)
    : run_(&run),
      address_(net::host_address(meeting.address, address_place)),
      setup_(std::move(setup)),
      script_path_(script_path.value_or("")),
      script_(read_script(script_path)) {
  // A guest's joining may start the game for everyone, so its own mistakes are looked for first.
  const SceneEntry& entry = *setup_.entry;
  const RunningGame sample(run, {&entry}, SimulationOptions{}.seed);
  require_seats(sample.game(), entry);
  check_script_form(script_, script_path_, sample.game().commands());
  net::check_name(meeting.self.name, "the name");

  SettingSources& own = setup_.settings;
  const std::vector<std::string> kept = view_assignments_among(own.assignments, entry);
  if (kept != own.assignments || own.preset || own.config_file)
    news_.emplace_back("The host's settings rule. A guest keeps only what --set view.KEY gives.");
  own = {.assignments = kept};
  configured_scene(setup_);

  PeerOptions self = with_password(meeting.self);
  try {
    if (self.seat_key.empty()) self.seat_key = stored_seat_key(run.program.name);
  } catch (const std::exception& error) {
    news_.push_back(fmt::format("A restart would not get this guest's seat back. {}", error.what()));
  }
  auto guest = std::make_unique<net::Guest>(
      net::link_to(address_), net::identity_of(sample.game().scene(), entry.name, sample.origin().program),
      std::move(self));
  guest_ = guest.get();
  session_ = std::move(guest);
}

std::unique_ptr<RunningGame> Network::poll() {
  if (join_failure_) {
    keep_leaving();
    return nullptr;
  }
  try {
    session_->poll();
    gather_news();
    announce();
    std::optional<net::Opening> opening = guest_ != nullptr ? guest_->take_opening() : std::nullopt;
    return opening ? open(std::move(*opening)) : nullptr;
  } catch (const InputError& error) {
    join_failure_ = error.what();
    start_leaving(1);
    throw;
  }
}

std::unique_ptr<RunningGame> Network::open(net::Opening opening) {
  GameSetup setup = setup_;
  if (opening.save.empty()) {
    setup.settings.stored = {opening.settings.text(), "the host's settings"};
    if (configured_scene(setup)->populates_from_files())
      throw InputError("the host's settings", "name a file on this machine",
                       "run the same build on both machines");
  } else {
    setup.recording =
        std::make_shared<const Recording>(std::move(opening.save), "the host's game", FileKind::save);
    setup.settings.stored = settings_of(*setup.recording).stored;
  }
  auto sent = std::make_unique<RunningGame>(*run_, std::move(setup), opening.seed);
  Game& game = sent->game();
  if (game.scene().seats(game.world()).size() != party().seats.size())
    throw InputError("the host's game", "has other seats than its lobby",
                     "run the same build on both machines");
  game.send_script(script_, script_path_);
  guest_->follow(game, sent->origin());
  sent->show_party(party(), *this);
  tick_rate_ = game.world().tick_rate();
  if (!first_tick_) first_tick_ = game.ticks_run();
  if (const std::optional<std::uint64_t> ticks = run_->options.ticks)
    guest_->leave_at(*first_tick_ + std::min(*ticks, UINT64_MAX - *first_tick_));
  print_notice(run_->program.name, fmt::format("Joined as {}, at tick {}.", own_place(), game.ticks_run()));
  return sent;
}

void Network::gather_news() {
  for (std::string& line : session_->take_news()) news_.push_back(std::move(line));
  for (const net::Desync& desync : session_->take_desyncs()) {
    desync_ticks_.push_back(desync.tick);
    print_notice(run_->program.name, report_desync(run_->program.name, desync));
  }
}

void Network::announce() {
  if (!announcer_ || party().phase == Party::Phase::over) return;
  const auto players =
      std::ranges::count_if(party().members, [](const Peer& peer) { return peer.seat.has_value(); });
  announcer_->announce({.scene = hosted_->entry().name,
                        .title = hosted_->title(),
                        .host_name = party().members.front().name,
                        .address = {},
                        .players = static_cast<std::uint8_t>(players),
                        .seats = static_cast<std::uint8_t>(party().seats.size()),
                        .needs_password = needs_password_,
                        .started = party().phase == Party::Phase::playing},
                       link().now());
}

void Network::start() {
  if (host_ != nullptr && party().all_ready()) host_->start();
}

void Network::remove(std::uint32_t guest) {
  if (host_ != nullptr) host_->remove(guest);
}

void Network::say(std::string_view text) {
  try {
    session_->say(text);
  } catch (const InputError& error) {
    print_notice(run_->program.name, error.what());
  }
}

float Network::speed(float seconds, float wished) {
  if (host_ == nullptr) return pacer_.speed(seconds, session_->ticks_ready(), party().speed, tick_rate_);
  constexpr float fastest = 8;
  host_->set_speed(static_cast<std::uint8_t>(std::ceil(clamp(wished, 0, fastest))));
  return party().speed;
}

void Network::start_leaving(double seconds) {
  leaving_ = {.patience = seconds, .deadline = session_->link().now() + seconds};
  // After a desync a guest first waits for the host's state, which its report needs.
  if (guest_ == nullptr || !guest_->awaits_host_save()) say_goodbye();
}

void Network::say_goodbye() {
  session_->leave();
  leaving_.said_goodbye = true;
  leaving_.deadline = session_->link().now() + leaving_.patience;
}

bool Network::keep_leaving() {
  session_->poll();
  gather_news();
  const bool in_time = session_->link().now() < leaving_.deadline;
  if (leaving_.said_goodbye) return in_time && !session_->has_left();
  if (!in_time || !guest_->awaits_host_save()) say_goodbye();
  return true;
}

std::string Network::own_place() const {
  const std::optional<std::uint32_t> seat = party().own_seat();
  return seat ? fmt::format("player {}", *seat) : "a spectator";
}

std::optional<std::string> Network::failure() const {
  if (guest_ != nullptr) return join_failure_ ? join_failure_ : guest_->failure();
  if (!host_->first_desync()) return std::nullopt;
  return fmt::format("desync at tick {}: a guest's game was not the same as this one",
                     *host_->first_desync());
}

void Network::throw_any_failure() const {
  if (const std::optional<std::string> why = failure())
    throw std::runtime_error(address_.text() + ": " + *why);
}

}  // namespace muster::running
