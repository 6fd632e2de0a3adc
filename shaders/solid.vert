#version 330 core
// Light is worked out per vertex: without a GPU, every instruction per pixel shows in the frame rate.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 sprite;  // the offset from the middle of the atlas cell, then that middle
layout(location = 3) in vec4 body;
layout(location = 4) in vec3 finish;  // shade, opacity, and 1 if the lamp lights it
uniform mat4 to_clip;
uniform mat4 to_eye;
out vec2 offset;
out vec2 light;  // diffuse and gloss
flat out vec3 middle;  // with the opacity
flat out vec4 ground;

// The lamp hangs over the viewer's left shoulder, so that every side is as bright in its turn.
const vec3 LAMP = normalize(vec3(-0.12, 0.42, 0.9));
const vec3 HALFWAY = normalize(LAMP + vec3(0.0, 0.0, 1.0));

void main() {
    vec3 facing = mat3(to_eye) * normal;
    float diffuse = 0.56 + 0.55 * sqrt(max(dot(facing, LAMP), 0.0));
    float curved = 1.0 - smoothstep(0.93, 0.99, max(abs(normal.z), length(normal.xy)));
    float gloss = pow(max(dot(facing, HALFWAY), 0.0), 10.0) * (0.02 + 0.3 * curved);
    light = mix(vec2(1.0, 0.0), vec2(diffuse, gloss) * finish.x, finish.z);
    offset = sprite.xy;
    middle = vec3(sprite.zw, finish.y);
    ground = body;
    gl_Position = to_clip * vec4(position, 1.0);
}
