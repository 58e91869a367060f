// How the processes of one job reach each other. A program brings its own, on MPI for example, so that the
// engine links no such library.
#pragma once

#include <optional>
#include <string>

namespace muster::cluster {

/// The processes are numbered from 0. Only the thread that made this object calls it.
class Ranks {
 public:
  struct Letter {
    unsigned from;
    std::string bytes;
  };

  virtual ~Ranks() = default;

  virtual unsigned own() const = 0;
  virtual unsigned count() const = 0;

  /// Neither waits for another process to send or receive. Letters from one sender arrive in the order sent.
  virtual void send(unsigned to, std::string bytes) = 0;
  virtual std::optional<Letter> receive() = 0;
};

}  // namespace muster::cluster
