// Runs a test of drawing by each of the renderer's paths.
#pragma once

#include <gtest/gtest.h>

#include "engine/host/render/studio.hpp"

namespace support {

/// Mesa reads these when a window opens. Under another name it is taken for a GPU, and without desktop OpenGL
/// 3.3 the window asks for OpenGL ES.
struct Driver {
  const char* name;
  bool passes_for_gpu;
  bool embedded;

  friend std::ostream& operator<<(std::ostream& stream, const Driver& driver) {
    return stream << driver.name;
  }
};

inline constexpr std::array drivers{Driver{"Software", false, false}, Driver{"Gpu", true, false},
                                    Driver{"Es3", true, true}};

class OnEachDriver : public testing::TestWithParam<Driver> {
 protected:
  // NOLINTBEGIN(concurrency-mt-unsafe): no other thread runs
  void SetUp() override {
    if (GetParam().passes_for_gpu) setenv("force_gl_renderer", "A graphics card", 1);
    if (!GetParam().embedded) return;
    setenv("MESA_GL_VERSION_OVERRIDE", "2.1", 1);
    setenv("MESA_GLES_VERSION_OVERRIDE", "3.0", 1);
  }

  void TearDown() override {
    for (const char* name : {"force_gl_renderer", "MESA_GL_VERSION_OVERRIDE", "MESA_GLES_VERSION_OVERRIDE"})
      unsetenv(name);
  }
  // NOLINTEND(concurrency-mt-unsafe)
};

}  // namespace support
