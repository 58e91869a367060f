// Ranks on MPI. It is the only file of muster::mpi, and the only one that calls MPI.
#include "muster/cluster/ranks.hpp"

#include <exception>
#include <list>

#include <mpi.h>

namespace muster::cluster {
namespace {

// No call's result is checked, because by default MPI ends the whole job when one fails.
class MpiRanks final : public Ranks {
 public:
  MpiRanks() {
    int provided = 0;
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &own_);
    MPI_Comm_size(MPI_COMM_WORLD, &count_);
  }

  MpiRanks(const MpiRanks&) = delete;
  MpiRanks& operator=(const MpiRanks&) = delete;

  ~MpiRanks() override {
    // Rank 0 stops the others even when it fails. Another rank that fails would wait here for ever. If it
    // exits without MPI_Finalize, mpirun ends the whole job.
    if (own_ != 0 && std::uncaught_exceptions() > 0) return;
    for (PendingSend& pending : sends_) MPI_Wait(&pending.request, MPI_STATUS_IGNORE);
    MPI_Finalize();
  }

  unsigned own() const override { return static_cast<unsigned>(own_); }
  unsigned count() const override { return static_cast<unsigned>(count_); }

  void send(unsigned to, std::string bytes) override {
    PendingSend& pending = sends_.emplace_back(PendingSend{std::move(bytes)});
    MPI_Isend(pending.bytes.data(), static_cast<int>(pending.bytes.size()), MPI_BYTE, static_cast<int>(to), 0,
              MPI_COMM_WORLD, &pending.request);
  }

  std::optional<Packet> receive() override {
    sends_.remove_if([](PendingSend& pending) {
      int sent = 0;
      MPI_Test(&pending.request, &sent, MPI_STATUS_IGNORE);
      return sent != 0;
    });
    int waiting = 0;
    MPI_Status status;
    MPI_Iprobe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &waiting, &status);
    if (waiting == 0) return std::nullopt;

    int size = 0;
    MPI_Get_count(&status, MPI_BYTE, &size);
    Packet packet{static_cast<unsigned>(status.MPI_SOURCE), std::string(size, '\0')};
    MPI_Recv(packet.bytes.data(), size, MPI_BYTE, status.MPI_SOURCE, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    return packet;
  }

 private:
  struct PendingSend {
    std::string bytes;
    MPI_Request request = MPI_REQUEST_NULL;
  };

  int own_ = 0;
  int count_ = 0;
  std::list<PendingSend> sends_;  // a list, since MPI keeps pointers into it
};

}  // namespace

std::unique_ptr<Ranks> connect_mpi() { return std::make_unique<MpiRanks>(); }

}  // namespace muster::cluster
