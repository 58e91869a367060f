// Types that must not compile. See expect_errors.cmake.
#include "muster/ecs/component.hpp"
#include "muster/ecs/singleton.hpp"

// error: remove padding
struct Padded {
  char small;
  int large;
};
MUSTER_COMPONENT(Padded, small, large);

// error: A field of this type is not listed. List every field in the macro
struct Forgetful {
  int listed;
  int forgotten;
};
MUSTER_COMPONENT(Forgetful, listed);

// error: A field is listed twice
struct Repeated {
  int listed;
  int forgotten;
};
MUSTER_COMPONENT(Repeated, listed, listed);

// error: must be trivially copyable
struct Named {
  std::string name;
};
MUSTER_COMPONENT(Named, name);

// error: In place of a pointer, keep an Entity
struct Pointing {
  float* target;
};
MUSTER_COMPONENT(Pointing, target);

// error: aligned to 64 bytes at most
struct alignas(256) OverAligned {
  std::array<float, 64> values;
};
MUSTER_COMPONENT(OverAligned, values);

// error: gets a field named enabled
struct Lamp {
  bool enabled;
};
MUSTER_SWITCHABLE_COMPONENT(Lamp, enabled);

// error: A field of this singleton is not listed
struct Rules {
  int listed;
  std::string forgotten;
};
MUSTER_SINGLETON(Rules, listed);

// error: A field of this struct is not listed
struct PartOfASingleton {
  std::string listed;
  std::vector<int> forgotten;
};
MUSTER_FIELDS(PartOfASingleton, listed);

// error: do not fill this struct, which has constructors
struct Constructed {
  Constructed() {}
  int listed = 0;
  int forgotten = 0;
};
MUSTER_FIELDS(Constructed, listed);
