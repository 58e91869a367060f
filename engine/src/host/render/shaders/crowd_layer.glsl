// Lays the impostors and dots that the processor has painted over a scene, each pixel at its own depth.
// raster/crowd_painter.hpp says what a texel holds.
#ifdef VERTEX

void main() { gl_Position = over_the_picture(); }

#else

uniform sampler2D base_texture;

out vec4 pixel;  // alpha is how much shows through

void main() {
  vec4 texel = texelFetch(base_texture, ivec2(gl_FragCoord.xy), 0);
  ivec3 bytes = ivec3(texel.xyz * 255.0 + 0.5);
  int bits = bytes.x | bytes.y << 8 | bytes.z << 16;
  if (bits == 63 << 18) discard;
  pixel = vec4(ivec4(bits >> 12, bits >> 6, bits, bits >> 18) & 63) / 63.0;

  float height = max(texel.a - height_coding.x, 0.0) / max(height_coding.y, 1e-12);
  vec3 ray = ray_here();
  vec3 place = eye + ray * ((eye.y - height) / max(-ray.y, 1e-4));
#ifdef HILLS
  for (int nearer = 0; nearer < 3; ++nearer)
    place = eye + ray * ((eye.y - height - hill_at(place.xz).x) / max(-ray.y, 1e-4));
#endif
  vec4 clip = to_clip * vec4(place, 1.0);
  gl_FragDepth = min(clip.z / clip.w * 0.5 + 0.5, 0.9999);
}

#endif
