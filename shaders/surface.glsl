// What every material shares: its outline, noise, and the light on its edge. Lengths are in pixels.
uniform vec2 size;
uniform float scale;          // pixels to a layout unit
uniform float corner;
uniform vec2 lower_corners;   // the two radii of each lower corner
uniform vec4 light;
uniform vec4 dark;
uniform float grain;
uniform float rim;            // positive raises the edge, negative sinks it

float speckle(vec2 cell) {
  vec2 folded = fract(cell * vec2(0.3719, 0.6173) + cell.yx * 0.0131);
  folded += dot(folded, folded.yx + 23.17);
  return fract(folded.x * folded.y * 7.31);
}

float clouds(vec2 p) {
  vec2 cell = floor(p);
  vec2 t = smoothstep(0.0, 1.0, p - cell);
  return mix(mix(speckle(cell), speckle(cell + vec2(1.0, 0.0)), t.x),
             mix(speckle(cell + vec2(0.0, 1.0)), speckle(cell + 1.0), t.x), t.y);
}

// xy: the way out through the nearest edge; z: how far inside that edge p is.
vec3 edge(vec2 p) {
  vec2 from_centre = p - size * 0.5;
  vec2 radii = max(from_centre.y > 0.0 ? lower_corners : vec2(corner), 0.01);
  vec2 gap = size * 0.5 - abs(from_centre);
  vec2 q = (radii - gap) / radii;
  if (q.x > 0.0 && q.y > 0.0) {
    vec2 slope = normalize(q) / radii;
    return vec3(normalize(slope) * sign(from_centre), (1.0 - length(q)) / length(slope));
  }
  return gap.x < gap.y ? vec3(sign(from_centre.x), 0.0, gap.x) : vec3(0.0, sign(from_centre.y), gap.y);
}

// Shades the edge for light from the top left, and cuts out the shape. The result is premultiplied.
vec4 finish(vec3 colour, vec2 p) {
  vec3 e = edge(p);
  float facing = dot(e.xy, vec2(-0.6, -0.8));
  float bevel = 1.0 - smoothstep(0.0, 3.5 * scale, e.z);
  float shade = 1.0 - smoothstep(0.0, (9.0 + 5.0 * facing) * scale, e.z);
  colour *= 1.0 + max(rim, 0.0) * bevel * (0.3 * facing - 0.04) + min(rim, 0.0) * shade * shade * (0.3 + 0.15 * facing);
  float cover = clamp(e.z + 0.5, 0.0, 1.0);
  return vec4(colour * cover, cover);
}
