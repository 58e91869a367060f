// Instanced, lit meshes. DEPTH_ONLY draws the shadow map, and GROUND_SHADOW flattens them onto the ground.
#ifdef VERTEX

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 paint;
layout(location = 3) in vec4 uvs;
layout(location = 4) in vec4 joints;
layout(location = 5) in vec4 weights;
layout(location = 6) in float opacity;
layout(location = 7) in vec4 at_and_facing;
layout(location = 8) in vec4 color;
layout(location = 9) in vec4 frames;   // as in MeshInstance
layout(location = 10) in vec4 tumble;  // a unit quaternion
layout(location = 11) in vec4 scale_and_lift;

uniform mat4 to_shadow_map;
uniform vec2 target;
uniform vec2 shadow_slant;
uniform float airborne;  // 1 for a piece, whose foot is no darker than its top
uniform float model_height;
uniform float shadow_bias;

out vec3 surface_normal;
out vec3 albedo;
out vec2 heights;  // in the world, and as a part of the model's
out vec3 in_shadow_map;
out vec3 through_fog;
out vec2 over_ground;
out vec2 base_uv;
out vec2 emissive_uv;
out float surface_opacity;
out float above_ground;

#ifdef SKINNED
uniform sampler2D joint_rows;  // laid out by uploaded_model.cpp
uniform float joint_count;

// The loops end early, since most vertices have one joint or two, and most instances are not fading.
mat3x4 skin() {
  mat3x4 sum = mat3x4(0.0);
  vec3 frame = vec3(frames.x, frames.z, frames.x + 1.0);
  vec3 share = vec3((1.0 - frames.y) * (1.0 - frames.w), frames.w, frames.y * (1.0 - frames.w));
  if (share.y == 0.0) {
    frame = frame.xzx;
    share = share.xzy;
  }
  do {
    vec4 joint = joints + frame.x * joint_count;
    vec4 weight = weights * share.x;
    do {
      int number = int(joint.x);
      ivec2 first = ivec2((number & 511) * 3, number >> 9);
      sum += weight.x * mat3x4(texelFetch(joint_rows, first, 0), texelFetchOffset(joint_rows, first, 0, ivec2(1, 0)),
                               texelFetchOffset(joint_rows, first, 0, ivec2(2, 0)));
      joint = joint.yzwx;
      weight = vec4(weight.yzw, 0.0);
    } while (weight.x + weight.y + weight.z > 0.0);
    frame = frame.yzx;
    share = vec3(share.yz, 0.0);
  } while (share.x > 0.0);
  return sum;
}
#endif

#ifdef PLACED
vec3 placed(vec3 v) { return v + 2.0 * cross(tumble.xyz, cross(tumble.xyz, v) + tumble.w * v); }
#endif

void main() {
  vec3 own = position;
  vec3 outward = normal;
#ifdef SKINNED
  mat3x4 pose = skin();
  own = vec4(position, 1.0) * pose;
  outward = vec4(normal, 0.0) * pose;
#endif
  float part_of_height = max(own.y / model_height, airborne);
#ifdef PLACED
  own = placed(own * scale_and_lift.xyz) + vec3(0.0, scale_and_lift.w, 0.0);
  outward = placed(outward / scale_and_lift.xyz);
#endif
  float reach = abs(at_and_facing.z) + abs(at_and_facing.w);  // squares could overflow
  vec2 facing = reach > 0.0 ? normalize(at_and_facing.zw / reach) : vec2(0.0, 1.0);
  mat3 turn = mat3(facing.y, 0.0, -facing.x, 0.0, 1.0, 0.0, facing.x, 0.0, facing.y);
  vec2 foot = at_and_facing.xy - target;
  vec3 place = turn * own + vec3(foot.x, 0.0, foot.y);

  base_uv = uvs.xy;
  surface_opacity = opacity / 65535.0;
  above_ground = place.y;
#ifdef GROUND_SHADOW
  gl_Position = on_the_ground(place.xz + shadow_slant * place.y, 2.0);
#else
  emissive_uv = uvs.zw;
  surface_normal = normalize(turn * outward);
  albedo = mix(color.rgb, paint.rgb, paint.a);
  heights = vec2(place.y, part_of_height);
  through_fog = fog_at(place.xz);
  over_ground = place.xz;
  place = lifted(place);
  vec3 sunny_side = dot(surface_normal, to_sun) < 0.0 ? -surface_normal : surface_normal;
  in_shadow_map = (to_shadow_map * vec4(place + sunny_side * shadow_bias, 1.0)).xyz * 0.5 + 0.5;
  gl_Position = to_clip * vec4(place, 1.0);
#endif
}

#elif defined(DEPTH_ONLY)

void main() { surface_texel(); }

#else

in vec3 surface_normal;
in vec3 albedo;
in vec2 heights;

uniform vec3 halfway;
uniform vec3 emissive;

out vec4 pixel;

#if defined(FOG) && defined(LARGE)
in vec2 over_ground;
vec3 fog_here() { return fog_at(over_ground); }
#elif defined(FOG)
in vec3 through_fog;
vec3 fog_here() { return through_fog; }
#else
vec3 fog_here() { return vec3(1.0); }
#endif

#ifdef EMISSIVE_TEXTURE
in vec2 emissive_uv;
uniform sampler2D emissive_texture;
vec3 glow() { return emissive * texture(emissive_texture, emissive_uv).rgb; }
#else
vec3 glow() { return emissive; }
#endif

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
  vec3 normal = normalize(gl_FrontFacing ? surface_normal : -surface_normal);
  float sun = sunlit();
  vec3 added = glow();
  float ambient = (0.5 + 0.1 * normal.y) * (0.68 + 0.32 * clamp(heights.y, 0.0, 1.0));
  float light = min(ambient + 0.5 * sun * max(dot(normal, to_sun), 0.0), 1.0);
  float gloss = max(dot(normal, halfway), 0.0);
  for (int squaring = 0; squaring < 5; ++squaring) gloss *= gloss;
  vec3 color = mix(albedo * surface_texel().rgb * light, vec3(1.0), 0.22 * sun * gloss);
  pixel = vec4(min(color + added, 1.0) * fog_here(), coded_height(heights.x));
}

#endif
