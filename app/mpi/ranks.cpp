#include "app/mpi/ranks.hpp"

#include <exception>
#include <list>

#include <mpi.h>

namespace app {
namespace {

/// No call's result is checked, because by default MPI ends the whole job when one fails.
class MpiRanks final : public muster::cluster::Ranks {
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
    // Rank 0 dismisses the others even when it fails. Another rank that fails would wait here for ever,
    // whereas leaving without a word makes the launcher end the job.
    if (own_ != 0 && std::uncaught_exceptions() > 0) return;
    for (Parcel& parcel : under_way_) MPI_Wait(&parcel.request, MPI_STATUS_IGNORE);
    MPI_Finalize();
  }

  unsigned own() const override { return static_cast<unsigned>(own_); }
  unsigned count() const override { return static_cast<unsigned>(count_); }

  void send(unsigned to, std::string bytes) override {
    Parcel& parcel = under_way_.emplace_back(Parcel{std::move(bytes)});
    MPI_Isend(parcel.bytes.data(), static_cast<int>(parcel.bytes.size()), MPI_BYTE, static_cast<int>(to), 0,
              MPI_COMM_WORLD, &parcel.request);
  }

  std::optional<Letter> receive() override {
    under_way_.remove_if([](Parcel& parcel) {
      int sent = 0;
      MPI_Test(&parcel.request, &sent, MPI_STATUS_IGNORE);
      return sent != 0;
    });
    int waiting = 0;
    MPI_Status status;
    MPI_Iprobe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &waiting, &status);
    if (waiting == 0) return std::nullopt;

    int size = 0;
    MPI_Get_count(&status, MPI_BYTE, &size);
    Letter letter{static_cast<unsigned>(status.MPI_SOURCE), std::string(size, '\0')};
    MPI_Recv(letter.bytes.data(), size, MPI_BYTE, status.MPI_SOURCE, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    return letter;
  }

 private:
  struct Parcel {
    std::string bytes;
    MPI_Request request = MPI_REQUEST_NULL;
  };

  int own_ = 0;
  int count_ = 0;
  std::list<Parcel> under_way_;  // MPI reads the bytes where they lie
};

}  // namespace

muster::cluster::Connect mpi_connection() {
  return []() -> std::unique_ptr<muster::cluster::Ranks> { return std::make_unique<MpiRanks>(); };
}

}  // namespace app
