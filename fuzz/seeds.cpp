// fuzz_seeds FOLDER plays a little of every scene, and writes the fuzzers' first inputs to FOLDER/save,
// FOLDER/replay and FOLDER/packet. The games are small, so that a mutation is likely to hit something that
// matters.
#include <iostream>

#include "muster/core/files.hpp"
#include "muster/playback/replay.hpp"
#include "muster/playback/timeline.hpp"

#include "fuzz/input_format.hpp"
#include "fuzz/scenes.hpp"
#include "network/net/dtls.hpp"
#include "network/net/handshake.hpp"
#include "network/net/messages.hpp"
#include "network/net/reliable_stream.hpp"

namespace fuzz {
namespace {

namespace fs = std::filesystem;
using Lines = std::vector<std::string>;

/// One short game to record. Its commands are written without their braces and ticks.
struct Seed {
  std::string scene;
  Lines settings;
  Lines opening;
  std::uint64_t ticks;  ///< Played before the save, and before the recording.
  Lines commands;
};

constexpr std::string_view small_map = R"(<map tilewidth="8" tileheight="8" width="4" height="3">
<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="sheet.pgm"/>
<tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile></tileset>
<layer><data encoding="csv">1,1,1,2,1,2,1,1,1,1,1,1</data></layer>
<objectgroup><object id="1" type="spawn" x="0" y="0"/><object id="2" type="treasure" gid="1" x="12" y="8"/>
<object id="3" type="creature" gid="1" x="16" y="24"/></objectgroup></map>)";

std::vector<Seed> seeds(const fs::path& folder) {
  write_file(folder / "words.txt", "ant\nbee\nÄhre\ncedar\nёжик\n");
  write_file(folder / "sheet.pgm", "P5 16 8 255\n" + std::string(std::size_t{16} * 8, 'x'));
  write_file(folder / "small.tmx", small_map);
  const std::string edit = R"("do": "edit_field", "entity": 1, "generation": 1, "component": "Position", )"
                           R"("field": "at.x", "value": 3)";
  const std::string two_types =
      "units=[{id='a', radius=0.5, heal=5, sight=9, armour='light', range=9}, "
      "{id='b', attack='ranged', range=20, projectile_speed=9, splash=2, "
      "layer='air', hits='ground', damage_type='sharp'}]";
  return {
      {"pills",
       {"pills.count=6", "pills.collisions=true", "field.size=[4, 4]"},
       {R"("do": "remove_pills", "count": 2)"},
       5,
       {R"("do": "spawn_pills", "count": 3)", edit, R"("do": "collisions", "on": false)"}},
      {"skirmish",
       {"battle.army=4", "battle.layout='mixed'", "pills.count=1"},
       {},
       59,
       {R"("do": "spawn_unit", "team": 1, "unit": "archer")", R"("do": "spawn_wave", "count": 2)"}},
      {"skirmish",
       {"battle.army=4", "units.grunt.radius=0.4", "field.size=[8, 8]"},
       {R"("do": "wall", "box": [-3, 0, 3, 1])"},
       20,
       {R"("do": "order", "team": 0, "to": [1, 2], "units": "5 1x3")",
        R"("do": "spawn_block", "team": 1, "count": 3, "box": [0, 0, 4, 4])"}},
      {"forest",
       {two_types, "field.size=[20, 30]", "match.map='meadow'", "grid={columns=2, rows=2}",
        "match.bots=['none', 'hard']"},
       {R"("do": "place", "player": 0, "cell": [0, 0], "unit": "a")",
        R"("do": "place", "player": 0, "cell": [1, 0], "unit": "b")"},
       2639,
       {R"("do": "upgrade", "player": 0, "upgrade": "bark")", R"("do": "sell", "player": 0, "cell": [0, 0])",
        R"("do": "blast", "player": 1)", R"("do": "reload", "units": [{"id": "b"}, {"id": "c"}])"}},
      {"forest",
       {"units=[{id='a'}]", "grid={columns=2, rows=1}", "match.bots=['hard', 'easy']",
        "waves.formation=false"},
       {},
       2399,
       {R"("do": "place", "player": 0, "cell": [0, 0], "unit": "a")"}},
      {"typing",
       {"typing.words=" + in_quotes((folder / "words.txt").string())},
       {R"("do": "spawn_enemy", "layers": [["ox"], ["elk", "yak"]], "pos": [400, 500], "armour": 1, "speed": 0)"},
       160,
       {R"("do": "type", "text": "ox ox q\be")", R"("do": "submit", "text": "ant")"}},
      {"explore",
       {"map.file=" + in_quotes((folder / "small.tmx").string())},
       {},
       2,
       {R"("do": "steer", "dir": [1, 0])", R"("do": "reload_map")", edit}},
      {"explore", {"map.blank=[300, 200]"}, {}, 0, {R"("do": "steer", "dir": [1, 1])"}}};
}

void send(Game& game, const std::string& command) {
  const std::string line = R"({"tick": )" + std::to_string(game.ticks_run()) + ", " + command + '}';
  game.queue(game.commands().read(parse_json(line, "a seed")));
}

std::string recorded(Game& game, const Origin& origin, const Lines& commands, const fs::path& path) {
  Recorder recorder(path, origin, game, 2);
  Timeline timeline(game);
  const auto step = [&] {
    recorder.before_tick();
    timeline.step();
    recorder.after_tick();
  };
  step();
  step();
  timeline.seek(timeline.first() + 1);
  timeline.resume();
  for (const std::string& command : commands) {
    send(game, command);
    step();
  }
  recorder.finish();
  return read_file(path, max_recording_bytes);
}

void write_seed(const fs::path& folder, const std::string& name, const std::string& file, FileKind kind) {
  const std::string input = to_fuzzer_input(file, kind);
  if (to_file(input, kind) != file)
    throw std::logic_error(name + " does not convert back to the file that it is from");
  fs::create_directories(folder);
  write_file(folder / name, input);
  write_file(folder / (name + "-raw"), file);
}

Lines stream_datagrams() {
  net::ReliableStream stream(0, 0);
  Lines datagrams;
  for (const std::size_t size : {0U, 5U, 300U}) {
    stream.send(std::string(size, 'a'));
    datagrams.insert(datagrams.begin(), stream.next_datagram(0).value());
  }
  stream.take(datagrams.front(), 0);
  stream.close();
  datagrams.push_back(stream.next_datagram(0).value());
  return datagrams;
}

/// The datagrams of both sides of a handshake.
Lines dtls_datagrams() {
  using namespace muster::net;
  DtlsContext hosts(DtlsContext::Side::host, "");
  DtlsContext guests(DtlsContext::Side::guest, "");
  DtlsSession host(hosts);
  DtlsSession guest(guests);
  Lines datagrams;
  const auto pass = [&](DtlsSession& from, DtlsSession& to) {
    to.receive(datagrams.emplace_back(from.take_output()), [](std::string_view /*bytes*/) {});
  };
  for (guest.advance(); !host.listen(datagrams.emplace_back(guest.take_output()), "");) pass(host, guest);
  host.advance();
  pass(host, guest);
  pass(guest, host);
  pass(host, guest);
  return datagrams;
}

void write_packet_seeds(const fs::path& folder) {
  using namespace muster::net;
  const Lines moves{R"({"tick": 0, "do": "place", "player": 1, "cell": [0, 0], "unit": "archer"})",
                    R"({"tick": 0, "do": "sell", "player": 1, "cell": [0, 0]})",
                    R"({"tick": 0, "do": "upgrade", "player": 1, "upgrade": "bark"})",
                    R"({"tick": 0, "do": "blast", "player": 1})",
                    R"({"tick": 0, "do": "hand_over", "seat": 1, "bot": true})"};
  const Hello hello{identity_of(*make_scene("forest"), "forest", "fuzz"), {}, {.name = "Zoë", .seat = 1}};
  const Roster roster{1, {{"Blue", ""}, {"Orange", "easy"}}, {{0, "Host", 0}, {1, "Zoë", 1}}};
  std::vector<Lines> conversations{
      {packet_of(hello), packet_of(SeatRequest{3}), packet_of(Progress{})},
      {packet_of(Progress{0, 100}), packet_of(Progress{2, 200}), packet_of(DesyncNotice{1})},
      {packet_of(Challenge{}), packet_of(roster),
       packet_of(Opening{"", PackedSettings::of(std::string(999, '#')), 1, 2}),
       packet_of(TickBatch{2, {{}, {}}}), packet_of(Disconnect{true, "the end"})},
      {packet_of(roster), packet_of(TickBatch{1, {{moves, 7}}}), packet_of(DesyncSave{"a save"})}};
  for (const std::string& move : moves)
    conversations.push_back({packet_of(PlayerCommand{true, move}), packet_of(Progress{0, 100}),
                             packet_of(PlayerCommand{false, move})});
  conversations.push_back(stream_datagrams());
  conversations.push_back(dtls_datagrams());

  fs::create_directories(folder / "packet");
  fs::create_directories(folder / "lockstep");
  int number = 0;
  for (const Lines& packets : conversations) {
    std::string input;
    for (const std::string& packet : packets) {
      write_file(folder / "packet" / std::to_string(++number), packet);
      input.append(input.empty() ? "" : packet_mark).append(packet);
    }
    write_file(folder / "lockstep" / std::to_string(number), input);
  }
}

void write_seeds(const fs::path& folder) {
  write_packet_seeds(folder);
  InlineExecutor executor;
  int number = 0;
  for (const Seed& seed : seeds(folder)) {
    const std::string name = seed.scene + std::to_string(++number);
    const std::unique_ptr<Scene> scene = make_scene(seed.scene);
    configure(*scene, {.assignments = seed.settings});
    const Origin origin = origin_of(*scene, seed.scene, "fuzz");
    Game game(*scene, executor);
    for (const std::string& command : seed.opening) send(game, command);
    while (game.ticks_run() < seed.ticks) game.tick();

    send(game, seed.commands.front());
    write_seed(folder / "save", name, save_bytes(game, origin), FileKind::save);
    write_seed(folder / "replay", name, recorded(game, origin, seed.commands, folder / "latest.replay"),
               FileKind::replay);
    for (const std::string& command : seed.commands) send(game, command);
    write_seed(folder / "save", name + "-later", save_bytes(game, origin), FileKind::save);
  }
}

}  // namespace
}  // namespace fuzz

int main(int count, char** arguments) {
  try {
    if (count != 2) throw std::invalid_argument("usage: fuzz_seeds FOLDER");
    fuzz::write_seeds(arguments[1]);
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
