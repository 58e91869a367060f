// Preloaded into the program, to stand in for what a test cannot arrange. Files in the program's folder steer
// it.
#include <chrono>
#include <cstring>
#include <fstream>
#include <thread>

#include <dlfcn.h>
#include <netdb.h>
#include <sys/socket.h>
#include <unistd.h>

namespace {

/// For as long as the file is there, and says so with a second one.
void block_while(const std::string& file) {
  if (access(file.c_str(), F_OK) != 0) return;
  std::ofstream(file + ".blocks").close();
  while (access(file.c_str(), F_OK) == 0) std::this_thread::sleep_for(std::chrono::milliseconds(5));
}

template <class Function>
Function* original(Function& /*own*/, const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
extern "C" {

/// A hidden window.
void SDL_GL_SwapWindow(void* window) {
  block_while("hidden");
  original(SDL_GL_SwapWindow, "SDL_GL_SwapWindow")(window);
}

/// A slow name server, which knows one name and never answers for another.
int getaddrinfo(const char* name, const char* service, const addrinfo* wanted, addrinfo** found) {
  if (name != nullptr && std::strcmp(name, "never.test") == 0) {
    std::ofstream("never").close();
    block_while("never");
  }
  if (name == nullptr || std::strcmp(name, "slow.test") != 0) return EAI_NONAME;
  block_while("unanswered");
  return original(getaddrinfo, "getaddrinfo")("127.0.0.1", service, wanted, found);
}

/// Loopback is its only interface, so that no other machine can reach a host that listens on all.
int bind(int descriptor, const sockaddr* address, socklen_t size) noexcept {
  if (address->sa_family == AF_INET) setsockopt(descriptor, SOL_SOCKET, SO_BINDTODEVICE, "lo", 3);
  return original(bind, "bind")(descriptor, address, size);
}
}
// NOLINTEND(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
