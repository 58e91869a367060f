// Instanced parallelograms: a DECAL, a SPRITE, a PARTICLE or a BAR. quad_pass.hpp says what each field means.
#ifdef VERTEX

layout(location = 0) in vec4 centre_and_amount;
layout(location = 1) in vec3 across;
layout(location = 2) in vec3 down;
layout(location = 3) in vec4 corners;
layout(location = 4) in vec4 color;

out vec2 base_uv;
out vec4 tint;
out float amount;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  vec3 place = centre_and_amount.xyz + across * (2.0 * corner.x - 1.0) + down * (2.0 * corner.y - 1.0);
  base_uv = mix(corners.xy, corners.zw, corner);
  amount = centre_and_amount.w;
#if defined(BAR)
  tint = color;
  gl_Position = vec4(place, 1.0);
#elif defined(DECAL)
  tint = color * vec4(fog_at(place.xz), 1.0);
  gl_Position = on_the_ground(place.xz, 1.0);
#else
  tint = color * vec4(fog_at(centre_and_amount.xz), 1.0);
  amount = place.y;
  gl_Position = to_clip * vec4(place + vec3(0.0, hill_at(centre_and_amount.xz).x, 0.0), 1.0);
#endif
}

#else

#ifndef TEXTURED
in vec2 base_uv;
#endif
in vec4 tint;
in float amount;

uniform vec3 bar_background;

out vec4 pixel;

void main() {
  pixel = tint * surface_texel();
#if defined(BAR)
  bool filled = min(base_uv.x, base_uv.y) > 0.0 && base_uv.x < amount && base_uv.y < 1.0;
  pixel = vec4(filled ? tint.rgb : bar_background, 1.0);
#elif defined(SPRITE)
  if (pixel.a < 0.5) discard;
  pixel.a = coded_height(amount);
#elif defined(PARTICLE)
  pixel.a *= clamp(2.0 - 2.0 * dot(base_uv, base_uv), 0.0, 1.0);
#elif !defined(TEXTURED)
  float inward = 1.0 - length(base_uv);
  float one_pixel = max(length(vec2(dFdx(inward), dFdy(inward))), 1e-6);
  float inner_edge = max(amount, one_pixel) + one_pixel;
  pixel.a *= clamp(min(inward, inner_edge - inward) / one_pixel, 0.0, 1.0);
#endif
}

#endif
