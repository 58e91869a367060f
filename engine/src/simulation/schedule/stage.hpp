// Runs systems that do not conflict, all at once, and then merges what they put out.
#pragma once

#include "muster/schedule/schedule.hpp"

#include "simulation/schedule/mail.hpp"
#include "simulation/schedule/outputs.hpp"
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
    Outputs outputs;
    Kernel::Run run = nullptr;
    std::uint64_t stream = 0;
    const Term* inbox = nullptr;

    bool active = false;
    bool listed = false;                           // whether it was active when the steps were listed
    std::uint64_t numbered_at = UINT64_MAX;        // the storage's `chunk_changes`
    std::vector<bool> matches = {};                // by archetype number
    std::vector<std::uint32_t> first_ranges = {};  // the same
    std::size_t ranges = 1;
    std::size_t rows = chunk_rows;  // that its chunks have room for
    Mail mail = {};

    bool runs_on(const Archetype& archetype) const {
      return active && system.kernel.per_entity && matches[archetype.number()];
    }
  };

  /// One system's work on one chunk or, without an archetype, a system that runs once.
  struct Step {
    Slot* slot;
    const Archetype* archetype;
    std::byte* chunk;
    std::uint32_t chunk_index;
    std::uint32_t range;
  };

  bool is_due(const Slot& slot, Call call) const;
  void number_ranges(Slot& slot) const;
  void prepare(Slot& slot, bool wanted, Call call);
  void list_steps();
  void list_batch(std::span<const Step> chunks);
  void run_steps(const Call& call, FirstFailure& failure);
  void run_batches(std::size_t first, std::size_t end, Call call, FirstFailure& failure);
  void run_step(const Step& step, std::size_t worker, Mail::Tray& tray, Call& call);
  static void check_rows_for_nan(const Slot& slot, const Rows& rows);
  void check_world_for_nan(Slot& slot) const;

  /// Throws the exception that is being handled as that system's.
  [[noreturn]] void blame(const Slot& slot, std::uint64_t tick);

  Profile::Timer time(Lap::Kind kind, const Slot& slot) const {
    return {profile_, kind, static_cast<std::size_t>(&slot - slots_.data())};
  }

  std::vector<Slot> slots_;

  // These last until a system starts or stops being active, or a chunk comes or goes.
  std::vector<Step> steps_;
  std::vector<std::size_t> batch_starts_;  // a batch is one chunk, or several small ones
  std::uint64_t listed_at_ = UINT64_MAX;

  WorkerNumbers workers_;
  bool has_outputs_ = false;
  World* world_;
  Channels* channels_;
  Simd simd_;
  float tick_seconds_ = 0;
  bool needs_world_ = false;
  bool needs_workers_ = false;
  bool checks_for_nan_ = false;
  Profile* profile_ = nullptr;
};

}  // namespace muster::detail
