// Lights a disc or a card as it turns: it darkens as it leans away, and a band of light slides across its face.
uniform sampler2D atlas;
uniform vec4 region;  // the sprite's corner and size in the atlas
uniform float tilt;   // from -1 to 1

void main() {
  vec4 texel = texture2D(atlas, gl_TexCoord[0].xy) * gl_Color;
  vec2 own = (gl_TexCoord[0].xy - region.xy) / region.zw - 0.5;
  float off_band = own.x + 0.35 * own.y - 0.55 * tilt;
  float gleam = exp(-18.0 * off_band * off_band) * abs(tilt);
  gl_FragColor = vec4(texel.rgb * (1.0 - 0.4 * tilt * tilt) + 0.4 * gleam * texel.a, texel.a);
}
