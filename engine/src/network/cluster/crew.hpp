// Long, independent jobs on every core of one process or of many. Rank 0 makes a Crew, and the others
// `serve`.
#pragma once

#include <memory>

#include "muster/cluster/ranks.hpp"
#include "muster/core/function_ref.hpp"

#include "network/cluster/cores.hpp"
#include "network/cluster/worker.hpp"

namespace muster::cluster {

namespace detail {
class Pool;
struct Note;
}  // namespace detail

class Crew {
 public:
  /// Without `ranks`, this process works alone. They must outlive the crew.
  explicit Crew(Worker worker, Ranks* ranks = nullptr);
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;

  /// Stops the jobs, and waits until `serve` has returned on every other rank.
  ~Crew();

  /// Once, before `run`: starts so many threads on each rank, or else one for each core of their hosts.
  /// Throws std::runtime_error if a rank has another version.
  void start(std::optional<unsigned> threads = {});

  unsigned ranks() const { return ranks_ == nullptr ? 1 : ranks_->count(); }
  std::size_t threads() const { return rank_of_thread_.size(); }

  /// Gives the next `job` to whichever thread is free, and calls `take` with the answers in the jobs' order.
  /// Both run on the calling thread. A job that throws, on any rank, makes this throw std::runtime_error.
  /// After any exception the crew cannot run again.
  void run(std::size_t count, FunctionRef<std::string(std::size_t number)> job,
           FunctionRef<void(std::size_t number, std::string_view answer)> take);

 private:
  void meet_ranks();
  std::vector<std::pair<unsigned, detail::Note>> collect();
  std::string name_of(unsigned rank) const;

  Worker worker_;
  Ranks* ranks_;
  std::vector<Placement> placements_;
  std::vector<unsigned> rank_of_thread_;
  std::unique_ptr<detail::Pool> pool_;
  bool ready_ = false;
};

/// Works for rank 0's crew, until that is destroyed. A job's failure is reported there, and not thrown here.
void serve(const Worker& worker, Ranks& ranks);

}  // namespace muster::cluster
