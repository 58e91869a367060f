// Everything in an overlay. overlay_shapes.hpp says what `local` and `shape` mean for each fill.
#ifdef VERTEX

layout(location = 0) in vec4 position_and_local;
layout(location = 1) in vec4 brush_color;
layout(location = 2) in int brush_fill;
layout(location = 3) in vec4 brush_shape;

uniform vec2 picture_size;

out vec2 local;
flat out vec4 ink;
flat out int fill;
flat out vec4 shape;

void main() {
  local = position_and_local.zw;
  ink = brush_color;
  fill = brush_fill;
  shape = brush_shape;
  gl_Position = vec4(position_and_local.xy / picture_size * 2.0 - 1.0, 0.0, 1.0);
}

#else

in vec2 local;
flat in vec4 ink;
flat in int fill;
flat in vec4 shape;

uniform sampler2D atlas;
uniform sampler2D picture;

out vec4 pixel;

void main() {
  pixel = ink;
  if (fill == 0) {
    pixel.a *= texelFetch(atlas, ivec2(local), 0).r;
  } else if (fill == 1) {
    // The nudge sends every pixel that lies just between two texels the same way.
    pixel *= texelFetch(picture, ivec2(clamp(local + 0.002, shape.xy, shape.zw)), 0);
  } else if (fill == 2) {
    float away = length(vec2(max(abs(local.x) - shape.x, 0.0), local.y));
    vec2 within = clamp(shape.zw - away + 0.5, 0.0, 1.0);
    pixel.a *= within.y - within.x;
  } else {
    pixel.a *= local.x;
  }
}

#endif
