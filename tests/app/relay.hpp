// What may stand between one guest and its host, on loopback.
#pragma once

#include <atomic>
#include <cstdint>
#include <string>
#include <thread>

#include "muster/net/link.hpp"

namespace app_test {

/// A bad line.
class Relay {
 public:
  /// Each holds for both directions.
  struct Faults {
    int delay_ms = 0;
    int jitter_ms = 0;  ///< Up to this much more or less, which also changes the order.
    double loss = 0;
  };

  Relay(std::uint16_t host_port, Faults faults);
  Relay(const Relay&) = delete;
  Relay& operator=(const Relay&) = delete;
  ~Relay();

  /// For the guest to join.
  std::string address() const { return "127.0.0.1:" + std::to_string(port_); }

  /// Of both directions, with the headers of UDP and IPv4.
  std::uint64_t bytes() const { return bytes_; }
  std::uint64_t lost() const { return lost_; }

  /// The longest datagram, with those headers.
  std::uint64_t longest() const { return longest_; }

 private:
  void run(const std::stop_token& stop, std::uint16_t host_port, const Faults& faults);

  int socket_;
  std::uint16_t port_ = 0;
  std::atomic<std::uint64_t> bytes_ = 0;
  std::atomic<std::uint64_t> lost_ = 0;
  std::atomic<std::uint64_t> longest_ = 0;
  std::jthread thread_;
};

/// Joins a game that has no password, and hosts it again with one word changed in what the host sends.
class Forger {
 public:
  /// The two words are equally long.
  Forger(std::uint16_t host_port, std::string word, std::string forged);

  std::string address() const { return address_.text(); }

 private:
  muster::net::Address address_{"127.0.0.1"};
  std::jthread thread_;
};

}  // namespace app_test
