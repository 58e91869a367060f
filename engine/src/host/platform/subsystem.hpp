// Starts and stops one part of SDL. Private to the platform module.
#pragma once

#include <cstdint>

namespace muster::detail {

/// SDL itself quits when the last of these is destroyed, so they can go in any order.
class Subsystem {
 public:
  Subsystem() = default;
  Subsystem(const Subsystem&) = delete;
  Subsystem& operator=(const Subsystem&) = delete;
  ~Subsystem();

  /// Takes one of the SDL_INIT flags. It may be called again after a failure.
  bool start(std::uint32_t flag);

 private:
  std::uint32_t started_ = 0;
};

}  // namespace muster::detail
