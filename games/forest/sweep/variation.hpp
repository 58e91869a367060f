// One `--vary KEY=a,b,c`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace forest::sweep {

struct Variation {
  struct Option {
    std::string typed;  ///< As `--set` takes it.
    std::string shown;  ///< On one line. Text has no quotes, and the rest is TOML.
    bool is_number = false;
  };

  std::string key;  ///< In lower case.
  std::vector<Option> options;
};

/// A comma inside brackets, braces or quotes belongs to its value. Throws InputError.
Variation parse_variation(std::string_view text);

}  // namespace forest::sweep
