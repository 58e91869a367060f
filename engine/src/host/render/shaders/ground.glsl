// The sky and the ground, found from each pixel's ray, so that a field of any size is one triangle.
// Meshes flattened onto the ground use the same fragment stage, darkened, to draw their shadows.
// Option: PICTURE to show a picture in place of the chequer.
#ifdef VERTEX

void main() { gl_Position = vec4(gl_VertexID == 2 ? 3.0 : -1.0, gl_VertexID == 1 ? 3.0 : -1.0, 0.0, 1.0); }

#else

uniform vec3 corner_ray;  // through the top left of the picture
uniform vec3 ray_per_column;
uniform vec3 ray_per_row;
uniform vec3 eye;  // this and the edges are measured from the camera's target
uniform vec2 low_edge;
uniform vec2 high_edge;
uniform vec2 pattern_shift;
uniform vec2 pattern_contrast;  // of the fine squares, and of those four times as wide
uniform float pattern_frequency;
uniform vec3 ground_color;
uniform vec3 sky_top;
uniform vec3 sky_per_row;
uniform float stored_height;
uniform sampler2D picture;
uniform vec2 picture_per_unit;

out vec4 pixel;

// From -1 to 1, with edges a pixel wide.
float chequer(vec2 place, vec2 sharpness) {
  vec2 wave = clamp((abs(fract(place + 0.25) - 0.5) - 0.25) * sharpness, -1.0, 1.0);
  return wave.x * wave.y;
}

void main() {
  vec3 ray = corner_ray + ray_per_column * gl_FragCoord.x + ray_per_row * gl_FragCoord.y;
  vec2 place = eye.xz + ray.xz * (eye.y / max(-ray.y, 1e-4));
  vec2 pixels_per_unit = 1.0 / max(fwidth(place), 1e-12);

  vec2 inside = clamp(min(place - low_edge, high_edge - place) * pixels_per_unit + 0.5, 0.0, 1.0);
  float cover = ray.y < 0.0 ? inside.x * inside.y : 0.0;

#ifdef PICTURE
  vec3 pattern = textureLod(picture, (place - low_edge) * picture_per_unit, 0.0).rgb;
#else
  vec2 in_pattern = place * pattern_frequency + pattern_shift;
  vec2 sharpness = pixels_per_unit * (2.0 / pattern_frequency);
  float pattern = 1.0 + pattern_contrast.x * chequer(in_pattern, sharpness) +
                  pattern_contrast.y * chequer(in_pattern * 0.25, sharpness * 4.0);
#endif

  pixel = vec4(mix(sky_top + sky_per_row * gl_FragCoord.y, ground_color * pattern, cover), stored_height);
}

#endif
