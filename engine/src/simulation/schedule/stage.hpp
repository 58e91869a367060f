// Runs systems that do not conflict, all at once, and then merges what they put out.
#pragma once

#include "muster/schedule/schedule.hpp"

#include "simulation/schedule/mail.hpp"
#include "simulation/schedule/profile.hpp"
#include "simulation/schedule/tick_executor.hpp"

namespace muster::detail {

class Stage {
 public:
  Stage(std::vector<System> systems, World& world, Channels& channels, Simd simd);

  std::size_t size() const { return slots_.size(); }
  const System& system(std::size_t index) const { return slots_[index].system; }

  /// Runs all of its systems, or just one.
  void run(Executor& threads, std::optional<std::size_t> only = {});

  /// From now on, a system that stores a NaN fails.
  void check_for_nan() { checks_for_nan_ = true; }

  void set_profile(Profile* profile) { profile_ = profile; }

 private:
  /// A system, with all that it keeps between ticks. A range is one chunk that it runs on; ranges are
  /// numbered in the order of iteration.
  struct Slot {
    System system;
    Kernel::Run run = nullptr;
    std::uint64_t stream = 0;
    std::vector<Term> outputs = {};
    const Term* inbox = nullptr;

    bool active = false;
    std::vector<bool> matches = {};                // by archetype number
    std::vector<std::uint32_t> first_ranges = {};  // the same
    std::size_t ranges = 0;
    std::vector<ByteBuffer> buffers = {};  // for each range, one for each output
    Mail mail = {};

    /// `no_range` if the system has nothing to do in that chunk.
    std::uint32_t range_of(const Archetype& archetype, std::uint32_t chunk) const;
  };

  /// A chunk for all the systems that run on it or, without an archetype, one system that runs once.
  struct Task {
    const Archetype* archetype;
    std::uint32_t index;
  };

  bool is_due(const Slot& slot, Call call) const;
  void number_ranges(Slot& slot) const;
  void prepare(Slot& slot, bool wanted, Call call);
  void list_tasks();
  void run_tasks(const Call& call, FirstFailure& failure);
  void run_task(Task task, Call call, FirstFailure& failure);
  void merge(const Slot& slot);
  static void check_rows_for_nan(const Slot& slot, const Rows& rows);
  void check_world_for_nan(const Slot& slot) const;

  /// Throws the exception that is being handled as that system's.
  [[noreturn]] void blame(const Slot& slot, std::uint64_t tick);

  Profile::Timer time(Lap::Kind kind, const Slot& slot) const {
    return {profile_, kind, static_cast<std::size_t>(&slot - slots_.data())};
  }

  std::vector<Slot> slots_;
  std::vector<Task> tasks_;
  World* world_;
  Channels* channels_;
  Simd simd_;
  bool needs_world_ = false;
  bool needs_workers_ = false;
  bool checks_for_nan_ = false;
  Profile* profile_ = nullptr;
};

}  // namespace muster::detail
