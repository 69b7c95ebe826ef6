// Light that spills from a line: the winning row. Coordinates are pixels along the line and across it.
uniform float span;
uniform float reach;

void main() {
  vec2 p = gl_TexCoord[0].xy;
  float away = length(vec2(p.x - clamp(p.x, 0.0, span), p.y)) / reach;
  float strength = 1.0 - smoothstep(0.15, 1.0, away);
  // Less alpha than colour: it brightens what lies under it as well as covering it.
  gl_FragColor = vec4(gl_Color.rgb, gl_Color.a * 0.8) * strength * strength;
}
