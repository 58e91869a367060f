// Cutting a word list that is text into lines and cells, and choosing the cells that hold the words.
#pragma once

#include "muster/core/function_ref.hpp"

#include "wordfire/sim/list_messages.hpp"

namespace wordfire {

struct TextListVisitor {
  /// `text` is a part of the list, and may hold several words.
  muster::FunctionRef<void(std::string_view text)> cell;

  /// For a choice that the player should know of. `example` is a part of the list.
  muster::FunctionRef<void(ListProblem choice, std::string_view example)> notice;
};

/// `extension` is in lower case, with its dot.
void visit_text_list(std::string_view text, std::string_view extension, const TextListVisitor& visitor);

}  // namespace wordfire
