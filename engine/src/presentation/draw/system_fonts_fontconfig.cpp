#include <span>

#include <fontconfig/fontconfig.h>

#include "presentation/draw/system_fonts.hpp"

namespace muster::detail {

struct SystemFonts::State {
  std::unique_ptr<FcConfig, void (*)(FcConfig*)> config{FcInitLoadConfigAndFonts(), FcConfigDestroy};
  std::unique_ptr<FcFontSet, void (*)(FcFontSet*)> fonts{nullptr, FcFontSetDestroy};
};

SystemFonts::SystemFonts(bool bold) : state_(std::make_unique<State>()) {
  const std::unique_ptr<FcPattern, void (*)(FcPattern*)> wanted(
      FcNameParse(reinterpret_cast<const FcChar8*>(bold ? "sans-serif:bold" : "sans-serif")),
      FcPatternDestroy);
  if (!state_->config || !wanted) return;
  FcConfigSubstitute(state_->config.get(), wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result = FcResultNoMatch;
  state_->fonts.reset(FcFontSort(state_->config.get(), wanted.get(), FcFalse, nullptr, &result));
}

SystemFonts::~SystemFonts() = default;

void SystemFonts::find(char32_t character, FunctionRef<bool(const char*, int)> take) const {
  if (!state_->fonts) return;
  for (const FcPattern* font : std::span(state_->fonts->fonts, state_->fonts->nfont)) {
    FcCharSet* characters = nullptr;
    FcChar8* path = nullptr;
    int index = 0;
    if (FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) != FcResultMatch ||
        FcCharSetHasChar(characters, character) == FcFalse ||
        FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch)
      continue;
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    if (take(reinterpret_cast<const char*>(path), index)) return;
  }
}

}  // namespace muster::detail
