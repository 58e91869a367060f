// The march that Siege and the battle builder share.
#pragma once

#include "muster/audio/sound.hpp"

namespace sandbox {

muster::Music battle_music();

}  // namespace sandbox
