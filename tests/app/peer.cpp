#include "app/peer.hpp"

namespace app_test {
namespace {

Words peer_command(const support::Folder& folder, const Words& arguments, const std::string& script) {
  Words words{"forest",
              "--headless",
              "--json",
              "--dump",
              "dump.json",
              "--script",
              folder.write("script.jsonl", script)};
  words.insert(words.end(), arguments.begin(), arguments.end());
  return muster_with(words);
}

}  // namespace

std::uint16_t port_in(const std::function<std::string()>& errors) {
  constexpr std::string_view lead = "Hosting on port ";
  wait_until([&] { return errors().find('\n', errors().find(lead)) != std::string::npos; },
             "the host to listen");
  return static_cast<std::uint16_t>(std::stoi(errors().substr(errors().find(lead) + lead.size())));
}

std::string placing(int tick, int player, int column, const std::string& unit) {
  return nlohmann::json{
             {"tick", tick}, {"do", "place"}, {"player", player}, {"cell", {column, 0}}, {"unit", unit}}
             .dump() +
         '\n';
}

Peer::Peer(const Words& arguments, const std::string& script, const Words& environment)
    : process(folder, peer_command(folder, arguments, script), environment) {}

void Peer::wait_for(const std::string& words) const {
  wait_until([&] { return process.errors_so_far().find(words) != std::string::npos; }, words);
}

nlohmann::json Peer::result(int status) {
  const Outcome outcome = process.wait();
  if (outcome.status != status)
    throw std::runtime_error("the program ended with " + std::to_string(outcome.status) + ": " +
                             outcome.errors);
  nlohmann::json state = nlohmann::json::object();
  if (!outcome.output.empty()) {
    state = nlohmann::json::parse(folder.read("dump.json"));
    state["summary"] = nlohmann::json::parse(outcome.output);
  }
  state["errors"] = outcome.errors;
  return state;
}

}  // namespace app_test
