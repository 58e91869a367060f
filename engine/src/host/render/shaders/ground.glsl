// The sky and the ground. Level ground is found from each pixel's ray, so that a field of any size is one
// triangle. Hills are a grid, with SKY drawn behind them. Meshes flattened onto the ground use the same fragment
// stage, darkened, to draw their shadows.
#ifdef VERTEX

#if defined(HILLS) && !defined(SKY)
uniform vec2 hill_corners;

void main() {
  int columns = int(hill_corners.x);
  vec2 part = vec2(gl_VertexID % columns, gl_VertexID / columns) / (hill_corners - 1.0);
  gl_Position = on_the_ground(low_edge + part / picture_per_unit, 3.0);
}
#else
void main() { gl_Position = over_the_picture(); }
#endif

#else

uniform vec2 high_edge;
uniform vec2 pattern_shift;
uniform vec2 pattern_contrast;  // of the fine squares, and of those four times as wide
uniform float pattern_frequency;
uniform vec3 ground_color;
uniform vec3 sky_top;
uniform vec3 sky_per_row;
uniform float stored_height;
uniform sampler2D picture;

out vec4 pixel;

vec3 sky() { return sky_top + sky_per_row * gl_FragCoord.y; }

#ifdef SKY
void main() { pixel = vec4(sky(), 0.0); }
#else

#ifdef HILLS
in vec3 place_and_light;
#endif

// From -1 to 1, with edges a pixel wide.
float chequer(vec2 place, vec2 sharpness) {
  vec2 wave = clamp((abs(fract(place + 0.25) - 0.5) - 0.25) * sharpness, -1.0, 1.0);
  return wave.x * wave.y;
}

void main() {
#ifdef HILLS
  vec2 place = place_and_light.xy;
  float light = place_and_light.z;
  float cover = 1.0;
#else
  vec3 ray = ray_here();
  vec2 place = eye.xz + ray.xz * (eye.y / max(-ray.y, 1e-4));
  float light = 1.0;
  float cover = ray.y < 0.0 ? 1.0 : 0.0;
#endif
  vec2 pixels_per_unit = 1.0 / max(fwidth(place), 1e-12);
  vec2 inside = clamp(min(place - low_edge, high_edge - place) * pixels_per_unit + 0.5, 0.0, 1.0);

#ifdef PICTURE
  vec3 pattern = textureLod(picture, part_of_ground(place), 0.0).rgb;
#else
  vec2 in_pattern = place * pattern_frequency + pattern_shift;
  vec2 sharpness = pixels_per_unit * (2.0 / pattern_frequency);
  float pattern = 1.0 + pattern_contrast.x * chequer(in_pattern, sharpness) +
                  pattern_contrast.y * chequer(in_pattern * 0.25, sharpness * 4.0);
#endif

  surface_texel();
  vec3 color = ground_color * pattern * light * fog_at(place);
  pixel = vec4(mix(sky(), color, cover * inside.x * inside.y), stored_height);
}

#endif
#endif
