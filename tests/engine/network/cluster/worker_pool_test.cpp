#include "network/cluster/worker_pool.hpp"

#include <atomic>
#include <deque>
#include <mutex>
#include <thread>

#include "support/errors.hpp"

namespace muster::cluster {
namespace {

// Ranks that are threads of this process. All but rank 0 serve with the workers given.
class ThreadRanks {
 public:
  explicit ThreadRanks(const std::vector<Worker>& others) : boxes_(others.size() + 1) {
    for (unsigned rank = 1; rank < boxes_.size(); ++rank) {
      servers_.emplace_back([this, rank, worker = others[rank - 1]] {
        End end(*this, rank);
        serve(worker, end);
      });
    }
  }

  Ranks* first() { return &first_; }

 private:
  struct End final : Ranks {
    End(ThreadRanks& all_ranks, unsigned number) : all(&all_ranks), rank(number) {}

    unsigned own() const override { return rank; }
    unsigned count() const override { return static_cast<unsigned>(all->boxes_.size()); }

    void send(unsigned to, std::string bytes) override {
      const std::lock_guard lock(all->mutex_);
      all->boxes_[to].push_back({rank, std::move(bytes)});
    }

    std::optional<Packet> receive() override {
      const std::lock_guard lock(all->mutex_);
      auto& box = all->boxes_[rank];
      if (box.empty()) return std::nullopt;
      Packet packet = std::move(box.front());
      box.pop_front();
      return packet;
    }

    ThreadRanks* all;
    unsigned rank;
  };

  std::mutex mutex_;
  std::vector<std::deque<Ranks::Packet>> boxes_;
  End first_{*this, 0};
  std::vector<std::jthread> servers_;
};

// It answers with its name and the job, once `ready`, or when it is told to stop.
Worker named_worker(
    const std::string& name, const std::function<bool()>& ready = [] { return true; }) {
  return {"1", [=](std::string_view job, const std::stop_token& stop) {
            while (!ready() && !stop.stop_requested())
              std::this_thread::sleep_for(std::chrono::milliseconds(1));
            return name + std::string(job);
          }};
}

std::string answers_of(WorkerPool& pool, std::size_t jobs) {
  std::string all;
  pool.run(
      jobs, [](std::size_t number) { return std::to_string(number); },
      [&](std::size_t, std::string_view answer) { all.append(answer).append(" "); });
  return all;
}

std::string failure_of(FunctionRef<void()> work) {
  try {
    work();
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "nothing failed";
}

TEST(WorkerPool, AFreeRankTakesTheJobsThatASlowOneWouldHaveHadAndAnswersKeepTheirOrder) {
  std::atomic<int> begun = 0;
  ThreadRanks ranks({named_worker("fast", [&] { return ++begun > 0; })});
  WorkerPool pool(named_worker("slow", [&] { return begun == 4; }), ranks.first());
  pool.start(1);
  EXPECT_EQ(answers_of(pool, 5), "slow0 fast1 fast2 fast3 fast4 ");
}

TEST(WorkerPool, RankZeroDoesTheJobOfARankThatHangsAndItsLateAnswerIsIgnored) {
  std::atomic<bool> awake = false;
  ThreadRanks ranks({named_worker("b", [&] { return awake.load(); })});
  WorkerPool pool(named_worker("a"), ranks.first());
  pool.start(1);
  std::string expected;
  for (int job = 0; job < 40; ++job) expected += "a" + std::to_string(job) + ' ';
  EXPECT_EQ(answers_of(pool, 40), expected);

  awake = true;
  std::string answers;
  pool.run(
      2, [](std::size_t) { return "-new"; },
      [&](std::size_t, std::string_view answer) { answers += answer; });
  EXPECT_EQ(answers, "a-newb-new");
}

TEST(WorkerPool, WorksAloneAndRunsAgain) {
  WorkerPool pool(named_worker("a"));
  pool.start(3);
  EXPECT_EQ(answers_of(pool, 5), "a0 a1 a2 a3 a4 ");
  EXPECT_EQ(answers_of(pool, 0), "");
  EXPECT_EQ(answers_of(pool, 1), "a0 ");
}

TEST(WorkerPool, AJobThatThrowsOnOneRankIsReportedAndStopsEndlessOnesOnTheOthers) {
  const Worker endless = named_worker("", [] { return false; });
  const Worker failing{"1", [](auto&&...) -> std::string { throw std::runtime_error("out of luck"); }};
  ThreadRanks ranks({endless, failing});
  WorkerPool pool(endless, ranks.first());
  pool.start(1);
  EXPECT_TRUE(support::mentions(failure_of([&] { answers_of(pool, 9); }), {"rank 2 on ", "out of luck"}));
  EXPECT_TRUE(support::is_misuse([&] { answers_of(pool, 1); }, {"after a failure"}));
}

TEST(WorkerPool, RefusesARankOfAnotherVersion) {
  ThreadRanks ranks({named_worker(""), {"2", {}}});
  WorkerPool pool(named_worker(""), ranks.first());
  EXPECT_TRUE(support::mentions(failure_of([&] { pool.start(); }), {"rank 2", "version 2", "rank 0 has 1"}));
}

TEST(Cores, EachGetsOneThreadWhateverTheBinding) {
  const auto shares = [](const std::vector<CpuAffinity>& processes) { return share_cores(processes); };
  using Threads = std::vector<unsigned>;
  EXPECT_EQ(shares({{"a", {0, 1, 2, 3, 4}}, {"a", {0, 1, 2, 3, 4}}}), (Threads{3, 2}));
  EXPECT_EQ(shares({{"a", {0, 1}}, {"b", {0, 1}}}), (Threads{2, 2}));
  EXPECT_EQ(shares({{"a", {0, 1}}, {"a", {2, 3}}, {"a", {0, 1}}}), (Threads{1, 2, 1}));
  EXPECT_EQ(shares({{"a", {0, 1}}, {"a", {0, 1}}, {"a", {0, 1}}}), (Threads{1, 1, 1}));
}

TEST(Cores, ProcessesOfOneGroupShareItsQuota) {
  const auto shares = [](const std::vector<CpuAffinity>& processes) { return share_cores(processes); };
  using Threads = std::vector<unsigned>;
  const std::vector<std::uint32_t> low{0, 1, 2, 3};
  const std::vector<std::uint32_t> high{4, 5, 6, 7};
  constexpr os::CpuQuota job{1, 4};
  EXPECT_EQ(shares({{"a", low, {{1, 3}}}}), Threads{3});
  EXPECT_EQ(shares({{"a", low, {job}}, {"a", high, {job}}}), (Threads{2, 2}));
  EXPECT_EQ(shares({{"a", low, {job}}, {"b", high, {job}}}), (Threads{4, 4}));
  EXPECT_EQ(shares({{"a", low, {job}}, {"a", high, {job, {2, 1}}}}), (Threads{3, 1}));
  EXPECT_EQ(shares({{"a", low, {{1, 1}}}, {"a", high, {{1, 1}}}}), (Threads{1, 1}));
}

TEST(Cores, ARankTellsItsQuotas) {
  const Hello received = decode_hello(encode(Hello{"1", {"a", {0}, {{9, 3}}}}));
  ASSERT_EQ(received.affinity.quotas.size(), 1);
  EXPECT_EQ(received.affinity.quotas[0].group, 9);
  EXPECT_EQ(received.affinity.quotas[0].cores, 3);
}

}  // namespace
}  // namespace muster::cluster
