#include <cstdlib>

#include <gtest/gtest.h>

#include "muster/core/files.hpp"

namespace muster {
namespace {

// NOLINTBEGIN(concurrency-mt-unsafe): no other thread reads the environment
TEST(DataFolder, IsUnderXdgDataHomeOrElseTheHomeFolder) {
  setenv("HOME", "/home/ann", 1);
  setenv("XDG_DATA_HOME", "/data", 1);
  EXPECT_EQ(user_data_folder("game"), "/data/game");
  for (const char* unusable : {"", "relative"}) {
    setenv("XDG_DATA_HOME", unusable, 1);
    EXPECT_EQ(user_data_folder("game"), "/home/ann/.local/share/game");
  }
  unsetenv("HOME");
  EXPECT_FALSE(user_data_folder("game"));
}
// NOLINTEND(concurrency-mt-unsafe)

}  // namespace
}  // namespace muster
