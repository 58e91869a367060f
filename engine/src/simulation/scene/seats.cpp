#include "muster/scene/seats.hpp"

namespace muster {

void add_hand_over(CommandTable& table, std::function<Refusal(World&, const HandOver&)> apply) {
  table.add<HandOver>(
      "Gives a seat to a bot, or back to a person.",
      [](Form& form, HandOver& command) {
        form.required("seat", command.seat, Whole{0, most_seats - 1}, "The player's number.");
        form.required("bot", command.bot, Flag{}, "Whether a bot takes it.");
      },
      [apply = std::move(apply)](World& world, const HandOver& command, Random /*random*/) {
        return apply(world, command);
      });
}

}  // namespace muster
