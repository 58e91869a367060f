#include "app/process.hpp"

#include <csignal>
#include <thread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace app_test {

Process::Process(const support::Folder& folder, const Words& command, const Words& environment) {
  Words words{"env",
              "--chdir",
              folder.path(),
              "--unset=DISPLAY",
              "--unset=WAYLAND_DISPLAY",
              "--unset=MUSTER_PASSWORD",
              "SDL_AUDIODRIVER=dummy",
              "LC_ALL=C.UTF-8",
              "XDG_DATA_HOME=" + folder.path().string()};
  words.insert(words.end(), environment.begin(), environment.end());
  words.insert(words.end(), command.begin(), command.end());
  std::vector<char*> arguments;
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, streams_.write("output", "").c_str(), O_WRONLY,
                                   0);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, streams_.write("errors", "").c_str(), O_WRONLY,
                                   0);
  const int error = posix_spawnp(&id_, "env", &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start " + command.front());
}

Process::~Process() {
  if (id_ == 0) return;
  kill(id_, SIGTERM);
  waitpid(id_, nullptr, 0);
}

void Process::ask_to_end() const { send_signal(SIGTERM); }

void Process::send_signal(int number) const {
  if (id_ != 0) kill(id_, number);
}

Outcome Process::wait() {
  int status = 0;
  wait_until([&] { return waitpid(id_, &status, WNOHANG) == id_; }, "the program to end");
  id_ = 0;
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, streams_.read("output"), streams_.read("errors")};
}

Words muster_with(Words arguments) {
  arguments.insert(arguments.begin(), MUSTER_PROGRAM);
  return arguments;
}

void wait_until(const std::function<bool()>& holds, const std::string& what) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
  while (!holds()) {
    if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("gave up waiting for " + what);
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
}

}  // namespace app_test
