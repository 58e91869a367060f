#include "muster/platform/speaker.hpp"

#include <algorithm>
#include <mutex>

#include "muster/core/error.hpp"

#include "host/platform/subsystem.hpp"
#include "presentation/audio/mixer.hpp"
#include "simulation/os/os.hpp"

namespace muster {

class Speaker::Device {
 public:
  Device() = default;
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  ~Device() {
    if (id_ != 0) SDL_CloseAudioDevice(id_);
  }

  bool open() {
    const os::MutedStandardError muted;  // ALSA and others complain there when they find no device
    // SDL would turn Ctrl-C into a quit request, which only a visible Window polls for.
    if (SDL_WasInit(SDL_INIT_EVENTS) == 0) SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    const SDL_AudioSpec wanted{Sound::samples_per_second, AUDIO_S16SYS, 2, 0, 1024, 0, 0, fill, this};
    if (audio_.start(SDL_INIT_AUDIO)) id_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (id_ != 0) SDL_PauseAudioDevice(id_, 0);
    return id_ != 0;
  }

  std::mutex mutex;
  detail::Mixer mixer;

 private:
  static void fill(void* self, Uint8* bytes, int size) {
    Device& device = *static_cast<Device*>(self);
    device.mixed_.resize(size / sizeof(Sint16));
    const std::scoped_lock lock(device.mutex);
    device.mixer.mix(device.mixed_);
    std::ranges::transform(device.mixed_, reinterpret_cast<Sint16*>(bytes),
                           [](float sample) { return static_cast<Sint16>(sample * SDL_MAX_SINT16); });
  }

  detail::Subsystem audio_;
  SDL_AudioDeviceID id_ = 0;
  std::vector<float> mixed_;
};

Speaker::Speaker() {
  if (SDL_WasInit(SDL_INIT_AUDIO) != 0) misuse({"only one Speaker can exist at a time"});
  device_ = std::make_unique<Device>();
  if (!device_->open()) device_.reset();
}

Speaker::~Speaker() = default;

void Speaker::play(const SoundList& list) {
  if (!device_) return;
  const std::scoped_lock lock(device_->mutex);
  device_->mixer.play(list);
}

void Speaker::set_volumes(float music, float effects) {
  if (!device_) return;
  const std::scoped_lock lock(device_->mutex);
  device_->mixer.music_volume = clamp(music, 0, 1);
  device_->mixer.effects_volume = clamp(effects, 0, 1);
}

bool Speaker::has_device() const { return device_ != nullptr; }

int Speaker::playing() const {
  if (!device_) return 0;
  const std::scoped_lock lock(device_->mutex);
  return device_->mixer.playing();
}

}  // namespace muster
