// The typing scene, leaving out with a warning the words that the font cannot draw.
#pragma once

#include <cstdio>

#include "muster/draw/text.hpp"

#include "wordfire/sim/scene.hpp"

namespace wordfire {

class FontCheckedScene final : public TypingScene {
  WordList read_words(const std::string& path) const override {
    WordList list = read_word_list(path, can_draw);
    for (const ListMessage& warning : list.warnings)
      std::fprintf(stderr, "warning: %s\n", warning.text().c_str());
    return list;
  }
};

}  // namespace wordfire
