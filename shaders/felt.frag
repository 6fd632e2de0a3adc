#version 330 core
// The table: felt under a lamp. The grain also hides banding in the dark gradient.
uniform vec3 felt;
in vec2 place;
out vec4 colour;

float grain(vec2 at) {
    vec3 p = fract(at.xyx * 0.1031);
    p += dot(p, p.yzx + 33.33);
    return fract((p.x + p.y) * p.z) - 0.5;
}

void main() {
    vec2 away = (place - vec2(0.0, 0.1)) * vec2(0.7, 0.62);
    float lamp = 0.4 + 0.6 * exp(-1.7 * dot(away, away));
    float fibre = grain(gl_FragCoord.xy) * 0.1;
    colour = vec4(felt * lamp * (1.0 + fibre), 1.0);
}
