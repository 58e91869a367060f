// Instanced, lit meshes. Positions are measured from the camera's target.
// Options: DEPTH_ONLY for the shadow map; SHADOW_MAP to look it up.
#ifdef VERTEX

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 paint;
layout(location = 3) in vec4 at_and_facing;
layout(location = 4) in vec4 color;
layout(location = 5) in vec4 tumble;  // a unit quaternion
layout(location = 6) in vec4 scale_and_lift;

uniform mat4 to_clip;
uniform mat4 to_shadow_map;
uniform vec2 target;
uniform float airborne;  // 1 for a piece, whose foot is no darker than its top
uniform float model_height;
uniform float shadow_bias;

out vec3 surface_normal;
out vec3 albedo;
out vec2 heights;  // in the world, and as a part of the model's
out vec3 in_shadow_map;

vec3 tumbled(vec3 v) { return v + 2.0 * cross(tumble.xyz, cross(tumble.xyz, v) + tumble.w * v); }

void main() {
  float reach = abs(at_and_facing.z) + abs(at_and_facing.w);  // squares could overflow
  vec2 facing = reach > 0.0 ? normalize(at_and_facing.zw / reach) : vec2(0.0, 1.0);
  mat3 turn = mat3(facing.y, 0.0, -facing.x, 0.0, 1.0, 0.0, facing.x, 0.0, facing.y);
  vec2 foot = at_and_facing.xy - target;
  vec3 scale = scale_and_lift.xyz;
  vec3 place = turn * tumbled(position * scale) + vec3(foot.x, scale_and_lift.w, foot.y);

  surface_normal = normalize(turn * tumbled(normal / scale));
  albedo = mix(color.rgb, paint.rgb, paint.a);
  heights = vec2(place.y, max(position.y / model_height, airborne));
  in_shadow_map = (to_shadow_map * vec4(place + surface_normal * shadow_bias, 1.0)).xyz * 0.5 + 0.5;
  gl_ClipDistance[0] = place.y;
  gl_Position = to_clip * vec4(place, 1.0);
}

#elif defined(DEPTH_ONLY)

void main() {}

#else

in vec3 surface_normal;
in vec3 albedo;
in vec2 heights;

uniform vec3 to_sun;
uniform vec3 halfway;
uniform vec2 height_coding;  // alpha at the ground, and for each unit above it

out vec4 pixel;

#ifdef SHADOW_MAP
in vec3 in_shadow_map;
uniform sampler2DShadow shadow_map;

float sunlit() {
  vec3 from_middle = abs(in_shadow_map - 0.5);
  float off_the_map = smoothstep(0.45, 0.5, max(from_middle.x, max(from_middle.y, from_middle.z)));
  return max(texture(shadow_map, in_shadow_map), off_the_map);
}
#else
float sunlit() { return 1.0; }
#endif

// raster/impostor_baker.cpp lights impostors in the same way.
void main() {
  vec3 normal = normalize(surface_normal);
  float sun = sunlit();
  float ambient = (0.5 + 0.1 * normal.y) * (0.68 + 0.32 * clamp(heights.y, 0.0, 1.0));
  float light = min(ambient + 0.5 * sun * max(dot(normal, to_sun), 0.0), 1.0);
  float gloss = max(dot(normal, halfway), 0.0);
  for (int squaring = 0; squaring < 5; ++squaring) gloss *= gloss;
  pixel = vec4(mix(albedo * light, vec3(1.0), 0.22 * sun * gloss),
               height_coding.x + max(heights.x, 0.0) * height_coding.y);
}

#endif
