#include "simulation/os/os.hpp"

#include <csignal>

#include <gtest/gtest.h>

#include "simulation/core/numbered_path.hpp"
#include "support/folder.hpp"

namespace muster::os::os_test {
namespace {

TEST(Os, ALockedFileIsNeitherLockedAgainNorRemoved) {
  const support::Folder folder;
  const std::filesystem::path path = folder.path() / "draft";
  std::FILE* writer = create_file(path);
  ASSERT_NE(writer, nullptr);
  EXPECT_EQ(create_file(path), nullptr);
  lock_file(writer);
  std::FILE* rival = std::fopen(path.c_str(), "ab");
  EXPECT_FALSE(try_lock_file(rival));
  std::fclose(rival);
  remove_if_unlocked(path);
  EXPECT_EQ(file_id(path), file_id(writer));

  std::fclose(writer);
  remove_if_unlocked(path);
  EXPECT_FALSE(file_id(path));
}

TEST(Os, TheFirstStopSignalIsNotedAndTheHandlersAreGivenBack) {
  const auto earlier = std::signal(SIGTERM, SIG_DFL);
  {
    const StopSignals signals;
    EXPECT_FALSE(StopSignals::received());
    std::raise(SIGTERM);
    std::raise(SIGINT);
    EXPECT_EQ(StopSignals::received(), "SIGTERM");
  }
  EXPECT_EQ(std::signal(SIGTERM, earlier), SIG_DFL);
}

TEST(NumberedPath, TakesTheLowestFreeNumberBeforeOrAfterTheExtension) {
  const support::Folder folder;
  folder.write("a.left-2.save", "");
  EXPECT_EQ(numbered_path(folder.path() / "a.left.save"), folder.path() / "a.left-3.save");
  EXPECT_EQ(numbered_path(folder.path() / "a.save.bad", false), folder.path() / "a.save.bad-2");
}

}  // namespace
}  // namespace muster::os::os_test
