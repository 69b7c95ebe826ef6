// Felt, slate, paper and the room itself: a pool of light over fine fibres, which also hide any banding.
void main() {
  vec2 p = gl_TexCoord[0].xy;
  float away = length((p / size - vec2(0.46, 0.36)) * vec2(1.2, 1.15));
  vec3 colour = mix(light.rgb, dark.rgb, smoothstep(-0.15, 1.0, away));
  float fibres = speckle(floor(p)) * 0.55 + clouds(p / scale * vec2(0.55, 0.7)) * 0.45;
  gl_FragColor = finish(colour * (1.0 + grain * (fibres - 0.5) * 1.6), p);
}
