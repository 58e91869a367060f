#include "muster/schedule/executors.hpp"

#include "muster/core/error.hpp"

#include "support/errors.hpp"
#include "support/machines.hpp"

namespace muster::executors_test {
namespace {

TEST(Executors, RunEachTaskOnce) {
  for (const support::Machine& machine : support::machines()) {
    for (const std::size_t count : {0, 1, 2, 7, 9, 1000}) {
      std::vector<int> runs(count);
      machine.executor->run(count, [&](std::size_t task) { ++runs.at(task); });
      EXPECT_EQ(runs, std::vector<int>(count, 1)) << machine.name;
    }
  }
}

TEST(Executors, PassOnAnExceptionAndStillWork) {
  for (const support::Machine& machine : support::machines()) {
    const auto fail = [](std::size_t task) {
      if (task % 20 == 19) misuse({"from a task"});
    };
    EXPECT_TRUE(support::is_misuse([&] { machine.executor->run(50, fail); }, {"from a task"}))
        << machine.name;
    std::vector<int> runs(50);
    machine.executor->run(runs.size(), [&](std::size_t task) { ++runs[task]; });
    EXPECT_EQ(runs, std::vector<int>(50, 1)) << machine.name;
  }
}

TEST(Executors, NeedAThread) {
  EXPECT_TRUE(support::is_misuse([] { make_executor(0); }, {"at least one thread"}));
}

}  // namespace
}  // namespace muster::executors_test
