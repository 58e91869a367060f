#include "presentation/audio/decoder.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "muster/core/error.hpp"
#include "muster/core/files.hpp"
#include "muster/core/hash.hpp"

namespace muster {
namespace {

constexpr std::size_t most_file_bytes = std::size_t{256} << 20U;
constexpr std::string_view sound_remedy = "save it as WAV or Ogg Vorbis";

}  // namespace

namespace detail {

SoundDecoder::SoundDecoder(std::string_view bytes, std::string_view source, bool loops)
    : cursor_{bytes}, loops_(loops) {
  SF_VIRTUAL_IO access{
      [](void* data) -> sf_count_t { return std::ssize(static_cast<Cursor*>(data)->bytes); },
      [](sf_count_t offset, int from, void* data) {
        auto& [all, at] = *static_cast<Cursor*>(data);
        const sf_count_t base = from == SEEK_SET ? 0 : from == SEEK_CUR ? at : std::ssize(all);
        return at = base + std::clamp<sf_count_t>(offset, -base, std::ssize(all) - base);
      },
      [](void* into, sf_count_t count, void* data) {
        auto& [all, at] = *static_cast<Cursor*>(data);
        const auto copied = static_cast<sf_count_t>(all.copy(
            static_cast<char*>(into), static_cast<std::size_t>(count), static_cast<std::size_t>(at)));
        at += copied;
        return copied;
      },
      nullptr, [](void* data) { return static_cast<Cursor*>(data)->at; }};
  file_.reset(sf_open_virtual(&access, SFM_READ, &info_, &cursor_));
  if (!file_) throw InputError(source, "is not a sound file, or is damaged", sound_remedy);
  if (info_.frames <= 0 || info_.frames == SF_COUNT_MAX)
    throw InputError(source, "has no sound, or is cut short", sound_remedy);
  if (info_.samplerate < 1000 || info_.samplerate > 384'000)
    throw InputError(source, "has " + std::to_string(info_.samplerate) + " samples a second",
                     "save it with 1,000 to 384,000");
  channels_.resize(block_frames * info_.channels);
  if (info_.samplerate == Sound::samples_per_second) return;
  const auto supply = [](void* self, float** samples) {
    const std::span block = static_cast<SoundDecoder*>(self)->next_block(block_frames);
    *samples = block.data();
    return static_cast<long>(block.size() / 2);
  };
  resampler_.reset(src_callback_new(supply, SRC_SINC_FASTEST, 2, nullptr, this));
  if (!resampler_) throw std::bad_alloc();
}

std::span<float> SoundDecoder::next_block(std::size_t most_frames) {
  const auto wanted = static_cast<sf_count_t>(std::min(most_frames, block_frames));
  sf_count_t frames = sf_readf_float(file_.get(), channels_.data(), wanted);
  if (frames <= 0 && loops_ && sf_seek(file_.get(), 0, SEEK_SET) == 0)
    frames = sf_readf_float(file_.get(), channels_.data(), wanted);
  const std::span filled =
      std::span(block_).first(2 * static_cast<std::size_t>(std::max<sf_count_t>(frames, 0)));
  for (std::size_t index = 0; index < filled.size(); ++index) {
    const std::span frame(&channels_[index / 2 * info_.channels], info_.channels);
    const float sample = frame.size() == 2
                             ? frame[index % 2]
                             : std::reduce(frame.begin(), frame.end()) / static_cast<float>(frame.size());
    filled[index] = std::isnan(sample) ? 0 : clamp(sample, -1, 1);
  }
  return filled;
}

std::span<float> SoundDecoder::read(std::span<float> stereo) {
  if (resampler_) {
    const double ratio = double{Sound::samples_per_second} / info_.samplerate;
    return stereo.first(2 * std::max(src_callback_read(resampler_.get(), ratio,
                                                       static_cast<long>(stereo.size() / 2), stereo.data()),
                                     0L));
  }
  std::size_t done = 0;
  while (done < stereo.size()) {
    const std::span block = next_block((stereo.size() - done) / 2);
    if (block.empty()) break;
    std::ranges::copy(block, &stereo[done]);
    done += block.size();
  }
  return stereo.first(done);
}

}  // namespace detail

Sound decode_sound(std::string_view bytes, std::string_view source) {
  constexpr double most_seconds = 300;
  detail::SoundDecoder decoder(bytes, source);
  if (decoder.seconds() > most_seconds)
    throw InputError(source, "lasts over five minutes", "play it as Music");
  std::vector<float> mono;
  std::array<float, 4096> buffer{};
  for (std::span part = decoder.read(buffer); !part.empty(); part = decoder.read(buffer)) {
    for (std::size_t index = 0; index < part.size(); index += 2)
      mono.push_back((part[index] + part[index + 1]) / 2);
  }
  if (mono.empty()) throw InputError(source, "is damaged", sound_remedy);
  return Sound(std::move(mono));
}

Sound read_sound(const std::filesystem::path& path) {
  return decode_sound(read_file(path, most_file_bytes), path.string());
}

Music::Music(std::string bytes, std::string_view source)
    : bytes_(std::make_shared<const std::string>(std::move(bytes))),
      checksum_(hash_bytes(bytes_->data(), bytes_->size())) {
  detail::SoundDecoder decoder(*bytes_, source);
  std::array<float, 2> first{};
  if (decoder.read(first).empty()) throw InputError(source, "is damaged", sound_remedy);
  seconds_ = static_cast<float>(decoder.seconds());
}

Music read_music(const std::filesystem::path& path) {
  return {read_file(path, most_file_bytes), path.string()};
}

}  // namespace muster
