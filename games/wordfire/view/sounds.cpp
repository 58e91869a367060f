#include "wordfire/view/sounds.hpp"

#include "muster/audio/synthesiser.hpp"

#include "wordfire/sim/waves.hpp"

namespace muster::embedded {
std::string_view wordfire_music();
}

namespace wordfire {
namespace {

using Cue = Sounds::Cue;

Sound key_click(float hertz) {
  return synthesise(
      {{Wave::triangle, hertz, hertz * 0.8F, 0, 0.05F, 0.25F}, {Wave::noise, 7000, 3000, 0, 0.02F, 0.15F}});
}

Sound blast(float hertz, float seconds) {
  return synthesise({{Wave::noise, hertz * 18, hertz, 0, seconds, 0.45F},
                     {Wave::sine, hertz, hertz / 3.5F, 0, seconds, 0.5F}});
}

Sound tune(Wave wave, std::initializer_list<float> notes, float beat, float volume) {
  std::vector<Tone> tones;
  for (const float hertz : notes)
    tones.push_back({wave, hertz, 0, beat * static_cast<float>(tones.size()), 2.5F * beat, volume});
  return synthesise(tones);
}

Sound sound_of(Cue cue) {
  switch (cue) {
    case Cue::key: return key_click(880);
    case Cue::slip: return synthesise({{Wave::square, 150, 110, 0, 0.09F, 0.16F}});
    case Cue::erase: return key_click(390);
    case Cue::miss: return tune(Wave::square, {196, 139}, 0.07F, 0.14F);
    case Cue::shot:
      return synthesise({{Wave::square, 1500, 260, 0, 0.16F, 0.1F}, {Wave::sine, 900, 180, 0, 0.18F, 0.3F}});
    case Cue::armour:
      return synthesise({{Wave::triangle, 1240, 0, 0, 0.22F, 0.25F}, {Wave::sine, 1870, 0, 0, 0.3F, 0.2F}});
    case Cue::word: return blast(260, 0.16F);
    case Cue::death: return blast(170, 0.4F);
    case Cue::boom: return blast(110, 1.3F);
    case Cue::breach:
      return synthesise({{Wave::noise, 1400, 80, 0, 0.9F, 0.6F}, {Wave::square, 220, 55, 0, 0.7F, 0.25F}});
    case Cue::wave: return tune(Wave::triangle, {392, 523, 659, 784}, 0.1F, 0.25F);
    case Cue::boss: return tune(Wave::square, {147, 208, 147, 208, 147, 208}, 0.2F, 0.12F);
    case Cue::over: return tune(Wave::triangle, {440, 349, 294, 220}, 0.3F, 0.3F);
    default: return key_click(660);
  }
}

Cue cue_of(Answer answer) {
  switch (answer) {
    case Answer::good: return Cue::key;
    case Answer::slip: return Cue::slip;
    case Answer::missed: return Cue::miss;
    case Answer::fired: return Cue::shot;
    default: return Cue::erase;
  }
}

Cue cue_of(const Harmed& hit) {
  switch (hit.harm) {
    case Harm::armour: return Cue::armour;
    case Harm::word: return Cue::word;
    default: return hit.harm == Harm::death && hit.kind == Kind::boss ? Cue::boom : Cue::death;
  }
}

}  // namespace

Sounds::Sounds() : music_(std::string(embedded::wordfire_music()), "the music") {
  for (int cue = 0; cue <= static_cast<int>(Cue::menu); ++cue)
    bank_.push_back(sound_of(static_cast<Cue>(cue)));
  keys_ = {bank_.front(), key_click(988), key_click(784), key_click(1047), key_click(932)};
}

void Sounds::note(EventLog events) {
  for (const Answered& key : events.of<Answered>()) add(cue_of(key.answer));
  for (const Harmed& hit : events.of<Harmed>()) add(cue_of(hit), hit.at.x);
  for (const Breached& breach : events.of<Breached>()) add(Cue::breach, breach.at.x);
  for (const WaveAnnounced& next : events.of<WaveAnnounced>())
    add(has_boss(next.wave) ? Cue::boss : Cue::wave);
}

void Sounds::add(Cue cue, float x) {
  // Without a window nothing is ever played.
  constexpr std::size_t most_waiting = 64;
  if (waiting_.size() < most_waiting) waiting_.emplace_back(cue, x);
}

void Sounds::play(SoundList& list) {
  list.play_music(music_, {.volume = 0.35F});
  for (const auto& [cue, x] : waiting_) {
    const Sound& sound =
        cue == Cue::key ? keys_[keys_played_++ % keys_.size()] : bank_[static_cast<std::size_t>(cue)];
    list.play(sound, 0.8F, 0.7F * (x / muzzle.x - 1));
  }
  waiting_.clear();
}

}  // namespace wordfire
