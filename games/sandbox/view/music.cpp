#include "sandbox/view/music.hpp"

namespace muster::embedded {
std::string_view sandbox_music();
}

namespace sandbox {

muster::Music battle_music() { return {std::string(muster::embedded::sandbox_music()), "the music"}; }

}  // namespace sandbox
