#include "muster/core/files.hpp"

#include <csignal>

#include <sys/resource.h>
#include <unistd.h>

#include "support/errors.hpp"
#include "support/folder.hpp"

namespace muster::files_test {
namespace {

namespace fs = std::filesystem;

/// While it exists, this process's writes past 1,000 bytes fail, as on a full disk.
class FullDisk {
 public:
  FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &limit_);
    const rlimit small{1000, limit_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &small);
  }
  ~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &limit_);
    std::signal(SIGXFSZ, handler_);
  }

 private:
  void (*handler_)(int);
  rlimit limit_{};
};

bool fails_on_a_full_disk(FunctionRef<void()> work) {
  try {
    const FullDisk full;
    work();
  } catch (const std::system_error&) {
    return true;
  }
  return false;
}

std::ptrdiff_t files_in(const support::Folder& folder) {
  return std::distance(fs::directory_iterator(folder.path()), fs::directory_iterator());
}

TEST(Files, AnyBytesReadBackUpToTheLimit) {
  const support::Folder folder;
  const std::string bytes = std::string(70000, '\0') + "\r\n\xff";
  const std::string path = folder.write("save", bytes);
  EXPECT_TRUE(read_file(path, bytes.size()) == bytes);
  EXPECT_TRUE(support::is_bad_input([&] { read_file(path, 70002); }, {path, "too large", "70002"}));
}

TEST(Files, WhatCannotBeReadIsNamed) {
  const support::Folder folder;
  for (const std::string& path : {folder / "missing", folder.path().string()}) {
    EXPECT_TRUE(support::is_bad_input([&] { read_file(path, 100); }, {path, "cannot be read"}));
  }
}

TEST(Files, WhatCannotBeWrittenIsNamed) {
  const support::Folder folder;
  for (const std::string& path : {folder / "missing/save", folder.path().string()}) {
    try {
      write_file(path, "new");
      ADD_FAILURE() << path << " was written";
    } catch (const std::system_error& error) {
      EXPECT_TRUE(support::mentions(error.what(), {path, "cannot be written"}));
    }
  }
}

TEST(Files, AnAbandonedWriteLeavesTheEarlierFileAndNoLitter) {
  const support::Folder folder;
  OutputFile(folder.write("save", "earlier")).write(std::string(100000, 'x'));
  EXPECT_EQ(folder.read("save"), "earlier");
  EXPECT_EQ(files_in(folder), 1);
}

TEST(Files, AFailedWriteLeavesTheEarlierFileAndNoLitter) {
  const support::Folder folder;
  const std::string path = folder.write("save", "earlier");
  for (const std::size_t size : {2000, 100000}) {  // the smaller stays in the buffer until the commit
    EXPECT_TRUE(fails_on_a_full_disk([&] { write_file(path, std::string(size, 'x')); }));
    EXPECT_EQ(folder.read("save"), "earlier");
    EXPECT_EQ(files_in(folder), 1);
  }
}

TEST(Files, AFileWithAFailedWriteCannotBeCommitted) {
  const support::Folder folder;
  OutputFile file(folder.write("save", "earlier"));
  ASSERT_TRUE(fails_on_a_full_disk([&] { file.write(std::string(100000, 'x')); }));
  EXPECT_THROW(file.commit(), std::system_error);
  EXPECT_EQ(folder.read("save"), "earlier");
}

TEST(Files, TwoWritersOfOnePathDoNotMix) {
  const support::Folder folder;
  OutputFile first(folder / "save");
  OutputFile second(folder / "save");
  first.write("the first and longer");
  second.write("second");
  first.commit();
  EXPECT_EQ(folder.read("save"), "the first and longer");
  second.commit();
  EXPECT_EQ(folder.read("save"), "second");
}

TEST(Files, TheLongestNameCanBeWritten) {
  const support::Folder folder;
  const std::string name(255, 'n');
  folder.write(name, "new");
  EXPECT_EQ(folder.read(name), "new");
}

TEST(Files, TheFileThatStandardErrorGoesToKeepsWhatIsPrinted) {
  const support::Folder folder;
  const std::string path = folder.write("log", "before ");
  const std::unique_ptr<std::FILE, detail::CloseFile> log(std::fopen(path.c_str(), "a"));
  const int original = dup(STDERR_FILENO);
  dup2(fileno(log.get()), STDERR_FILENO);
  EXPECT_NO_THROW(write_file(path, "dump"));
  std::fputs(" after", stderr);
  dup2(original, STDERR_FILENO);
  close(original);
  EXPECT_EQ(folder.read("log"), "before dump after");
}

TEST(Files, ALinkToNothingStaysAndGetsItsFile) {
  const support::Folder folder;
  fs::create_symlink("first", folder / "link");
  fs::create_symlink("link", folder / "latest");
  write_file(folder / "latest", "new");
  EXPECT_EQ(folder.read("first"), "new");
  EXPECT_TRUE(fs::is_symlink(folder / "link") && fs::is_symlink(folder / "latest"));

  fs::create_symlink("loop", folder / "loop");
  EXPECT_THROW(write_file(folder / "loop", "new"), std::system_error);
  EXPECT_TRUE(fs::is_symlink(folder / "loop"));
}

TEST(Files, AReadOnlyFileIsNotReplaced) {
  const support::Folder folder;
  fs::permissions(folder.write("save", "earlier"), fs::perms::owner_read);
  EXPECT_THROW(write_file(folder / "save", "new"), std::system_error);
  EXPECT_EQ(folder.read("save"), "earlier");
}

TEST(Files, TheNextWriterRemovesTheDraftsOfKilledOnes) {
  const support::Folder folder;
  folder.write("mine.part", "a user's own");
  const auto die_writing = [&] {
    const OutputFile first(folder / "save");
    const OutputFile second(folder / "dump");
    std::_Exit(0);
  };
  EXPECT_EXIT(die_writing(), testing::ExitedWithCode(0), "");
  EXPECT_EQ(files_in(folder), 3);
  write_file(folder / "save", "new");
  EXPECT_EQ(files_in(folder), 2);
  EXPECT_EQ(folder.read("mine.part"), "a user's own");
}

TEST(Files, ReplacingKeepsLinksAndPermissions) {
  const support::Folder folder;
  const std::string path = folder.write("save", "earlier");
  const fs::perms private_file = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(path, private_file);
  fs::create_symlink(path, folder / "link");
  folder.write("link", "new");
  EXPECT_EQ(folder.read("save"), "new");
  EXPECT_TRUE(fs::is_symlink(folder / "link"));
  EXPECT_EQ(fs::status(path).permissions(), private_file);
}

}  // namespace
}  // namespace muster::files_test
