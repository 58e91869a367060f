// Lets a program's sweeps run as several processes, under mpirun or srun: set Program::connect_ranks.
#pragma once

#include <memory>
#include <optional>
#include <string>

namespace muster::cluster {

/// The processes of one job, numbered from 0, and messages between them. Only the thread that made it calls
/// it.
class Ranks {
 public:
  /// A message that has arrived.
  struct Packet {
    unsigned from;
    std::string bytes;
  };

  virtual ~Ranks() = default;

  /// This process's number, and how many there are.
  virtual unsigned own() const = 0;
  virtual unsigned count() const = 0;

  /// Neither waits for another process. Packets from one sender arrive in the order sent.
  virtual void send(unsigned to, std::string bytes) = 0;
  virtual std::optional<Packet> receive() = 0;
};

/// Connects this process to the others. It is called at most once, and only if there are others.
using Connect = std::unique_ptr<Ranks> (*)();

/// A Connect that starts MPI. It is in the optional target muster::mpi, so no other target links MPI.
std::unique_ptr<Ranks> connect_mpi();

}  // namespace muster::cluster
