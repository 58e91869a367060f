// Runs other programs, each in a folder of its own and without the tester's display or stored data.
#pragma once

#include <string>
#include <vector>

#include <nlohmann/json.hpp>
#include <sys/types.h>

#include "support/folder.hpp"

namespace app_test {

using Words = std::vector<std::string>;

struct Outcome {
  int status;
  std::string output;
  std::string errors;
};

class Process {
 public:
  /// It runs in `folder`. `environment` holds NAME=VALUE entries.
  Process(const support::Folder& folder, const Words& command, const Words& environment = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  std::string output_so_far() const { return streams_.read("output"); }
  std::string errors_so_far() const { return streams_.read("errors"); }
  void ask_to_end() const;
  void send_signal(int number) const;
  Outcome wait();

 private:
  support::Folder streams_;
  pid_t id_ = 0;
};

/// `arguments`, after the program under test.
Words muster_with(Words arguments);

inline Outcome run_muster(const support::Folder& folder, const Words& arguments) {
  return Process(folder, muster_with(arguments)).wait();
}

/// Asks again and again, and throws if it is still false after half a minute.
void wait_until(const std::function<bool()>& holds, const std::string& what);

}  // namespace app_test
