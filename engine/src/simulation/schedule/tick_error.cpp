#include "muster/core/error.hpp"
#include "muster/schedule/simulation.hpp"

namespace muster::detail {

std::string FailureSite::says(std::string_view problem) const {
  std::string text = "tick " + std::to_string(tick) + ", " + name;
  if (entity)
    text += ", entity " + std::to_string(entity.index) + " (generation " + std::to_string(entity.generation) +
            ')';
  return text.append(": ").append(problem);
}

void FailureSite::rethrow() const {
  try {
    throw;
  } catch (const Misuse& broken_rule) {
    throw Misuse(says(broken_rule.what()));
  } catch (const std::bad_alloc&) {
    std::throw_with_nested(TickError(says("there is not enough memory")));
  } catch (const std::exception& error) {
    std::throw_with_nested(TickError(says(error.what())));
  } catch (...) {
    std::throw_with_nested(TickError(says("it threw something that is no std::exception")));
  }
}

}  // namespace muster::detail
