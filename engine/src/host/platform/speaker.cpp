#include "muster/platform/speaker.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <optional>

#include <SDL.h>
#include <SDL_mixer.h>

#include "muster/core/error.hpp"
#include "muster/core/math.hpp"

#include "host/platform/subsystem.hpp"
#include "simulation/os/os.hpp"

namespace muster {
namespace {

using Cue = SoundList::Cue;

constexpr int stereo = 2;
constexpr int buffer_samples = 1024;

/// What one of the mixer's channels plays. The mixer's thread reads it until the channel falls silent.
struct Voice {
  std::optional<Sound> sound;
  std::vector<Sint16> samples;
  Mix_Chunk chunk{};

  void fill(const Cue& cue, float volume) {
    const float angle = (cue.pan + 1) * std::numbers::pi_v<float> / 4;  // equally loud wherever it is
    const std::array gains{volume * std::cos(angle), volume * std::sin(angle)};
    sound = cue.sound;
    samples.clear();
    for (const float sample : cue.sound.samples()) {
      for (const float gain : gains)
        samples.push_back(static_cast<Sint16>(clamp(sample * gain, -1, 1) * SDL_MAX_SINT16));
    }
    chunk = {0, reinterpret_cast<Uint8*>(samples.data()),
             static_cast<Uint32>(samples.size() * sizeof(Sint16)), MIX_MAX_VOLUME};
  }
};

}  // namespace

class Speaker::Mixer {
 public:
  Mixer() = default;
  Mixer(const Mixer&) = delete;
  Mixer& operator=(const Mixer&) = delete;
  ~Mixer() {
    if (open_) Mix_CloseAudio();
  }

  bool open() {
    const os::MutedStandardError muted;  // ALSA and others complain there when they find no device
    // SDL would turn Ctrl-C into a quit request, which only a visible Window polls for.
    if (SDL_WasInit(SDL_INIT_EVENTS) == 0) SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    open_ = audio_.start(SDL_INIT_AUDIO) && Mix_OpenAudioDevice(Sound::samples_per_second, AUDIO_S16SYS,
                                                                stereo, buffer_samples, nullptr, 0) == 0;
    if (open_) Mix_AllocateChannels(most_playing);
    return open_;
  }

  void play(std::span<const Cue> cues) {
    choose(cues);
    for (const Cue* cue : chosen_) {
      int free = -1;
      int copies = 0;
      for (int channel = 0; channel < most_playing; ++channel) {
        if (Mix_Playing(channel) == 0) {
          free = channel;
        } else if (voices_[channel].sound == cue->sound) {
          ++copies;
        }
      }
      if (free < 0 || copies >= most_copies_playing) continue;

      // Copies that start together are in phase, and would add up to clipping.
      voices_[free].fill(*cue, cue->volume / std::sqrt(static_cast<float>(chosen_copies(cue->sound))));
      Mix_PlayChannel(free, &voices_[free].chunk, 0);
    }
  }

 private:
  std::ptrdiff_t chosen_copies(const Sound& sound) const {
    return std::ranges::count(chosen_, sound, &Cue::sound);
  }

  void choose(std::span<const Cue> cues) {
    loudest_first_.clear();
    for (const Cue& cue : cues) {
      if (!cue.sound.samples().empty()) loudest_first_.push_back(&cue);
    }
    std::ranges::sort(loudest_first_, [](const Cue* a, const Cue* b) {
      return a->volume != b->volume ? a->volume > b->volume : a < b;
    });
    chosen_.clear();
    for (const Cue* cue : loudest_first_) {
      if (chosen_.size() == most_playing) break;
      if (chosen_copies(cue->sound) < most_copies_started) chosen_.push_back(cue);
    }
  }

  detail::Subsystem audio_;
  bool open_ = false;
  std::array<Voice, most_playing> voices_;
  std::vector<const Cue*> loudest_first_;
  std::vector<const Cue*> chosen_;
};

Speaker::Speaker() {
  if (Mix_QuerySpec(nullptr, nullptr, nullptr) != 0) misuse({"only one Speaker can exist at a time"});
  mixer_ = std::make_unique<Mixer>();
  if (!mixer_->open()) mixer_.reset();
}

Speaker::~Speaker() = default;

void Speaker::play(const SoundList& list) {
  if (mixer_) mixer_->play(list.cues());
}

bool Speaker::has_device() const { return mixer_ != nullptr; }

int Speaker::playing() const { return mixer_ ? Mix_Playing(-1) : 0; }

}  // namespace muster
