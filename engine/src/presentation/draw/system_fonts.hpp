// The fonts that are installed on the machine.
#pragma once

#include <memory>

#include "muster/core/function_ref.hpp"

namespace muster::detail {

/// Those of one weight, in the order that the system prefers.
class SystemFonts {
 public:
  explicit SystemFonts(bool bold);
  ~SystemFonts();

  /// Offers the fonts that may have the character, until `take(path, index)` is true.
  void find(char32_t character, FunctionRef<bool(const char*, int)> take) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace muster::detail
