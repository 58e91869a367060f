// What comes before every shader of a 3D scene. Positions are measured from the camera's target, and heights
// from the ground until `lifted` adds its own. scene_programs.hpp lists the options.
uniform mat4 to_clip;
uniform vec3 eye;
uniform vec3 to_sun;
uniform vec2 low_edge;  // of the ground
uniform vec2 picture_per_unit;
uniform vec2 height_coding;  // alpha at the ground, and for each unit above it
uniform vec3 corner_ray;     // through the top left of the picture
uniform vec3 ray_per_column;
uniform vec3 ray_per_row;

vec2 part_of_ground(vec2 place) { return (place - low_edge) * picture_per_unit; }

#ifdef HILLS
uniform sampler2D hills;   // the height, and its slopes along x and z
uniform vec4 hill_texels;  // a factor and an offset, which reach the middles of the outer texels
vec3 hill_at(vec2 place) { return textureLod(hills, part_of_ground(place) * hill_texels.xy + hill_texels.zw, 0.0).xyz; }
#else
vec3 hill_at(vec2 place) { return vec3(0.0); }
#endif

#ifdef FOG
uniform sampler2D fog;
vec3 fog_at(vec2 place) { return textureLod(fog, part_of_ground(place), 0.0).rgb; }
#else
vec3 fog_at(vec2 place) { return vec3(1.0); }
#endif

#ifdef VERTEX

vec3 lifted(vec3 place) { return vec3(place.x, place.y + hill_at(place.xz).x, place.z); }

// The ground is layer 3, shadows 2 and decals 1. Each is further back than the next, and than what stands there.
#ifdef HILLS
uniform float layer_spacing;
out vec3 place_and_light;  // x, z, and how much the slope brightens it

vec4 on_the_ground(vec2 place, float layer) {
  vec3 hill = hill_at(place);
  float sun = max(dot(normalize(vec3(-hill.y, 1.0, -hill.z)), to_sun), 0.0);
  place_and_light = vec3(place, (0.3 + 0.7 * sun) / (0.3 + 0.7 * to_sun.y));
  vec3 surface = vec3(place.x, hill.x, place.y);
  return to_clip * vec4(surface + normalize(surface - eye) * layer * layer_spacing, 1.0);
}
#else
vec4 on_the_ground(vec2 place, float layer) {
  vec4 clip = to_clip * vec4(place.x, 0.0, place.y, 1.0);
  return vec4(clip.xy, clip.w * (1.0 - 2e-5 * (4.0 - layer)), clip.w);
}
#endif

vec4 over_the_picture() { return vec4(gl_VertexID == 2 ? 3.0 : -1.0, gl_VertexID == 1 ? 3.0 : -1.0, 0.999998, 1.0); }

#else

vec3 ray_here() { return corner_ray + ray_per_column * gl_FragCoord.x + ray_per_row * gl_FragCoord.y; }
float coded_height(float height) { return height_coding.x + max(height, 0.0) * height_coding.y; }

#ifdef TEXTURED
uniform sampler2D base_texture;
in vec2 base_uv;
#endif
#ifdef MASKED
uniform float alpha_cutoff;
in float surface_opacity;
#endif
#ifdef CLIPPED
in float above_ground;
#endif

// Where the surface has a hole, or has sunk into the ground, this discards the pixel.
vec4 surface_texel() {
  vec4 texel = vec4(1.0);
#ifdef TEXTURED
  texel = texture(base_texture, base_uv);
#endif
#ifdef MASKED
  if (texel.a * surface_opacity < alpha_cutoff) discard;
#endif
#ifdef CLIPPED
  if (above_ground < -1e-3) discard;
#endif
  return texel;
}

#endif
