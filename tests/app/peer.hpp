// The program as one end of a network game of Happy Forest, without a window.
#pragma once

#include "app/process.hpp"

namespace app_test {

/// For a program's environment: see odd_machine.cpp.
inline constexpr const char* on_odd_machine = "LD_PRELOAD=" MUSTER_ODD_MACHINE;

/// Waits until `errors` says where a host listens.
std::uint16_t port_in(const std::function<std::string()>& errors);

inline std::string on_loopback_at(std::uint16_t port) { return "127.0.0.1:" + std::to_string(port); }

/// A line of a script.
std::string placing(int tick, int player, int column, const std::string& unit);

class Peer {
 public:
  explicit Peer(const Words& arguments, const std::string& script = "", const Words& environment = {});

  std::uint16_t port() const {
    return port_in([&] { return process.errors_so_far(); });
  }
  std::string address() const { return on_loopback_at(port()); }
  void wait_for(const std::string& words) const;

  /// Waits for it to end with this status, and returns its dump with "summary" and "errors".
  nlohmann::json result(int status = 0);

  support::Folder folder;
  Process process;
};

}  // namespace app_test
