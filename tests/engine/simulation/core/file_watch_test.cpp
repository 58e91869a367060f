#include <gtest/gtest.h>

#include "muster/core/files.hpp"

#include "support/folder.hpp"

namespace muster {
namespace {

TEST(FileWatch, ReportsEachSaveOnceWhenTheFileHasSettled) {
  const support::Folder folder;
  FileWatch watch(folder.write("a.toml", "1"));
  EXPECT_FALSE(watch.changed(1));
  folder.write("a.toml", "");
  EXPECT_FALSE(watch.changed(1));
  folder.write("a.toml", "22");
  EXPECT_FALSE(watch.changed(1));
  EXPECT_TRUE(watch.changed(1));
  EXPECT_FALSE(watch.changed(1));
}

}  // namespace
}  // namespace muster
