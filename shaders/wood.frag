// Straight-grained wood: growth rings that wander a little, fine pores, and light from the top left.
void main() {
  vec2 p = gl_TexCoord[0].xy;
  vec2 u = p / scale;
  float across = u.x + 22.0 * clouds(u * vec2(0.006, 0.0035));
  float bands = clouds(vec2(across * 0.035, u.y * 0.002 + 7.0));
  float rings = pow(fract(across * 0.085 + bands * 2.2), 2.0);
  rings *= 1.0 - smoothstep(0.7, 1.0, rings);
  float pores = clouds(vec2(across * 0.75, u.y * 0.022));
  vec3 colour = mix(light.rgb, dark.rgb, dot(p / size, vec2(0.45, 0.55)));
  float figure = 0.9 * rings + 0.7 * pores + 0.6 * bands - 0.85;
  gl_FragColor = finish(colour * (1.0 - grain * figure * vec3(0.75, 1.0, 1.4)), p);
}
