#include "host/runner/session/autosaver.hpp"

#include "muster/core/platform.hpp"

#include "host/runner/storage/storage.hpp"

namespace muster::running {

SaveLabel save_label(std::string name, std::string game, const Image& thumbnail) {
  for (std::string* text : {&name, &game}) {
    const std::vector<std::size_t> ends = character_ends(*text);
    const auto too_far = std::ranges::upper_bound(ends, SaveLabel::most_text_bytes);
    text->resize(too_far == ends.begin() ? 0 : too_far[-1]);
  }
  std::string picture = encode_webp(thumbnail);
  if (picture.size() > SaveLabel::most_picture_bytes) picture.clear();
  return {std::move(name), std::move(game), std::move(picture)};
}

void Autosaver::begin(const RunningGame& game, const std::string& program, const std::string& name,
                      Image thumbnail) {
  played_ = 0;
  draft_.take(game.game(), game.origin());
  // A web page may have no threads, and its files can be reached only from its own.
  writing_ = std::async(
      is_in_browser ? std::launch::deferred : std::launch::async,
      [this, program, name, &entry = game.entry(), title = game.title(), picture = std::move(thumbnail)] {
        const SaveLabel label = save_label(name, title, picture);
        draft_.write(labelled_save_path(program, entry.name, SaveSlot::automatic, label), *entry.make_scene(),
                     label);
      });
}

bool Autosaver::has_finished(bool wait) {
  if (!writing_.valid() ||
      (!wait && writing_.wait_for(std::chrono::seconds(0)) == std::future_status::timeout))
    return false;
  writing_.get();
  return true;
}

}  // namespace muster::running
