#include <cstdlib>

#include "network/cluster/worker_pool.hpp"
#include "support/errors.hpp"

namespace muster::cluster {
namespace {

struct LoneRank final : Ranks {
  unsigned own() const override { return 0; }
  unsigned count() const override { return 1; }
  void send(unsigned, std::string) override {}
  std::optional<Packet> receive() override { return std::nullopt; }
};

// NOLINTBEGIN(concurrency-mt-unsafe): there is one thread
std::string joining(const char* variable, const char* processes, Connect connect) {
  setenv(variable, processes, 1);
  std::string outcome;
  try {
    outcome = join_launch(connect) ? "joined" : "alone";
  } catch (const std::runtime_error& error) {
    outcome = error.what();
  }
  unsetenv(variable);
  return outcome;
}
// NOLINTEND(concurrency-mt-unsafe)

TEST(Launch, AProcessOnItsOwnNeverConnects) {
  const Connect forbidden = []() -> std::unique_ptr<Ranks> { throw std::runtime_error("connected"); };
  EXPECT_EQ(joining("SLURM_NTASKS", "4", forbidden), "alone");  // as in a batch script, outside srun
  EXPECT_EQ(joining("OMPI_COMM_WORLD_SIZE", "1", forbidden), "alone");
  EXPECT_EQ(joining("OMPI_COMM_WORLD_SIZE", "2", forbidden), "connected");
}

TEST(Launch, OneOfSeveralThatCannotReachTheOthersRefusesToRun) {
  const Connect lone = []() -> std::unique_ptr<Ranks> { return std::make_unique<LoneRank>(); };
  EXPECT_TRUE(support::mentions(joining("OMPI_COMM_WORLD_SIZE", "3", nullptr), {"one of 3", "without MPI"}));
  EXPECT_TRUE(support::mentions(joining("SLURM_STEP_NUM_TASKS", "4", lone), {"one of 4", "MPI finds 1"}));
}

}  // namespace
}  // namespace muster::cluster
