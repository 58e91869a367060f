#include <gtest/gtest.h>

#include "simulation/os/os.hpp"
#include "support/folder.hpp"

namespace muster::os::cpu_quota_test {
namespace {

using Cores = std::vector<unsigned>;

class MockCgroups : public testing::Test {
 protected:
  void write(const std::string& name, std::string_view text) const {
    create_directories((root.path() / name).parent_path());
    root.write(name, text);
  }

  Cores cores() const {
    Cores found;
    for (const CpuQuota& quota : cpu_quotas(root.path())) found.push_back(quota.cores);
    return found;
  }

  support::Folder root;
};

TEST_F(MockCgroups, InVersion2EveryGroupUpToTheMountCounts) {
  write("proc/self/mountinfo",
        "21 1 8:1 / / rw - ext4 /dev/sda1 rw\n"
        "30 21 0:26 / /sys/fs/cgroup rw shared:4 master:1 - cgroup2 cgroup2 rw\n");
  write("proc/self/cgroup", "0::/pod/a:b/job\n");
  write("sys/fs/cgroup/pod/cpu.max", "250000 100000\n");
  write("sys/fs/cgroup/pod/a:b/cpu.max", "max 100000\n");
  write("sys/fs/cgroup/pod/a:b/job/cpu.max", "400000 50000\n");
  write("sys/fs/cgroup/pod/other/cpu.max", "1000 100000\n");
  EXPECT_EQ(cores(), (Cores{3, 8}));
  EXPECT_NE(cpu_quotas(root.path())[0].group, cpu_quotas(root.path())[1].group);
}

TEST_F(MockCgroups, AContainerHasItsQuotaAtTheTop) {
  write("proc/self/mountinfo", "30 21 0:26 / /my\\040groups ro - cgroup2 none rw\n");
  write("proc/self/cgroup", "0::/\n");
  write("my groups/cpu.max", "1000 100000\n");
  EXPECT_EQ(cores(), Cores{1});
}

TEST_F(MockCgroups, InVersion1OnlyTheHierarchyOfTheProcessorCounts) {
  write("proc/self/mountinfo",
        "31 30 0:27 /docker/f00 /cg/cpuset rw - cgroup cgroup rw,cpuset\n"
        "32 30 0:28 /docker/f00 /cg/cpu rw - cgroup cgroup rw,cpu,cpuacct\n"
        "33 30 0:29 / /cg/unified rw - cgroup2 cgroup2 rw\n");
  write("proc/self/cgroup", "5:cpuset:/docker/f00\n4:cpu,cpuacct:/docker/f00/free/job\n0::/\n");
  for (const auto& [group, quota] : {std::pair<std::string, std::string>{"cpuset", "100000"},
                                     {"cpu", "200000"},
                                     {"cpu/free", "-1"},
                                     {"cpu/free/job", "500000"}}) {
    write("cg/" + group + "/cpu.cfs_quota_us", quota);
    write("cg/" + group + "/cpu.cfs_period_us", "100000");
  }
  EXPECT_EQ(cores(), (Cores{2, 5}));
}

TEST_F(MockCgroups, WhatIsMissingOrAnothersOrNonsenseIsNoLimit) {
  EXPECT_EQ(cores(), Cores{});
  write("proc/self/mountinfo", "cut short\n30 21 0:26 /theirs /cg rw - cgroup2 cgroup2 rw\n");
  write("cg/cpu.max", "100000 100000\n");
  EXPECT_EQ(cores(), Cores{});
  write("proc/self/cgroup", "0::/ours\n");
  EXPECT_EQ(cores(), Cores{});
  write("proc/self/cgroup", "0::/theirs\n");
  EXPECT_EQ(cores(), Cores{1});
  for (const char* nonsense : {"", "5", "5 0", "lots 100000"}) {
    write("cg/cpu.max", nonsense);
    EXPECT_EQ(cores(), Cores{}) << nonsense;
  }
}

}  // namespace
}  // namespace muster::os::cpu_quota_test
